// Shows each frame that the worker sends, and does for it what only a page can.

/** @import { Frame, Order } from "./frame.d.ts" */

import { timeToLand } from "./board.js";
import { refuse } from "./columns.js";
import { Connection } from "./connection.js";
import { listen, noteMainButton } from "./controls.js";
import { element, find } from "./dom.js";
import { announce, play, toast } from "./news.js";
import { showDialog, showScreen } from "./screen.js";
import { send, start } from "./session.js";

const LOBBY_MS = 3000;

/** The site's folder. */
const base = new URL(".", location.href);
/** @type {Connection | null} */
let connection = null;
/** @type {string | null} */
let lobby = null;
/** The address of the last frame. */
let shown = "";

listen();
addEventListener("popstate", () => {
  shown = "";
  send({ open: { url: location.href } });
});
element("#home").addEventListener("click", (event) => {
  event.preventDefault();
  if (location.href !== base.href) history.pushState(null, "", base);
  dispatchEvent(new Event("popstate"));
});
document.addEventListener("visibilitychange", () => send({ visible: !document.hidden }));
setInterval(askLobby, LOBBY_MS);
start(show, () => {
  element("#broken").hidden = false;
});

/**
 * @param {Frame} frame
 * @param {Float32Array<ArrayBuffer>} sound
 */
function show(frame, sound) {
  if (!("started" in document.body.dataset)) settleIn();
  document.documentElement.dataset.theme = frame.theme ?? "";
  showScreen(frame.screen);
  showDialog(frame.dialog);
  showAddress(frame);
  noteMainButton();
  if (frame.toasts.length > 0) toast(frame.toasts.join(". "));
  if (frame.isRefusal) refuse();
  announce(frame.announcements);
  play(sound, frame.isRefusal ? 0 : timeToLand());
  frame.orders.forEach(obey);
  if (frame.lobby !== lobby) {
    lobby = frame.lobby;
    askLobby();
  }
}

/** @param {Frame} frame */
function showAddress({ url, hasMovedOn }) {
  if (hasMovedOn) {
    history.pushState(null, "", new URL(url, base));
    scrollTo(0, 0);
    find("h1", HTMLHeadingElement).focus({ preventScroll: true });
  } else if (url !== shown) {
    history.replaceState(null, "", new URL(url, base));
  }
  shown = url;
}

/** Once there is a game to play, the rest of the site is fetched for use with no network. */
function settleIn() {
  document.body.dataset.started = "";
  // Both need HTTPS or localhost.
  if (!isSecureContext) return;
  navigator.serviceWorker?.register(new URL("service-worker.js", base)).catch(console.warn);
  addEventListener("click", () => navigator.storage.persist().catch(console.warn), { once: true });
}

/** @param {Order} order */
function obey(order) {
  if (order.type === "connect") {
    connection?.abandon();
    const { number, url, protocols } = order;
    connection = new Connection(url, protocols, (news) => send({ socket: { number, news } }));
  } else if (order.type === "send") {
    connection?.send(order.message);
  } else if (order.type === "leave") {
    connection?.leave();
  } else {
    const href = URL.createObjectURL(new Blob([order.text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: order.name }).click();
  }
}

async function askLobby() {
  if (!lobby || document.hidden) return;
  const asking = fetch(new URL(lobby, base)).then((response) => response.json());
  send({ lobby: await asking.catch(() => ({})) });
}
