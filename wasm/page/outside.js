// The ways out of the game. A frame may forbid any of them, so each says
// whether it worked.

import { attempt } from "./attempt.js";

/** A sandbox drops prints and downloads without an error. */
const sandboxed = () => self.origin === "null" && location.protocol !== "file:";

/** @param {string} text */
export function copy(text) {
  // The old way comes first: it works over plain HTTP and in frames, and answers at once.
  let copied = false;
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", supply);
  attempt(() => document.execCommand("copy"), null);
  document.removeEventListener("copy", supply);
  if (copied || !navigator.clipboard) return copied;
  navigator.clipboard.writeText(text).catch(() => {});
  return true;
}

/** @param {string} url */
export function open(url) {
  const tab = /^https?:/i.test(url) && attempt(() => window.open(url), null);
  if (tab) attempt(() => (tab.opener = null), null);
  return Boolean(tab);
}

/**
 * Prints a document from a new tab or, if that is blocked, from a hidden frame.
 * @param {string} title
 * @param {string} html
 */
export function print(title, html) {
  if (sandboxed()) return false;
  return attempt(() => {
    const view = /** @type {Window & typeof globalThis} */ (window.open() ?? hiddenFrame());
    // The new page inherits this one's CSP, which may refuse <style> but not a built sheet.
    let css = "";
    const bare = html.replace(/<style[^>]*>([^]*?)<\/style>/gi, (element, rules) => {
      css += rules;
      return view.document.adoptedStyleSheets ? "" : element;
    });
    view.document.write(bare);
    view.document.close();
    view.document.title = title;
    if (view.document.adoptedStyleSheets) {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync(css);
      view.document.adoptedStyleSheets = [sheet];
    }
    setTimeout(() => view.print(), 100); // it blocks, so not from inside the game's frame
    return true;
  }, false);
}

function hiddenFrame() {
  document.getElementById("printer")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printer" });
  document.body.append(frame);
  return frame.contentWindow;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} data
 */
export function save(name, data) {
  if (sandboxed()) return false;
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

export function toggleFullScreen() {
  const change = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  attempt(() => change().catch(() => {}), null);
}
