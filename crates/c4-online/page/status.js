// How the game stands, in words: the banner and its answers, and what leaving would cost.

/** @import { Link } from "./connection.js" */
/** @import { Game } from "./game.js" */
/** @import { Color, Offer, Result } from "./protocol.d.ts" */

import { isContested, toMove, whom } from "./game.js";
import { sentenceCase } from "./words.js";

/**
 * @typedef {object} Status
 * @property {string} headline
 * @property {string} detail
 * @property {Color | null} [disc] Whose news it is.
 * @property {Color | "draw" | "question" | "trouble"} [border]
 * @property {boolean} [isResult]
 * @property {string[]} [actions]
 */

/**
 * @param {Game | null} game
 * @param {Link} link
 * @returns {Status}
 */
export function status(game, link) {
  if (link.state === "closed") return closed(game, sentenceCase(link.reason), link.cause);
  if (link.state === "cut") {
    const detail = game ? "Connection lost; reconnecting" : "No answer yet; trying again";
    return { headline: game ? "Cut off" : "Connecting", detail, border: "trouble" };
  }
  if (!game) return { headline: "Connecting", detail: "" };
  if (game.offer && game.offer.by !== game.color) return question(game, game.offer);
  return game.result ? ended(game, game.result) : playing(game);
}

/**
 * @param {Game | null} game
 * @param {Link} link
 * @returns {string | null} Nothing if there is no game left to play here.
 */
export function costOfLeaving(game, link) {
  if (!game || game.result || link.state === "closed") return null;
  if (link.state !== "seated") {
    return "You are cut off, so your seat is kept. Open this link again to come back.";
  }
  return isContested(game) ? `You resign, and ${whom(game)} wins.` : "You cannot come back to it.";
}

/**
 * @param {Game | null} game
 * @param {string} detail
 * @param {string | undefined} cause
 * @returns {Status}
 */
function closed(game, detail, cause) {
  const actions = [cause === "replaced" || cause === "no_such_seat" ? "rejoin" : "leave"];
  if (game?.result) return { ...ended(game, game.result), detail, actions };
  return { headline: "Not connected", detail, border: "trouble", actions };
}

/**
 * @param {Game} game
 * @param {Offer} offer
 * @returns {Status}
 */
function question({ opponent }, offer) {
  const [headline, wish] =
    offer.what === "undo"
      ? ["Allow an undo?", "to take back a move"]
      : ["Play again?", "for a rematch"];
  const detail = `${opponent.name} asks ${wish}`;
  return { headline, detail, border: "question", actions: ["decline", "accept"] };
}

/**
 * @param {Game} game
 * @returns {Status}
 */
function playing(game) {
  const { name, presence, isComputer } = game.opponent;
  const disc = toMove(game);
  switch (presence) {
    case "waiting":
      return { headline: "Waiting for an opponent", detail: game.news, border: "question" };
    case "away":
      return { headline: `${name} is cut off`, detail: "Their seat is kept", border: "trouble" };
    case "left":
      return { headline: `${name} has left`, detail: "", border: "trouble", actions: ["leave"] };
  }
  if (game.offer)
    return { headline: "Undo asked for", detail: `Waiting for ${whom(game)} to answer` };
  const theirs = isComputer ? `${name} is thinking` : `${name}'s turn`;
  return { headline: disc === game.color ? "Your turn" : theirs, detail: game.news, disc };
}

/**
 * @param {Game} game
 * @param {Result} result
 * @returns {Status}
 */
function ended(game, { winner, reason }) {
  const { name, presence } = game.opponent;
  const hasWon = winner === game.color;
  const headline = winner ? (hasWon ? "You win!" : `${name} wins`) : "A draw";
  /** @type {Status} */
  const result = { headline, detail: "", disc: winner, border: winner ?? "draw", isResult: true };
  if (presence === "left") return { ...result, detail: `${name} has left`, actions: ["leave"] };
  if (game.offer) return { ...result, detail: `Waiting for ${whom(game)} to accept a rematch` };
  const how = {
    line: `${game.rules.connect} in a row, on move ${game.moves.length}`,
    resignation: `${hasWon ? name : "You"} resigned`,
    draw: "The board is full",
  }[reason];
  return { ...result, detail: how ?? "", actions: ["rematch"] };
}
