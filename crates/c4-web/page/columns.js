// Choosing a column, by finger, mouse or keys, and showing where its disc would land.

/** @import { Board, Column } from "./frame.d.ts" */

import { element, html, setVariables, update } from "./dom.js";
import { shake } from "./motion.js";
import { send } from "./session.js";

/** A finger can miss a column of fewer pixels than this, so its first tap only aims. */
const FINGER = 28;
/** A digit that follows another this soon makes one number with it. */
const TYPING_MS = 1000;

const root = element("#board");
const bar = element("#columns");
const waiting = element("#waiting");
const landing = element("#landing");

/** @type {Column[]} */
let columns = [];
let discs = 0;
let aim = 0;
let onlyAims = false;
/** Whether a tap has aimed since the board last changed. */
let hasAimed = false;
let typed = { number: 0, at: 0 };

root.addEventListener("pointerdown", (event) => {
  const isNarrow = bar.clientWidth / columns.length < FINGER;
  const isAimed = hasAimed && under(event) === aim;
  onlyAims = event.pointerType === "touch" && isNarrow && !isAimed && "aim" in root.dataset;
});
root.addEventListener("pointermove", (event) => aimAt(under(event)));
root.addEventListener("click", (event) => {
  aimAt(under(event));
  const row = event.target instanceof HTMLElement ? event.target.dataset.row : undefined;
  send(
    onlyAims ? { aim: { col: aim } } : { drop: { col: aim, row: row ? Number(row) : undefined } },
  );
  [hasAimed, onlyAims] = [onlyAims, false];
});

/** @param {Board} board */
export function showColumns(board) {
  if (board.columns.length !== columns.length) aim = Math.floor(board.columns.length / 2);
  if (board.discs.length !== discs) hasAimed = false;
  [columns, discs] = [board.columns, board.discs.length];
  if (board.aim) {
    root.dataset.aim = board.aim;
    for (const disc of [waiting, landing]) disc.className = `disc ${board.aim}`;
  } else {
    delete root.dataset.aim;
  }
  update(element("#verdicts"), columns.map(chip));
  aimAt(aim);
}

/** @param {Column} column */
function chip({ verdict }) {
  if (!verdict) return html("span");
  return html(
    "span",
    { class: verdict.tone, "data-best": verdict.isBest },
    html("b", { class: "word" }, verdict.word),
    html("b", { class: "initial" }, verdict.initial),
    verdict.figure,
  );
}

export function refuse() {
  shake(waiting);
}

/** Whether the keyboard is on the columns. */
export function hasFocus() {
  return bar.contains(document.activeElement);
}

function focus() {
  bar.querySelectorAll("button")[aim]?.focus({ preventScroll: true });
}

/** @param {number} col */
function aimAt(col) {
  const hadFocus = hasFocus();
  aim = Math.max(0, Math.min(col, columns.length - 1));
  const number = (/** @type {Column} */ { name, isFull }, /** @type {number} */ index) => {
    const state = { "aria-label": name, "data-full": isFull, tabindex: index === aim ? 0 : -1 };
    return html("button", { type: "button", ...state }, `${index + 1}`);
  };
  update(bar, columns.map(number));
  if (hadFocus) focus();
  const row = columns[aim]?.landing ?? null;
  setVariables(root, { aim });
  setVariables(landing, { row: row ?? 0 });
  landing.hidden = row === null;
}

/**
 * The column that `event` is for. A key's or a screen reader's click has only a target.
 * @param {MouseEvent} event
 */
function under({ target, clientX }) {
  if (target instanceof HTMLButtonElement) return [...bar.children].indexOf(target);
  if (target instanceof HTMLTableCellElement) return target.cellIndex;
  const { left, width } = bar.getBoundingClientRect();
  return Math.floor(((clientX - left) / width) * columns.length);
}

/**
 * Says whether the key is one of the board's.
 * @param {KeyboardEvent} event
 * @param {boolean} isOnBoard Whether no other control has the focus.
 */
export function pressOnBoard({ key, repeat, timeStamp }, isOnBoard) {
  const step = { ArrowLeft: aim - 1, ArrowRight: aim + 1, Home: 0, End: columns.length }[key];
  if (step !== undefined) {
    aimAt(step);
  } else if (/^\d$/.test(key)) {
    if (!repeat) type(Number(key), timeStamp);
  } else if (isOnBoard && ["Enter", " ", "ArrowDown"].includes(key)) {
    typed.number = 0;
    if (!repeat) send({ drop: { col: aim } });
  } else {
    return false;
  }
  focus();
  return true;
}

/**
 * A digit drops at once, unless the board is so wide that another may follow.
 * @param {number} digit
 * @param {number} now
 */
function type(digit, now) {
  const longer = 10 * typed.number + digit;
  const number = now - typed.at < TYPING_MS && longer <= columns.length ? longer : digit;
  if (number < 1 || number > columns.length) return;
  typed = { number, at: now };
  aimAt(number - 1);
  if (columns.length <= 9) send({ drop: { col: aim } });
}
