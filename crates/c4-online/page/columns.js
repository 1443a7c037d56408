// Choosing a column, by finger, mouse or keys, and showing where its disc would land.

/** @import { Game } from "./game.js" */

import { create, element, setVariables } from "./dom.js";
import { height } from "./game.js";
import { shake } from "./motion.js";
import { counted } from "./words.js";

/** A finger can miss a column of fewer pixels than this, so its first tap only aims. */
const FINGER = 28;
/** A digit that follows another this soon makes one number with it. */
const TYPING_MS = 1000;

const board = element("#board");
const bar = element("#columns");
const waiting = element("#waiting");
const landing = element("#landing");

export class Columns {
  /** @type {Game | null} */
  #game = null;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #aim = 0;
  #drop;
  #hint;
  #onlyAims = false;
  /** Whether a tap has aimed on this turn. */
  #hasAimed = false;
  #hasJustDropped = false;
  #typed = { number: 0, at: 0 };

  /**
   * @param {(col: number) => void} drop
   * @param {(text: string) => void} hint
   */
  constructor(drop, hint) {
    this.#drop = drop;
    this.#hint = hint;
    board.addEventListener("pointerdown", (event) => {
      const isNarrow = bar.clientWidth / this.#buttons.length < FINGER;
      const isAimed = this.#hasAimed && this.#under(event) === this.#aim;
      this.#onlyAims = event.pointerType === "touch" && isNarrow && !isAimed;
    });
    board.addEventListener("pointermove", (event) => this.#aimAt(this.#under(event)));
    board.addEventListener("click", (event) => this.#click(event));
    addEventListener("keydown", (event) => this.#press(event));
  }

  /**
   * @param {Game} game
   * @param {boolean} canPlay
   */
  show(game, canPlay) {
    const { cols, rows } = game.rules;
    if (game.moves !== this.#game?.moves) this.#hasAimed = false;
    this.#game = game;
    if (this.#buttons.length !== cols) this.#build(cols);
    for (const [col, button] of this.#buttons.entries()) {
      const free = rows - height(game.moves, col);
      const room = free === 0 ? "full" : `${counted(free, "cell")} free`;
      button.setAttribute("aria-label", `Column ${col + 1}, ${room}`);
    }
    waiting.className = `disc ${game.color}`;
    landing.className = `disc ${game.color}`;
    if (canPlay) board.dataset.aim = game.color;
    else delete board.dataset.aim;
    this.#aimAt(this.#aim);
  }

  focus() {
    this.#buttons[this.#aim]?.focus({ preventScroll: true });
  }

  refuse() {
    shake(waiting);
  }

  /** @param {number} cols */
  #build(cols) {
    this.#buttons = Array.from({ length: cols }, (_, col) => {
      const button = create("button", { type: "button", textContent: String(col + 1) });
      button.addEventListener("focus", () => this.#aimAt(col));
      return button;
    });
    bar.replaceChildren(...this.#buttons);
    this.#aim = Math.floor(cols / 2);
  }

  /** @param {number} col */
  #aimAt(col) {
    if (!this.#game) return;
    const hadFocus = bar.contains(document.activeElement);
    this.#aim = Math.max(0, Math.min(col, this.#buttons.length - 1));
    for (const [index, button] of this.#buttons.entries()) {
      button.tabIndex = index === this.#aim ? 0 : -1;
    }
    if (hadFocus) this.focus();
    const row = height(this.#game.moves, this.#aim);
    setVariables(board, { aim: this.#aim });
    setVariables(landing, { row });
    landing.hidden = row === this.#game.rules.rows;
  }

  /**
   * The column that `event` is for. A key's or a screen reader's click has only a target.
   * @param {MouseEvent} event
   */
  #under({ target, clientX }) {
    if (target instanceof HTMLButtonElement) return this.#buttons.indexOf(target);
    if (target instanceof HTMLTableCellElement) return target.cellIndex;
    const { left, width } = bar.getBoundingClientRect();
    return Math.floor(((clientX - left) / width) * this.#buttons.length);
  }

  /** @param {MouseEvent} event */
  #click(event) {
    // The computer answers between the two halves of a double click.
    if (event.detail > 1 && this.#hasJustDropped) return;
    this.#aimAt(this.#under(event));
    this.#hasAimed = this.#onlyAims;
    this.#hasJustDropped = !this.#onlyAims;
    if (this.#onlyAims) this.#hint(`Tap column ${this.#aim + 1} again to drop`);
    else this.#drop(this.#aim);
    this.#onlyAims = false;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, target } = event;
    if (!(target instanceof Element) || target.closest("dialog, textarea")) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const isOnBoard = target === document.body || bar.contains(target);

    const last = this.#buttons.length - 1;
    const step = { ArrowLeft: this.#aim - 1, ArrowRight: this.#aim + 1, Home: 0, End: last }[key];
    if (step !== undefined) {
      this.#aimAt(step);
    } else if (/^\d$/.test(key)) {
      if (!event.repeat) this.#type(Number(key), event.timeStamp);
    } else if (isOnBoard && ["Enter", " ", "ArrowDown"].includes(key)) {
      this.#typed.number = 0;
      if (!event.repeat) this.#drop(this.#aim);
    } else {
      return;
    }
    event.preventDefault();
    this.focus();
  }

  /**
   * A digit drops at once, unless the board is so wide that another may follow.
   * @param {number} digit
   * @param {number} now
   */
  #type(digit, now) {
    const cols = this.#buttons.length;
    const longer = 10 * this.#typed.number + digit;
    const number = now - this.#typed.at < TYPING_MS && longer <= cols ? longer : digit;
    if (number < 1 || number > cols) return;
    this.#typed = { number, at: now };
    this.#aimAt(number - 1);
    if (cols <= 9) this.#drop(this.#aim);
  }
}
