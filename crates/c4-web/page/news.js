// What passes: a toast, a sound, and what a screen reader is told.

import { element, html } from "./dom.js";

/** The rate of the worker's sounds. */
const SAMPLE_RATE = 48000;
const KEPT_ANNOUNCEMENTS = 20;

const box = element("#toast");
let timer = 0;
/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page sound only once it has been touched.
for (const type of ["click", "keydown"]) {
  addEventListener(type, wakeAudio, { capture: true });
}

function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume();
}

/**
 * Shows `text` for as long as it takes to read.
 * @param {string} text
 */
export function toast(text) {
  // Whatever is outside an open dialog lies under it, and is not read out.
  (document.querySelector("dialog[open]") ?? document.body).append(box);
  box.replaceChildren(html("p", {}, text));
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), 2000 + 60 * text.length);
}

/**
 * Each sentence is a new element, so that one that is said twice is read twice.
 * @param {string[]} sentences
 */
export function announce(sentences) {
  const log = element("#announcements");
  log.append(...sentences.map((text) => html("p", {}, text)));
  while (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} delayMs
 */
export function play(samples, delayMs) {
  if (audio?.state !== "running" || samples.length === 0) return;
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(audio.currentTime + delayMs / 1000);
}
