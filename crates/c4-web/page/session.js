// The page's end of the worker. It is loaded by itself, so that the worker starts at once.

/** @import { Config, Frame, Message } from "./frame.d.ts" */

/** @type {Config} */
const config = {
  url: location.href,
  server: document.querySelector("meta[name=c4-server]")?.getAttribute("content") ?? "",
  offsetMinutes: -new Date().getTimezoneOffset(),
  hasTouch: matchMedia("(pointer: coarse)").matches,
};
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** A URL that lives until the next message. `worker.js` says why. */
let bell = "";

/** @param {{ config: Config } | { message: Message }} letter */
function post(letter) {
  const old = bell;
  bell = URL.createObjectURL(new Blob());
  worker.postMessage({ ...letter, bell });
  URL.revokeObjectURL(old);
}

/** @param {Message} message */
export function send(message) {
  post({ message });
}

const failure = new Promise((resolve) => worker.addEventListener("error", resolve));

/**
 * Opens the session.
 * @param {(frame: Frame, sound: Float32Array<ArrayBuffer>) => void} show
 * @param {() => void} fail
 */
export function start(show, fail) {
  worker.addEventListener("message", ({ data }) => show(JSON.parse(data.frame), data.sound));
  failure.then(fail);
  post({ config });
}
