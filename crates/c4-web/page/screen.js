// Puts a frame's screen and dialog on the page.

/** @import { Banner, Frame, Screen } from "./frame.d.ts" */

import { showBoard } from "./board.js";
import { showColumns } from "./columns.js";
import { element, find, html, update } from "./dom.js";
import { button, iconButton, part } from "./parts.js";
import { send } from "./session.js";

const dialog = find("dialog", HTMLDialogElement);
dialog.addEventListener("cancel", () => send("dismiss"));
dialog.addEventListener("click", ({ target }) => target === dialog && send("dismiss"));

/** @param {Screen} screen */
export function showScreen({ title, subtitle, corner, top, banner, board, parts, tools }) {
  document.title = [banner?.headline, title].filter(Boolean).join(" – ");
  update(element("#title"), [new Text(title)]);
  update(element("#subtitle"), [new Text(subtitle)]);
  update(element("#corner"), corner.map(iconButton));
  update(element("#top"), top.map(part));
  update(element("#parts"), [banner && note(banner), ...parts.map(part)]);
  update(element("#tools"), tools.map(button));
  element("#banner").hidden = !banner;
  if (banner) update(element("#banner"), [headline(banner)]);
  element("#stage").hidden = !board;
  if (board) {
    showBoard(board);
    showColumns(board);
  }
}

/** @param {Banner} banner */
function headline({ disc, headline, detail, buttons, ink, border }) {
  return html(
    "div",
    { class: "card", "data-border": border },
    html("span", { class: `disc ${disc}`, hidden: !disc }),
    html("div", {}, html("h2", { class: ink }, headline), html("small", {}, detail)),
    ...buttons.map(button),
  );
}

/**
 * It stands after the board, which so keeps its place however long the note is. An empty one is
 * only hidden, so that the buttons after it stay the elements that they were.
 * @param {Banner} banner
 */
function note({ note, noteButton }) {
  const text = html("p", { id: "note" }, note);
  const attributes = { class: "card parts", hidden: note.trim() === "" };
  return html("div", attributes, text, noteButton && button(noteButton));
}

/** @param {Frame["dialog"]} sheet */
export function showDialog(sheet) {
  // Nothing that was typed is kept for the next dialog.
  update(element("#dialog-parts"), sheet?.parts.map(part) ?? []);
  if (!sheet) {
    if (dialog.open) document.body.append(element("#toast"));
    dialog.close();
  } else {
    update(element("#dialog-title"), [new Text(sheet.title)]);
    if (!dialog.open) dialog.showModal();
  }
}
