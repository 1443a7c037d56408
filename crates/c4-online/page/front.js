// The front page: whoever waits in this room, and a new game with a friend or the computer.

/** @import { Lobby } from "./protocol.d.ts" */

import { element, find, setText } from "./dom.js";
import { fetchLobby } from "./lobby.js";
import { offerNewGame } from "./new-game.js";
import { afterSettings } from "./settings.js";
import { preferences } from "./storage.js";
import { describeRules } from "./words.js";

const REFRESH_MS = 3000;

/** @param {() => void} join Takes the free seat of this room. */
export function showFront(join) {
  const front = element("#front");
  const nameField = find("#front-name", HTMLInputElement);
  nameField.value = preferences.name.get();
  nameField.addEventListener("input", () => preferences.name.set(nameField.value.trim()));
  afterSettings((name) => {
    nameField.value = name;
  });
  element("#join").addEventListener("click", () => {
    front.hidden = true;
    join();
  });

  async function refresh() {
    if (front.hidden) return;
    const lobby = await fetchLobby();
    element("#unreachable").hidden = lobby !== null;
    showHost(lobby?.waiting ?? null);
    if (lobby && element("#new-game").hidden) offerNewGame(lobby);
    setTimeout(refresh, REFRESH_MS);
  }
  front.hidden = false;
  refresh();
}

/** @param {Lobby["waiting"]} host */
function showHost(host) {
  element("#host").hidden = !host;
  element("#start").classList.toggle("accent", !host);
  if (!host) return;
  setText(element("#host-name"), `${host.name ?? "Someone"} is waiting to play`);
  setText(element("#host-rules"), describeRules(host));
}
