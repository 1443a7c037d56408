// The board: discs for the eye, behind a table of cells that a screen reader can walk.

/** @import { Board, Disc, Spot } from "./frame.d.ts" */

import { element, find, html, setVariables, update } from "./dom.js";
import { fall, lift, spill } from "./motion.js";
import { CELL, mark } from "./pictures.js";

/** One disc follows another no sooner than this. */
const STAGGER_MS = 300;
/** More discs at once than a move and its reply are not play. */
const MOST_IN_PLAY = 2;

const root = element("#board");
const marks = find("#marks", SVGSVGElement);
/** @type {Map<string, { node: HTMLElement, at: Spot }>} */
const placed = new Map();
let size = "";
let laneClearAt = 0;
let landsAt = 0;

/** The milliseconds until every disc has reached its cell. */
export function timeToLand() {
  return Math.max(0, landsAt - performance.now());
}

/**
 * @param {Spot} one
 * @param {Spot | null} other
 */
function isSame(one, other) {
  return one.col === other?.col && one.row === other.row;
}

/** @param {Disc} disc */
function keyOf({ at, color }) {
  return `${at.col} ${at.row} ${color}`;
}

/** @param {Board} board */
export function showBoard(board) {
  const [cols, rows] = [board.columns.length, board.cells.length];
  setVariables(document.body, { cols, rows });
  root.classList.toggle("with-verdicts", board.hasVerdicts);
  const hasMoved = moveDiscs(board, size !== `${cols} ${rows}`);
  size = `${cols} ${rows}`;
  for (const { node, at } of placed.values()) {
    const isBeaten = board.winning.length > 0 && !board.winning.some((spot) => isSame(spot, at));
    node.classList.toggle("dimmed", isBeaten);
  }
  const cell = (/** @type {string} */ label, /** @type {Spot} */ at) => {
    const look = board.winning.some((spot) => isSame(spot, at))
      ? "winning"
      : isSame(at, board.last) && "last";
    return html(
      "td",
      { class: look, "data-row": at.row },
      html("span", { class: "unseen" }, label),
    );
  };
  update(
    element("#face tbody"),
    board.cells.map((labels, index) =>
      html("tr", {}, ...labels.map((label, col) => cell(label, { col, row: rows - 1 - index }))),
    ),
  );
  marks.setAttribute("viewBox", `0 0 ${CELL * cols} ${CELL * rows}`);
  update(
    marks,
    board.marks.map((it) => mark(it, rows)),
  );
  if (hasMoved) marks.animate({ opacity: [0, 0] }, timeToLand());
}

/**
 * Sets the discs moving that differ from those shown, and says whether there are any.
 * @param {Board} board
 * @param {boolean} isNew Whether the board has another size.
 */
function moveDiscs({ discs, cells: { length: rows } }, isNew) {
  const wanted = new Set(discs.map(keyOf));
  const leaving = [...placed].filter(([key]) => !wanted.has(key));
  for (const [key, { node, at }] of leaving) {
    placed.delete(key);
    if (isNew) node.remove();
    else if (leaving.length > MOST_IN_PLAY) spill(node, at.row, rows);
    else lift(node);
  }
  const arriving = discs.filter((disc) => !placed.has(keyOf(disc)));
  for (const disc of arriving) {
    const node = document.createElement("div");
    node.className = `disc ${disc.color}`;
    setVariables(node, { ...disc.at });
    element("#discs").append(node);
    placed.set(keyOf(disc), { node, at: disc.at });
    if (!isNew && arriving.length <= MOST_IN_PLAY) drop(node, disc.at.row, rows);
  }
  const hasMoved = arriving.length + leaving.length > 0;
  if (hasMoved) setVariables(root, { landing: `${timeToLand()}ms` });
  return hasMoved;
}

/**
 * @param {HTMLElement} node
 * @param {number} row
 * @param {number} rows
 */
function drop(node, row, rows) {
  const now = performance.now();
  const delay = Math.min(STAGGER_MS, Math.max(0, laneClearAt - now));
  laneClearAt = now + delay + STAGGER_MS;
  landsAt = Math.max(landsAt, now + fall(node, row, rows, delay));
}
