// Sound through WebAudio. Where there is none, the game is silent.

import { attempt } from "./attempt.js";

/** @returns {(samples: Uint8Array<ArrayBuffer>, rate: number) => void} plays 32-bit float samples */
export function createSpeaker() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {WeakMap<Uint8Array, AudioBuffer>} */
  const clips = new WeakMap();

  // A browser lets sound start only from something that the user does.
  const wake = () => {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const type of ["click", "keydown"]) {
    window.addEventListener(type, () => navigator.userActivation?.isActive !== false && attempt(wake, null), true);
  }

  return (samples, rate) =>
    attempt(() => {
      if (context?.state !== "running") return;
      let buffer = clips.get(samples);
      if (!buffer) {
        buffer = context.createBuffer(1, samples.length / 4, rate);
        buffer.getChannelData(0).set(new Float32Array(samples.buffer));
        clips.set(samples, buffer);
      }
      const source = Object.assign(context.createBufferSource(), { buffer });
      source.connect(context.destination);
      source.start();
    }, undefined);
}
