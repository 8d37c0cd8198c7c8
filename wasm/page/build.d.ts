/** The names that the builder gives the game's three forms. See download.js. */
type Forms = Record<"wasm" | "gzip" | "scripts", string[]>;

/** What the builder (wasm/internal/build) writes into the scripts. */
declare const BUILD: {
  forms: Forms;
  wasmSize: number;
  gzipSize: number;
  /** The page's own words, by language and then by key. */
  texts: Record<string, Record<string, string>>;
};

/** What the builder writes into the service worker. */
declare const OFFLINE: { version: string; shell: string[]; forms: Forms };

/** The Go toolchain's wasm_exec.js. */
declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The part of the SCORM 1.2 run-time API that the game uses. */
interface ScormAPI {
  LMSInitialize(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
  LMSCommit(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
}

interface Window {
  API?: ScormAPI;
  igisoroBridge: object;
  igisoroPart(index: number, base64: string): void;
}
