// Chooses the screen: the front page, or a seat in the room that the address names.

import { setUpDialogs } from "./dialogs.js";
import { showFront } from "./front.js";
import { newRoomName } from "./lobby.js";
import { play } from "./play.js";
import { setUpSettings } from "./settings.js";
import { seat } from "./storage.js";

setUpDialogs();
setUpSettings();
// Another tab's seat is this player's too: their own invitation must not take the friend's.
const token = seat.ofTab() ?? seat.ofBrowser();
const isFront = !token && location.pathname.endsWith("/");
if (isFront && new URLSearchParams(location.search).has("computer")) {
  // The front page's own room is everybody's, so such a game gets another.
  location.replace(newRoomName() + location.search);
} else if (isFront) {
  showFront(() => play(null));
} else {
  play(token);
}
