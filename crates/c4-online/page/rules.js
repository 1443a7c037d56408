// A board and the length of its winning line.

/** @import { Rules } from "./protocol.d.ts" */

/** @type {Rules} */
export const CLASSIC = { cols: 7, rows: 6, connect: 4 };

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function sameRules(one, other) {
  return one.cols === other.cols && one.rows === other.rows && one.connect === other.connect;
}
