// What is on screen until the game is: progress, or what went wrong.

/**
 * Returns an element that index.html is known to have.
 * @param {string} selector
 */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export class Loader {
  /** @param {string[]} tags language tags, best first */
  constructor(tags) {
    const codes = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
    const language = codes.find((code) => Object.keys(BUILD.texts).includes(code)) ?? "en";
    document.documentElement.lang = language;
    this.texts = BUILD.texts[language];
    this.bar = /** @type {HTMLProgressElement} */ (find("#loader progress"));
    this.say("loading");
  }

  /** @param {number} part of the download that has arrived, from 0 to 1 */
  progress(part) {
    this.bar.value = Math.floor(100 * part);
    if (part >= 1) this.say("starting");
  }

  finish() {
    document.body.classList.add("playing");
  }

  /**
   * @param {"old" | "download" | "crash"} problem
   * @param {unknown} detail for whoever is asked to help
   */
  fail(problem, detail) {
    document.body.classList.remove("playing");
    this.bar.hidden = true;
    this.say(problem);
    Object.assign(find("#detail"), { hidden: false, lang: "en", textContent: String(detail) });
    const retry = Object.assign(find("#loader button"), { hidden: false, textContent: this.texts.retry });
    retry.addEventListener("click", () => location.reload());
  }

  /** @param {string} key */
  say(key) {
    find("#status").textContent = this.texts[key];
  }
}
