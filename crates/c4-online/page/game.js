// The game as the server has told it. What is legal, and what wins, only the server knows.

/** @import { Assignment, Color, Offer, Result, Rules, ServerMessage, Tally } from "./protocol.d.ts" */

import { levelTitle } from "./rules.js";
import { counted } from "./words.js";

/**
 * @typedef {object} Game
 * @property {Rules} rules
 * @property {Color} color This player's.
 * @property {number[]} moves
 * @property {Offer | null} offer
 * @property {Result | null} result
 * @property {Tally} tally
 * @property {{ name: string, presence: string, isComputer: boolean }} opponent
 * @property {string} news What happened last.
 */

/** @typedef {{ col: number, row: number }} Cell Both count from 0, and rows from the bottom. */
/** @typedef {Cell & { color: Color }} Disc */

const UNNAMED = "Opponent";

/**
 * @param {number} ply
 * @returns {Color}
 */
function colorOf(ply) {
  return ply % 2 === 0 ? "red" : "yellow";
}

/** @param {Color} color */
export function other(color) {
  return color === "red" ? "yellow" : "red";
}

/** @param {Game} game */
export function toMove(game) {
  return game.result ? null : colorOf(game.moves.length);
}

/**
 * Whether the game is unfinished, and has an opponent who means to finish it.
 * @param {Game} game
 */
export function isContested({ result, opponent }) {
  return !result && opponent.presence !== "waiting" && opponent.presence !== "left";
}

/**
 * The opponent, in the middle of a sentence.
 * @param {Game} game
 */
export function whom({ opponent }) {
  return opponent.name === UNNAMED ? "your opponent" : opponent.name;
}

/**
 * The discs in a column.
 * @param {number[]} moves
 * @param {number} col
 */
export function height(moves, col) {
  return moves.filter((played) => played === col).length;
}

/**
 * Where each move's disc lies.
 * @param {number[]} moves
 * @returns {Disc[]}
 */
export function stack(moves) {
  return moves.map((col, ply) => {
    return { col, row: height(moves.slice(0, ply), col), color: colorOf(ply) };
  });
}

/**
 * The game after `message`. One that this page does not know changes nothing.
 * @param {Game | null} game
 * @param {ServerMessage} message
 * @returns {Game | null}
 */
export function after(game, message) {
  if (message.type === "assign") return assigned(message);
  if (!game) return null;
  switch (message.type) {
    case "move":
    case "played":
      return withMoves(game, [...game.moves, message.col]);
    case "undone": {
      const news = `Took back ${counted(game.moves.length - message.ply, "move")}`;
      return { ...withMoves(game, game.moves.slice(0, message.ply)), news };
    }
    case "over":
      return { ...game, result: message, tally: message.tally, offer: null };
    case "offer":
      return { ...game, offer: known(message) };
    case "declined":
      return { ...game, offer: null };
    case "opponent":
      return withOpponent(game, message.presence, message.name ?? UNNAMED);
    default:
      return game;
  }
}

/**
 * @param {Assignment} seat
 * @returns {Game}
 */
function assigned(seat) {
  const { cols, rows, connect, color, moves, result, tally, computer } = seat;
  const name = computer ? levelTitle(computer, seat) : (seat.opponent_name ?? UNNAMED);
  const opponent = { name, presence: seat.opponent, isComputer: computer !== null };
  const rules = { cols, rows, connect };
  const offer = known(seat.offer);
  const game = { rules, color, moves, offer, result, tally, opponent, news: "" };
  return { ...game, news: lastMove(game) ?? `You are ${color}; ${connect} in a row wins` };
}

/** @param {Offer | null} offer */
function known(offer) {
  return offer?.what === "undo" || offer?.what === "rematch" ? offer : null;
}

/**
 * @param {Game} game
 * @param {number[]} moves
 * @returns {Game}
 */
function withMoves(game, moves) {
  const next = { ...game, moves, offer: null };
  return { ...next, news: lastMove(next) ?? "" };
}

/** @param {Game} game */
function lastMove(game) {
  const disc = stack(game.moves).at(-1);
  if (!disc) return null;
  const who = disc.color === game.color ? "You" : game.opponent.name;
  return `${who} played column ${disc.col + 1}, row ${disc.row + 1}`;
}

/**
 * @param {Game} game
 * @param {string} presence
 * @param {string} name
 * @returns {Game}
 */
function withOpponent(game, presence, name) {
  const before = game.opponent.presence;
  const hasCome = presence === "here" && before !== "here";
  const arrival = before === "waiting" ? `${name} has joined` : `${name} is back`;
  const opponent = { ...game.opponent, name, presence };
  return { ...game, opponent, news: hasCome ? arrival : game.news };
}
