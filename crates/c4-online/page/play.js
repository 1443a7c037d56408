// The game's screen: it passes the player's wishes to the server, and shows what comes back.

/** @import { Game } from "./game.js" */
/** @import { ServerMessage } from "./protocol.d.ts" */

import { Banner } from "./banner.js";
import { Board } from "./board.js";
import { Columns } from "./columns.js";
import { Connection } from "./connection.js";
import { confirmed, showRecord, withdrawQuestion } from "./dialogs.js";
import { copy, element, find, setVariables } from "./dom.js";
import { after, isContested, other, stack, toMove } from "./game.js";
import { showPanels } from "./panels.js";
import { afterSettings } from "./settings.js";
import { costOfLeaving, status } from "./status.js";
import { preferences, seat } from "./storage.js";
import { notation, sentenceCase } from "./words.js";

/** A winning move and its result are two messages. This is long enough to show them as one. */
const SETTLE_MS = 50;

const root = element("#play");
const linkField = find("#link", HTMLTextAreaElement);

/**
 * Takes a seat in this page's room.
 * @param {string | null} token Of the seat, if it has been held before.
 */
export function play(token) {
  new Screen(token).open();
}

class Screen {
  /** @type {Game | null} */
  #game = null;
  #connection;
  #banner = new Banner();
  #board = new Board(element("#board"));
  #columns = new Columns(
    (col) => this.#drop(col),
    (hint) => this.#banner.remark(hint, "hint"),
  );
  #settling = 0;
  /** Whether a move is on its way to the server. */
  #isDropping = false;
  /**
   * Says whether the question that is open still describes the game.
   * @type {(() => boolean) | null}
   */
  #questionHolds = null;

  /** @param {string | null} token */
  constructor(token) {
    this.#connection = new Connection(token, preferences.name.get(), (message) => {
      if (message) this.#receive(message);
      else this.#followLink();
    });
  }

  open() {
    for (const button of root.querySelectorAll("button")) {
      const { action } = button.dataset;
      if (action) button.addEventListener("click", () => this.#act(action));
    }
    linkField.value = linkForFriend();
    element("#copy-link").addEventListener("click", () => {
      this.#banner.remark(copy(linkField) ? "Link copied" : "Copy the selected link", "hint");
    });
    afterSettings((name) => this.#connection.rename(name));
    root.hidden = false;
  }

  get #isSeated() {
    return this.#connection.link.state === "seated";
  }

  /** Whether there is a game on, with someone to play it against. */
  get #isUnderWay() {
    const game = this.#game;
    return this.#isSeated && !!game && !game.result && game.opponent.presence !== "waiting";
  }

  /** @param {ServerMessage} message */
  #receive(message) {
    const before = this.#game;
    this.#game = after(before, message);
    if (message.type === "assign") seat.keep(message.token);
    if (["played", "error", "assign"].includes(message.type)) this.#isDropping = false;
    if (this.#game) this.#banner.report(this.#game.news);
    // An error with a cause ends the connection, and is shown as the reason for that.
    if (message.type === "error" && before && !message.cause) this.#refuse(message.message);
    if (message.type === "declined" && before && before.offer?.by === before.color) {
      this.#banner.remark(`${before.opponent.name} declined`, "refusal");
    }
    this.#show();
  }

  #followLink() {
    const { link, token } = this.#connection;
    if (link.state === "closed" && link.cause === "no_such_seat") {
      const wasThisTabs = this.#game !== null || seat.ofTab() !== null;
      seat.forget(token);
      // Some earlier visit's game is no loss to speak of.
      if (!wasThisTabs) return location.reload();
    }
    this.#show();
  }

  #show() {
    const game = this.#game;
    if (game) {
      const line = game.result?.cells.map(([col, row]) => ({ col, row })) ?? [];
      setVariables(root, game.rules);
      element("#board").hidden = false;
      this.#board.show(game.rules, stack(game.moves), line);
      this.#columns.show(game, this.#isSeated && toMove(game) === game.color);
    }
    if (this.#questionHolds?.() === false) withdrawQuestion();
    clearTimeout(this.#settling);
    const wait = Math.max(SETTLE_MS, this.#board.timeToLand);
    this.#settling = setTimeout(() => this.#showWords(), wait);
  }

  /** The words wait for the disc that brings them about. */
  #showWords() {
    const game = this.#game;
    const focused = document.activeElement;
    const now = status(game, this.#connection.link);
    this.#banner.show(now);
    document.title = `${now.headline} · Connect ${game?.rules.connect ?? 4}`;
    if (!game) return;

    showPanels(game, this.#connection.name, this.#isSeated);
    element("#invitation").hidden = !this.#isSeated || game.opponent.presence !== "waiting";
    const hasMoved = stack(game.moves).some((disc) => disc.color === game.color);
    enable("undo", this.#isUnderWay && hasMoved && !game.offer);
    enable("resign", this.#isUnderWay);
    enable("copy", game.moves.length > 0);
    if (focused?.matches(":disabled, [hidden], [hidden] *")) this.#columns.focus();
  }

  /** @param {number} col */
  #drop(col) {
    const game = this.#game;
    if (!game || !this.#isSeated) {
      this.#refuse("you are not connected");
    } else if (toMove(game) === other(game.color)) {
      this.#refuse("it is not your turn");
    } else if (!this.#isDropping) {
      this.#isDropping = true;
      this.#connection.send({ type: "move", col, ply: game.moves.length });
    }
  }

  /** @param {string} reason */
  #refuse(reason) {
    this.#banner.remark(sentenceCase(reason), "refusal");
    this.#columns.refuse();
  }

  /** @param {string} action */
  async #act(action) {
    switch (action) {
      case "undo":
      case "rematch":
      case "accept":
      case "decline":
        this.#connection.send({ type: action });
        break;
      case "resign":
        await this.#resign();
        break;
      case "copy":
        if (this.#game) showRecord(notation(this.#game.rules, this.#game.moves));
        break;
      case "rejoin":
        location.reload();
        break;
      case "leave":
        await this.#leave();
        break;
    }
  }

  /**
   * Asks first. The question is withdrawn if its consequence changes before the answer.
   * @param {string} verb
   * @param {() => string | null} consequence With none, there is nothing to ask.
   */
  async #agreesTo(verb, consequence) {
    const asked = consequence();
    if (!asked) return true;
    this.#questionHolds = () => consequence() === asked;
    const agrees = await confirmed(verb, asked);
    this.#questionHolds = null;
    return agrees;
  }

  async #resign() {
    const cost = () => (this.#isUnderWay ? "Your opponent wins it." : null);
    if (cost() && (await this.#agreesTo("Resign", cost))) this.#connection.send({ type: "resign" });
  }

  async #leave() {
    const connection = this.#connection;
    if (!(await this.#agreesTo("Leave", () => costOfLeaving(this.#game, connection.link)))) return;
    if (this.#isSeated && this.#game && isContested(this.#game))
      connection.send({ type: "resign" });
    if (await connection.leave()) seat.forget(connection.token);
    else seat.setAside();
    location.replace("./");
  }
}

/** This page's address, without what belongs to this player. */
function linkForFriend() {
  const url = new URL(location.href);
  url.searchParams.delete("name");
  url.searchParams.delete("token");
  return url.href;
}

/**
 * @param {string} action
 * @param {boolean} isEnabled
 */
function enable(action, isEnabled) {
  find(`#tools [data-action="${action}"]`, HTMLButtonElement).disabled = !isEnabled;
}
