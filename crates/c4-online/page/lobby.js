// Rooms, before a seat is taken: who waits in this one, and a name for a new one.

/** @import { Lobby } from "./protocol.d.ts" */

/** @returns {Promise<Lobby | null>} Nothing if the server does not answer. */
export async function fetchLobby() {
  const room = `${location.origin}${location.pathname.replace(/\/$/, "")}`;
  try {
    const response = await fetch(`${room}/_c4/lobby.json`, { signal: AbortSignal.timeout(8000) });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

/** A name that nobody could guess. */
export function newRoomName() {
  const letters = "abcdefghijkmnpqrstuvwxyz23456789";
  const random = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(random, (byte) => letters[byte % letters.length]).join("");
}
