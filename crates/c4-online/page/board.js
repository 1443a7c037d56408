// The board: discs for the eye, behind a table of cells that a screen reader can walk.

/** @import { Cell, Disc } from "./game.js" */
/** @import { Rules } from "./protocol.d.ts" */

import { create, element, find, setText, setVariables } from "./dom.js";
import { fall, lift, spill } from "./motion.js";
import { sameRules } from "./rules.js";

/** One disc follows another no sooner than this. */
const STAGGER_MS = 300;
/** More discs at once than a move and its reply are not play. */
const MOST_IN_PLAY = 2;

/**
 * @param {Cell} one
 * @param {Cell | undefined} other
 */
function sameCell(one, other) {
  return one.col === other?.col && one.row === other.row;
}

export class Board {
  #root;
  /** @type {Rules | null} */
  #rules = null;
  /** @type {(Cell & { square: HTMLElement, label: HTMLElement })[]} */
  #cells = [];
  /** @type {(Disc & { node: HTMLElement })[]} */
  #discs = [];
  #laneClearAt = 0;
  #landsAt = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /** The milliseconds until every disc has reached its cell. */
  get timeToLand() {
    return Math.max(0, this.#landsAt - performance.now());
  }

  /**
   * Sets the discs moving that differ from those shown.
   * @param {Rules} rules
   * @param {Disc[]} discs In the order of play.
   * @param {Cell[]} line The winning discs.
   */
  show(rules, discs, line) {
    const isNew = !this.#rules || !sameRules(this.#rules, rules);
    if (isNew) this.#build(rules);

    const changed = this.#discs.findIndex((disc, ply) => !sameCell(disc, discs[ply]));
    const leaving = changed < 0 ? [] : this.#discs.splice(changed);
    for (const { node, row } of leaving) {
      if (leaving.length > MOST_IN_PLAY) spill(node, row, rules.rows);
      else lift(node);
    }
    const arriving = discs.slice(this.#discs.length);
    for (const disc of arriving) {
      const node = this.#add(disc);
      if (!isNew && arriving.length <= MOST_IN_PLAY) this.#drop(node, disc.row, rules.rows);
    }
    if (isNew || arriving.length + leaving.length > 0) {
      setVariables(this.#root, { landing: `${this.timeToLand}ms` });
    }
    this.#mark(line);
  }

  /** @param {Rules} rules */
  #build(rules) {
    const { cols, rows } = rules;
    this.#rules = rules;
    setVariables(this.#root, { cols, rows });
    for (const { node } of this.#discs.splice(0)) node.remove();
    const table = find("tbody", HTMLTableSectionElement, this.#root);
    table.replaceChildren();
    this.#cells = [];
    for (let row = rows - 1; row >= 0; row--) {
      const squares = table.insertRow();
      for (let col = 0; col < cols; col++) {
        const square = squares.insertCell();
        const label = square.appendChild(create("span", { className: "unseen" }));
        this.#cells.push({ col, row, square, label });
      }
    }
  }

  /** @param {Disc} disc */
  #add(disc) {
    const node = create("div", { className: `disc ${disc.color}` });
    setVariables(node, { col: disc.col, row: disc.row });
    element(".discs", this.#root).append(node);
    this.#discs.push({ ...disc, node });
    return node;
  }

  /**
   * @param {HTMLElement} node
   * @param {number} row
   * @param {number} rows
   */
  #drop(node, row, rows) {
    const now = performance.now();
    const delay = Math.max(0, this.#laneClearAt - now);
    this.#laneClearAt = now + delay + STAGGER_MS;
    this.#landsAt = Math.max(this.#landsAt, now + fall(node, row, rows, delay));
  }

  /**
   * Labels each cell, and rings the winning line or else the last move.
   * @param {Cell[]} line
   */
  #mark(line) {
    for (const cell of this.#cells) {
      const disc = this.#discs.find((placed) => sameCell(placed, cell));
      const wins = line.some((winning) => sameCell(winning, cell));
      const isLast = line.length === 0 && sameCell(cell, this.#discs.at(-1));
      cell.square.classList.toggle("winning", wins);
      cell.square.classList.toggle("last", isLast);
      disc?.node.classList.toggle("dimmed", line.length > 0 && !wins);
      const place = `Column ${cell.col + 1}, row ${cell.row + 1}`;
      const note = (wins ? ", winning" : "") + (isLast ? ", last move" : "");
      setText(cell.label, `${place}: ${disc?.color ?? "empty"}${note}`);
    }
  }
}
