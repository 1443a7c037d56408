// The form that opens a new room, and its picture of the chosen board.

/** @import { Lobby, Rules } from "./protocol.d.ts" */

import { Board } from "./board.js";
import { create, element, find } from "./dom.js";
import { stack } from "./game.js";
import { newRoomName } from "./lobby.js";
import { CLASSIC, levelTitle, sameRules } from "./rules.js";
import { preferences } from "./storage.js";

/** @type {Record<string, Rules>} */
const PRESETS = {
  "Connect 3": { cols: 5, rows: 4, connect: 3 },
  Classic: CLASSIC,
  "Connect 5": { cols: 9, rows: 7, connect: 5 },
  "Connect 6": { cols: 12, rows: 10, connect: 6 },
};

const form = element("#new-game");
const againstComputer = find("#against-computer", HTMLInputElement);
const level = find("#level", HTMLSelectElement);
const cols = find("#cols", HTMLSelectElement);
const rows = find("#rows", HTMLSelectElement);
const connect = find("#connect", HTMLSelectElement);
const preview = new Board(element("#preview .board"));

/** @param {Lobby} lobby */
export function offerNewGame({ levels, sides, lines }) {
  element("#opponents").hidden = levels.length === 0;
  for (const { name } of levels) {
    const isChosen = name === (preferences.level.get() || "medium");
    level.add(new Option(name, name, isChosen, isChosen));
  }
  fill(cols, sides);
  fill(rows, sides);
  fill(connect, lines);
  const presets = Object.entries(PRESETS).map(([name, rules]) => addPreset(name, rules));
  choose(CLASSIC);

  function update() {
    keepLineOnBoard();
    for (const option of level.options) option.text = levelTitle(option.value, chosenRules());
    for (const { input, rules } of presets) input.checked = sameRules(rules, chosenRules());
    element("#level-field").hidden = !againstComputer.checked;
    element("#opponent-note").textContent = againstComputer.checked
      ? (levels[level.selectedIndex]?.description ?? "")
      : "You get a link to send them";
    showPreview(chosenRules());
  }
  form.addEventListener("change", update);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    preferences.level.set(level.value);
    location.assign(newRoom());
  });
  update();
  form.hidden = false;
}

/**
 * @param {HTMLSelectElement} select
 * @param {[number, number]} range
 */
function fill(select, [least, most]) {
  for (let number = least; number <= most; number++) select.add(new Option(String(number)));
}

/**
 * @param {string} name
 * @param {Rules} rules
 */
function addPreset(name, rules) {
  const input = create("input", { type: "radio", name: "preset" });
  input.addEventListener("change", () => choose(rules));
  element("#presets").appendChild(create("label")).append(input, name);
  return { input, rules };
}

/** @param {Rules} rules */
function choose(rules) {
  cols.value = String(rules.cols);
  rows.value = String(rules.rows);
  connect.value = String(rules.connect);
}

/** @returns {Rules} */
function chosenRules() {
  return { cols: Number(cols.value), rows: Number(rows.value), connect: Number(connect.value) };
}

function keepLineOnBoard() {
  const rules = chosenRules();
  const longest = Math.max(rules.cols, rules.rows);
  for (const option of connect.options) option.disabled = Number(option.value) > longest;
  connect.value = String(Math.min(rules.connect, longest));
}

/**
 * Shows the board with a line of red across it, or up it if it is too narrow.
 * @param {Rules} rules
 */
function showPreview(rules) {
  const fitsAcross = rules.connect <= rules.cols;
  const left = Math.floor((rules.cols - (fitsAcross ? rules.connect : 1)) / 2);
  const moves = Array.from({ length: 2 * rules.connect - 1 }, (_, ply) => {
    return left + (fitsAcross ? Math.floor(ply / 2) : ply % 2);
  });
  const discs = stack(moves);
  const line = discs.filter((disc) => disc.color === "red");
  preview.show(rules, discs, line);
}

/** The address of a room for the chosen game, beside this page. */
function newRoom() {
  const url = new URL(newRoomName(), location.href);
  if (!sameRules(chosenRules(), CLASSIC)) {
    for (const select of [cols, rows, connect]) url.searchParams.set(select.id, select.value);
  }
  if (againstComputer.checked) url.searchParams.set("computer", level.value);
  return url;
}
