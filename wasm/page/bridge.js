// Everything that the Go half (wasm/page_js.go) calls. Nothing here may throw.

import { Canvas } from "./canvas.js";
import { listen } from "./input.js";
import { Mirror } from "./mirror.js";
import { forgetLink } from "./options.js";
import { copy, open, print, save, toggleFullScreen } from "./outside.js";
import { Portal } from "./portal.js";
import { dial } from "./socket.js";
import { createSpeaker } from "./speaker.js";
import { DeviceShelf, Saves } from "./storage.js";

/**
 * @param {import("./options.js").Options} options
 * @param {() => void} onShown called once the first scene is in the page
 */
export function createBridge(options, onShown) {
  const portal = options.host === "portal" ? Portal.connect() : null;
  const saves = new Saves(portal ?? new DeviceShelf(options.slot));
  const mirror = new Mirror();
  const canvas = new Canvas(() => saves.lasting);
  const takeEvents = listen(mirror);
  let shown = false;

  return {
    options,
    takeEvents,
    startDrawing: () => canvas.start(),
    viewport: () => canvas.viewport(),

    /** @param {string} reason */
    drawingFailed(reason) {
      console.warn("Igisoro cannot draw here:", reason);
    },

    /** @param {() => void} tick */
    startPlain(tick) {
      canvas.abandon();
      setInterval(tick, 1000 / 60);
    },

    /** @param {string} json */
    patch(json) {
      if (!shown) {
        shown = true;
        forgetLink();
        onShown();
      }
      mirror.apply(JSON.parse(json));
    },

    /** @param {string} text */
    announce: (text) => mirror.announce(text),

    /** @param {string} key */
    load: (key) => saves.load(key),

    /**
     * @param {string} key
     * @param {Uint8Array | null} data
     */
    store: (key, data) => saves.store(key, data),

    /**
     * @param {string} type
     * @param {Record<string, string | number | boolean>} detail
     */
    report(type, detail) {
      if (type === "progress") portal?.report(Number(detail.score), Boolean(detail.passed));
      // The page around the game can be any site, and reports hold nothing private.
      parent.postMessage({ source: "igisoro", version: 1, type, detail }, "*");
    },

    play: createSpeaker(),
    dial,
    copy,
    open,
    print,
    save,
    toggleFullScreen,
  };
}
