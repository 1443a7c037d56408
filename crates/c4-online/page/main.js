// Chooses the screen: the front page, or a seat in the room that the address names.

import { setUpDialogs } from "./dialogs.js";
import { showFront } from "./front.js";
import { fetchLobby, newRoomName } from "./lobby.js";
import { play } from "./play.js";
import { setUpSettings } from "./settings.js";
import { seat } from "./storage.js";

/**
 * The seat that another tab has had here, which may be closed by now. If someone is waiting in
 * the room, this tab has come to play them instead.
 * @returns {Promise<string | null>}
 */
async function inheritedSeat() {
  const token = seat.ofBrowser();
  return token && !(await fetchLobby())?.waiting ? token : null;
}

setUpDialogs();
setUpSettings();
const token = seat.ofTab() ?? (await inheritedSeat());
const isFront = !token && location.pathname.endsWith("/");
if (isFront && new URLSearchParams(location.search).has("computer")) {
  // The front page's own room is everybody's, so such a game gets another.
  location.replace(newRoomName() + location.search);
} else if (isFront) {
  showFront(() => play(null));
} else {
  play(token);
}
