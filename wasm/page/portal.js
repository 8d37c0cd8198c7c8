// A SCORM 1.2 session with a school portal such as Moodle or Kolibri.
//
// Pupils share computers, so in a portal the saves belong to the pupil and not
// to the browser. They travel in cmi.suspend_data, as "1;key:base64;key:base64".

import { attempt } from "./attempt.js";
import { DeviceShelf } from "./storage.js";

/** @typedef {import("./storage.js").Shelf} Shelf */

const FORMAT = "1";
const MAX_SUSPEND_DATA = 4096;

/** The keys that go to the portal, the most precious first. */
const CARRIED = ["progress", "settings", "game"];

/** A commit can stall the page, so a game's moves are sent only this often (ms). */
const COMMIT_DELAY = 5000;

/** @implements {Shelf} */
export class Portal {
  /** Returns a session, or null if no portal is around the page. */
  static connect() {
    const api = findAPI(window) ?? findAPI(window.opener) ?? findAPI(attempt(() => top?.opener, null));
    if (!api) return null;
    // After a reload the portal may say that the session is already open. Go on with it.
    attempt(() => api.LMSInitialize(""), null);
    return new Portal(api);
  }

  /** @param {ScormAPI} api */
  constructor(api) {
    this.api = api;
    this.started = performance.now();
    this.timer = 0;
    this.finished = false;

    const pupil = this.read("cmi.core.student_id");
    /** Holds what the portal has no room for. Without a name to file it under, nothing is kept. */
    this.device = pupil ? new DeviceShelf(`pupil ${pupil} ${location.pathname}`) : null;

    const suspended = this.read("cmi.suspend_data", "unreadable");
    const [format, ...entries] = suspended.split(";");
    /** Data that cannot be read, or is from a newer version of the game, is left as it is. */
    this.foreign = suspended !== "" && format !== FORMAT;
    this.carried = new Map(this.foreign ? [] : entries.map((entry) => /** @type {[string, string]} */ (entry.split(":"))));

    if (["", "not attempted"].includes(this.read("cmi.core.lesson_status"))) this.write("cmi.core.lesson_status", "incomplete");
    this.write("cmi.core.exit", "suspend");
    this.commit();
    document.addEventListener("visibilitychange", () => document.hidden && this.commit());
    window.addEventListener("pagehide", ({ persisted }) => (persisted ? this.commit() : this.finish()));
  }

  /** @param {string} key */
  get(key) {
    return this.carried.get(key) ?? attempt(() => this.device?.get(key), null) ?? null;
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  set(key, text) {
    if (!CARRIED.includes(key) || this.foreign) return this.setOnDevice(key, text);
    if (text === null) this.carried.delete(key);
    else this.carried.set(key, text);

    let data = FORMAT;
    const leftOut = [];
    for (const name of CARRIED) {
      const entry = this.carried.has(name) ? `;${name}:${this.carried.get(name)}` : "";
      if (data.length + entry.length > MAX_SUSPEND_DATA) leftOut.push(name);
      else {
        data += entry;
        if (entry || name === key) attempt(() => this.device?.set(name, null), null);
      }
    }
    const accepted = this.write("cmi.suspend_data", data);
    this.commitIn(key === "progress" ? 0 : COMMIT_DELAY);
    for (const name of leftOut) this.setOnDevice(name, this.carried.get(name) ?? null);
    if (!accepted) throw new Error("the portal refused the save");
  }

  /**
   * @param {string} key
   * @param {string | null} text
   */
  setOnDevice(key, text) {
    // Past games and the account are not worth a warning that nothing is being saved.
    if (!CARRIED.includes(key)) {
      this.carried.delete(key);
      if (text !== null) this.carried.set(key, text);
      attempt(() => this.device?.set(key, text), null);
    } else if (this.device) this.device.set(key, text);
    else throw new Error("the portal has no room for the save");
  }

  /**
   * Reports the exercises' result. A score never falls, and a pass stands.
   * @param {number} score from 0 to 100
   * @param {boolean} passed
   */
  report(score, passed) {
    const best = Math.max(Math.min(100, Math.round(score) || 0), Number(this.read("cmi.core.score.raw")) || 0);
    this.write("cmi.core.score.min", "0");
    this.write("cmi.core.score.max", "100");
    this.write("cmi.core.score.raw", String(best));
    if (passed) this.write("cmi.core.lesson_status", "passed"); // Kolibri does not count "completed"
    this.commitIn(0);
  }

  /** @param {number} delay in ms; a commit that is already due is not put off */
  commitIn(delay) {
    if (this.timer && delay > 0) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.commit(), delay);
  }

  commit() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (this.finished) return;
    this.write("cmi.core.session_time", timespan(performance.now() - this.started));
    attempt(() => this.api.LMSCommit(""), null);
  }

  finish() {
    this.commit();
    this.finished = true;
    attempt(() => this.api.LMSFinish(""), null);
  }

  /**
   * @param {string} name
   * @param {string} onFailure
   */
  read(name, onFailure = "") {
    return String(attempt(() => this.api.LMSGetValue(name), onFailure) ?? "");
  }

  /**
   * @param {string} name
   * @param {string} value
   * @returns {boolean} whether the portal took it
   */
  write(name, value) {
    return String(attempt(() => this.api.LMSSetValue(name, value), false)) !== "false";
  }
}

/**
 * Looks for the API in a window and those around it, passing over other sites.
 * @param {Window | null} start
 */
function findAPI(start) {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    const candidate = frame;
    const api = attempt(() => candidate.API && "LMSInitialize" in candidate.API && candidate.API, null);
    if (api) return api;
  }
  return null;
}

/**
 * Writes a duration as SCORM's HHHH:MM:SS.
 * @param {number} ms
 */
function timespan(ms) {
  const seconds = Math.round(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part, i) => String(part).padStart(i === 0 ? 4 : 2, "0")).join(":");
}
