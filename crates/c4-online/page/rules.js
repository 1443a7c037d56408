// A board and the length of its winning line.

/** @import { Rules } from "./protocol.d.ts" */

import { sentenceCase } from "./words.js";

/** @type {Rules} */
export const CLASSIC = { cols: 7, rows: 6, connect: 4 };

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function sameRules(one, other) {
  return one.cols === other.cols && one.rows === other.rows && one.connect === other.connect;
}

/**
 * What to call a level, which is perfect only on the classic board.
 * @param {string} level
 * @param {Rules} rules
 */
export function levelTitle(level, rules) {
  return level === "perfect" && !sameRules(rules, CLASSIC) ? "Strongest" : sentenceCase(level);
}
