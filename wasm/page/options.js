// How the page was asked to start. docs/embedding.md lists the options.

import { attempt } from "./attempt.js";

/** Parameters that say how the game is set up. All others belong to a link. */
const OPTIONS = ["lang", "scene", "level", "online", "server", "sound", "slot"];

/** Link parameters that start something, which a reload must not start again. */
const ONE_SHOT = ["invite", "game", "position"];

/** @typedef {ReturnType<typeof readOptions>} Options */

export function readOptions() {
  const parameters = new Map([...new URLSearchParams(location.search), ...new URLSearchParams(location.hash.slice(1))]);
  /** @param {string} name */
  const word = (name) => (parameters.get(name) ?? "").trim().toLowerCase();

  /** "server" (igisoro-server), "portal" (the SCORM zip) or "static". */
  const host = document.documentElement.dataset.host;
  const configured = document.querySelector("meta[name=igisoro-server]")?.getAttribute("content");
  const usual = webAddress(configured || (host === "server" ? new URL(".", location.href).href : ""));
  const server = webAddress(parameters.get("server") ?? "") || usual;

  return {
    host,
    language: word("lang"),
    languages: [...(navigator.languages ?? [navigator.language])],
    scene: word("scene"),
    level: word("level"),
    sound: onOrOff(word("sound")),
    offline: !server || onOrOff(word("online")) === "off",
    server,
    slot: word("slot") || frameNumber(),
    link: [...parameters].filter(([name]) => !OPTIONS.includes(name)),
    page: pageForLinks(host, server, usual),
    canFullScreen: Boolean(document.fullscreenEnabled),
  };
}

/** Takes the one-shot parameters out of the address. */
export function forgetLink() {
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  for (const name of ONE_SHOT) {
    if (address.searchParams.has(name)) address.searchParams.delete(name);
    if (fragment.has(name)) {
      fragment.delete(name);
      address.hash = fragment.toString();
    }
  }
  if (address.href !== location.href) attempt(() => history.replaceState(history.state, "", address), null);
}

/**
 * Returns the address that another person can open: this page if it plays on
 * the same server without being told to, and otherwise the server's own.
 * @param {string | undefined} host
 * @param {string} server
 * @param {string} usual
 */
function pageForLinks(host, server, usual) {
  const shareable = host !== "portal" && location.protocol.startsWith("http");
  if (shareable && server === usual) return location.href.replace(/[?#].*/, "");
  return server && `${server}/`;
}

/** @param {string} word */
function onOrOff(word) {
  if (["on", "true", "yes", "1"].includes(word)) return "on";
  return ["off", "false", "no", "0"].includes(word) ? "off" : "";
}

/**
 * Returns an http(s) address without a final slash, or "" if text is not one.
 * @param {string} text which may lack its scheme
 */
function webAddress(text) {
  const scheme = location.protocol === "https:" ? "https://" : "http://";
  const whole = text.includes("://") ? text.trim().replace(/^ws/i, "http") : scheme + text.trim();
  const address = attempt(() => new URL(whole), null);
  return address?.protocol.startsWith("http") ? address.origin + address.pathname.replace(/\/*(index\.html)?$/, "") : "";
}

/** Tells plain iframes on one page apart: "" for the first, then "2", "3"… */
function frameNumber() {
  for (let i = 1; i < parent.length; i++) if (parent[i] === window) return String(i + 1);
  return "";
}
