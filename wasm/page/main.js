// Starts the game: reads the options, downloads the program and runs it.

import "wasm_exec";
import { createBridge } from "./bridge.js";
import { download } from "./download.js";
import { Loader } from "./loader.js";
import { keepForOffline } from "./offline.js";
import { readOptions } from "./options.js";

async function main() {
  const options = readOptions();
  const loader = new Loader([options.language, ...options.languages]);
  if (typeof WebAssembly !== "object") return loader.fail("old", "WebAssembly is missing or turned off");

  let game;
  try {
    game = await download(options.host === "server", (part) => loader.progress(part));
  } catch (error) {
    return loader.fail(error instanceof WebAssembly.CompileError || error instanceof EvalError ? "old" : "download", error);
  }

  const { form } = game;
  window.igisoroBridge = createBridge(options, () => {
    loader.finish();
    if (options.host !== "portal") keepForOffline(form);
  });
  try {
    const go = new Go();
    go.env = { GOGC: "300" }; // the heap is small, and each collection delays a frame
    await go.run(await WebAssembly.instantiate(game.module, go.importObject));
    loader.fail("crash", "the program ended");
  } catch (error) {
    loader.fail("crash", error);
  }
}

void main();
