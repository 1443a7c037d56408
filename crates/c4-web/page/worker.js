// Runs the session and the engine, which are WebAssembly, off the page's thread.
//
// A worker takes no message while it computes, and a static host allows it no shared memory. But it
// can ask whether a blob's URL still lives. So each message brings such a URL, which the page
// revokes with the next, and a search that finds it gone gives way.

/** @import { Config, Message } from "./frame.d.ts" */

import init, { Mirror, Tab } from "./c4.js";
import { Database } from "./database.js";

/** How often a search looks whether the page is waiting. */
const GLANCE_MS = 20;

/** @type {Message[]} */
const inbox = [];
/** @type {Set<string>} */
const fetching = new Set();
/** @type {Config | null} */
let config = null;
/** @type {Tab | null} */
let tab = null;
let bell = "";
let nextGlance = 0;
let isRunning = false;
let timer = 0;

const ready = Promise.all([load(), Database.open(() => inbox.push("storageFailed"))]).then(
  ([, database]) => ({ database, mirror: new Mirror() }),
);

// The module calls these.
Object.assign(globalThis, {
  isPageWaiting() {
    if (performance.now() < nextGlance) return false;
    nextGlance = performance.now() + GLANCE_MS;
    const request = new XMLHttpRequest();
    try {
      request.open("GET", bell, false);
      request.send();
      return false;
    } catch {
      return true;
    }
  },
  /**
   * @param {string} frame
   * @param {Float32Array} sound
   */
  showFrame: (frame, sound) => postMessage({ frame, sound }),
});

addEventListener("message", ({ data }) => {
  bell = data.bell;
  if (data.config) config = data.config;
  else inbox.push(data.message);
  wake();
});

/** A static host cannot be relied on to compress the module, so it comes compressed. */
async function load() {
  const { body } = await fetch(new URL("c4.gzip", import.meta.url));
  const stream = body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  await init({ module_or_path: new Response(stream, { headers }) });
}

/** After an error the worker stays asleep, and the page says so. */
function wake() {
  if (isRunning) return;
  isRunning = true;
  clearTimeout(timer);
  run().catch(reportError);
}

/** Takes the messages, shows the result and thinks, until there is nothing to do but wait. */
async function run() {
  const { database, mirror } = await ready;
  let current;
  do {
    current = await database.exchange(mirror, () => takeMessages(mirror));
    current.show();
    for (const name of current.missing()) fetchData(current, name);
    nextGlance = performance.now() + GLANCE_MS;
  } while (inbox.length > 0 || current.think());
  const due = current.due();
  if (due !== undefined) timer = setTimeout(wake, 1000 * due - performance.now() + 1);
  isRunning = false;
}

/** @param {Mirror} mirror */
function takeMessages(mirror) {
  tab ??= new Tab(JSON.stringify(config), mirror);
  // The clocks are brought up to date before a move is made, and set afresh after it.
  tab.tick(performance.now() / 1000);
  for (const message of inbox.splice(0)) tab.handle(JSON.stringify(message));
  tab.tick(performance.now() / 1000);
  return tab;
}

/**
 * @param {Tab} current
 * @param {string} name
 */
async function fetchData(current, name) {
  if (fetching.has(name)) return;
  fetching.add(name);
  const bytes = await fetch(new URL(name, import.meta.url))
    .then(async (response) => (response.ok ? new Uint8Array(await response.arrayBuffer()) : null))
    .catch(() => null);
  fetching.delete(name);
  current.supply(name, bytes);
  wake();
}
