// The window's own sounds. A browser lets them play only after a tap, so they are fetched then.

import { home } from "./dom.js";
import { recall, remember } from "./memory.js";

const SHORT = ["place", "blank", "feedback", "refusal", "chirp-1"];
// These are large, and can wait until a peg has been placed.
const ENDINGS = ["win", "loss"];
const VOLUME = 0.5;

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
let muted = recall("muted") === "true";

export function isMuted() {
  return muted;
}

export function toggleMute() {
  muted = !muted;
  remember("muted", String(muted));
}

/** On each tap, since a locked screen suspends the sound. */
export function wakeSound() {
  const Context = window.AudioContext || /** @type {any} */ (window).webkitAudioContext;
  if (!Context || muted) return;
  const context = audio || (audio = new Context());
  context.resume().catch(() => {});
  SHORT.forEach((name) => load(context, name));
}

/** @type {Set<string>} */
const loading = new Set();

/** @param {AudioContext} context @param {string} name */
async function load(context, name) {
  if (loading.has(name)) return;
  loading.add(name);
  try {
    const bytes = await (await fetch(`${home}sounds/${name}.wav`)).arrayBuffer();
    // Old Safari has only the form with a callback.
    await context.decodeAudioData(bytes, (buffer) => buffers.set(name, buffer));
  } catch (_offline) {
    loading.delete(name);
  }
}

/** @param {string} name */
export function play(name) {
  const buffer = buffers.get(name === "chirp" ? "chirp-1" : name);
  if (!audio || !buffer || muted) return;
  for (const ending of ENDINGS) load(audio, ending);
  const [source, volume] = [audio.createBufferSource(), audio.createGain()];
  source.buffer = buffer;
  volume.gain.value = VOLUME;
  source.connect(volume);
  volume.connect(audio.destination);
  source.start();
}
