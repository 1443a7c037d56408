// Who is playing, how the series stands, and the moves so far.

/** @import { Game } from "./game.js" */
/** @import { Color } from "./protocol.d.ts" */

import { create, element } from "./dom.js";
import { other, toMove } from "./game.js";
import { counted, describeRules, sentenceCase } from "./words.js";

/**
 * @param {Game} game
 * @param {string | null} name This player's.
 * @param {boolean} isSeated
 */
export function showPanels(game, name, isSeated) {
  const { rules, color, opponent, tally } = game;
  const draws = tally.draws > 0 ? `; ${counted(tally.draws, "draw")}` : "";
  element("#game-name").textContent = `Connect ${rules.connect}`;
  element("#rules").textContent = describeRules(rules) + draws;
  showPlayer(element("#you"), game, color, name ?? "You", sentenceCase(color));
  const where = isSeated ? whereabouts(opponent) : "No link";
  showPlayer(element("#opponent"), game, other(color), opponent.name, where);
  showMoves(game.moves);
}

/** @param {Game["opponent"]} opponent */
function whereabouts({ presence, isComputer }) {
  const absence = { waiting: "Not here yet", away: "Cut off", left: "Has left" }[presence];
  return absence ?? (isComputer ? "Computer" : "Connected");
}

/**
 * @param {HTMLElement} card
 * @param {Game} game
 * @param {Color} color
 * @param {string} name
 * @param {string} note
 */
function showPlayer(card, game, color, name, note) {
  card.dataset.border = toMove(game) === color ? color : "";
  element(".disc", card).className = `disc ${color}`;
  element("strong", card).textContent = name;
  element("small", card).textContent = note;
  element("b", card).textContent = String(game.tally[color]);
}

/** @param {number[]} moves */
function showMoves(moves) {
  const list = element("#moves");
  element("#move-count").textContent =
    moves.length > 0 ? counted(moves.length, "move") : "No moves yet";
  list.replaceChildren(...moves.map((col) => create("li", { textContent: String(col + 1) })));
  list.scrollTop = list.scrollHeight;
}
