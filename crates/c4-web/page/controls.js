// From clicks and keys to messages, for every control at once.

import { hasFocus, pressOnBoard } from "./columns.js";
import { element } from "./dom.js";
import { toast } from "./news.js";
import { send } from "./session.js";

/** A tap this soon after the last, and this near it, is the second half of a double tap. */
const DOUBLE_TAP = { ms: 400, pixels: 24 };
/** A button that has only just come up cannot be what an Enter is meant for. */
const REACTION_MS = 400;

let lastTap = { x: 0, y: 0, at: -Infinity };
let main = { action: "", since: 0 };

export function listen() {
  addEventListener("click", ignoreSecondHalf, { capture: true });
  addEventListener("click", click);
  addEventListener("keydown", pressKey);
  addEventListener("change", importFile);
}

/** Notes when the banner's main button has changed. */
export function noteMainButton() {
  const action = mainButton()?.getAttribute("data-action") ?? "";
  if (action !== main.action) main = { action, since: performance.now() };
}

function mainButton() {
  return document.querySelector("#banner .main");
}

/**
 * The second half of a double tap does nothing, whatever has come under the finger by then. Only a
 * control that is there to be pressed over and over takes it.
 * @param {MouseEvent} event
 */
function ignoreSecondHalf(event) {
  const { clientX: x, clientY: y, timeStamp: at, target, detail } = event;
  // A key, a screen reader or a label has made this click.
  if (detail === 0 || target instanceof HTMLInputElement) return;
  const isNear = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP.pixels;
  if (isNear && at - lastTap.at < DOUBLE_TAP.ms) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    const repeats = target instanceof Element && target.closest("[data-repeats]");
    lastTap = { x, y, at: repeats ? -Infinity : at };
  }
}

/** @param {MouseEvent} event */
function click({ target }) {
  if (!(target instanceof Element)) return;
  const copier = target.closest("[data-copied]");
  if (copier) copy(copier);
  else press(target.closest("[data-action]"));
}

/** @param {Element | null} control */
function press(control) {
  if (!control || control.getAttribute("aria-disabled")) return;
  const field = control.closest("dialog, main")?.querySelector("[data-submits]");
  const isText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
  const action = control.getAttribute("data-action") ?? control.getAttribute("data-submits");
  send({ press: { action: Number(action), text: isText ? field.value : "" } });
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const { key, target, repeat } = event;
  if (!(target instanceof Element) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Enter" && target.matches("input[data-submits]")) {
    press(target);
  } else if (repeat && key === "Enter" && target.matches("button:not([data-repeats])")) {
    // A key that is held is a double tap too.
  } else if (target.closest("dialog, input, textarea") || !pressOnScreen(event, target)) {
    return;
  }
  event.preventDefault();
}

/**
 * Says whether the key has done something.
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function pressOnScreen(event, target) {
  const { key, repeat, timeStamp } = event;
  const isAiming = "aim" in element("#board").dataset;
  const isOnBoard = hasFocus() || !target.matches("button, a");
  const shortcut = document.querySelector(`main [aria-keyshortcuts~="${CSS.escape(key)}"]`);
  if (shortcut && !(key.startsWith("Arrow") && isAiming && hasFocus())) {
    if (!repeat || shortcut.hasAttribute("data-repeats")) press(shortcut);
  } else if (key === "Enter" && isOnBoard && mainButton()) {
    if (!repeat && timeStamp - main.since > REACTION_MS) press(mainButton());
  } else {
    return !element("#stage").hidden && pressOnBoard(event, isOnBoard);
  }
  return true;
}

/**
 * `navigator.clipboard` would need HTTPS.
 * @param {Element} button
 */
function copy(button) {
  const field = button.parentElement?.querySelector("input");
  field?.focus();
  field?.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) toast(button.getAttribute("data-copied") ?? "");
}

/** @param {Event} event */
async function importFile({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
  send({ import: { text: await target.files[0].slice(0, Number(target.dataset.limit)).text() } });
  target.value = "";
}
