// The dialogs: each closes with the value of the button that answers it.

import { copy, element, find } from "./dom.js";

export function setUpDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    for (const button of dialog.querySelectorAll("button")) {
      button.addEventListener("click", () => dialog.close(button.value));
    }
  }
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} verb
 * @param {string} consequence
 * @returns {Promise<boolean>}
 */
export function confirmed(verb, consequence) {
  const dialog = find("#question", HTMLDialogElement);
  element("#question-title").textContent = `${verb} this game?`;
  element("#question-detail").textContent = consequence;
  element("#question-yes").textContent = verb;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/** Closes the question unanswered. */
export function withdrawQuestion() {
  find("#question", HTMLDialogElement).close();
}

/**
 * Copies the moves, and shows them with what they are good for.
 * @param {string} moves
 */
export function showRecord(moves) {
  const field = find("#record-text", HTMLTextAreaElement);
  field.value = moves;
  find("#record", HTMLDialogElement).showModal();
  element("#record-title").textContent = copy(field) ? "Moves copied" : "Copy these moves";
}
