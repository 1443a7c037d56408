// Small things put into words.

/** @import { Rules } from "./protocol.d.ts" */

import { CLASSIC, sameRules } from "./rules.js";

/** @param {Rules} rules */
export function describeRules({ cols, rows, connect }) {
  return `${cols} × ${rows}, ${connect} in a row`;
}

/**
 * The moves as `c4` reads them: `4453`, or `12x10 connect 6: 11,4`.
 * @param {Rules} rules
 * @param {number[]} moves
 */
export function notation(rules, moves) {
  const { cols, rows, connect } = rules;
  const label = sameRules(rules, CLASSIC) ? "" : `${cols}x${rows} connect ${connect}: `;
  return label + moves.map((col) => col + 1).join(cols > 9 ? "," : "");
}

/**
 * `1 move`, `2 moves`.
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function sentenceCase(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
