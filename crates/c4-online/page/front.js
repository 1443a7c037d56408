// The front page: whoever is in this room, and a new game with a friend or the computer.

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
    showHost(lobby);
    if (lobby && element("#new-game").hidden) offerNewGame(lobby);
    setTimeout(refresh, REFRESH_MS);
  }
  front.hidden = false;
  refresh();
}

/** @param {Lobby | null} lobby */
function showHost(lobby) {
  const words = lobby && describeRoom(lobby);
  element("#host").hidden = !words;
  element("#join").hidden = !lobby?.waiting;
  element("#start").classList.toggle("accent", !lobby?.waiting);
  if (!words) return;
  setText(element("#host-name"), words.headline);
  setText(element("#host-detail"), words.detail);
}

/** @param {Lobby} lobby */
function describeRoom({ waiting, playing }) {
  if (waiting) {
    const headline = `${waiting.name ?? "Someone"} is waiting to play`;
    return { headline, detail: describeRules(waiting) };
  }
  if (!playing) return null;
  const [one, other] = playing.filter((name) => name !== null);
  if (playing.length < 2) {
    const headline = `${one ?? "Someone"} is here, but their opponent has left`;
    return { headline, detail: "That seat stays taken. Ask them to host again." };
  }
  const headline = `${one ?? "Someone"} is playing ${other ?? "a game"}`;
  return { headline, detail: "Both seats are taken. You can start another game below." };
}
