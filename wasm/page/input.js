// Turns what the user does in the mirror into the events of scenes/host/event.go.

const KIND = { key: 1, activate: 16, focus: 17, hover: 18, press: 19, edit: 20, slide: 21, scroll: 22 };

/** Keys that would otherwise scroll the page around the game. */
const MOVING_KEYS = /^(Arrow|Home$|End$|Page)/;

/**
 * @typedef {object} GameEvent
 * @property {number} kind
 * @property {string} [id]
 * @property {string} [text]
 * @property {number} [y]
 * @property {number} [number]
 * @property {boolean} [shift]
 * @property {boolean} [control]
 * @property {boolean} [keyboard]
 */

/** @typedef {(event: GameEvent) => void} Send */
/** @typedef {import("./mirror.js").Mirror} Mirror */

/**
 * Starts listening. Events wait in a queue, so none is lost to a slow frame.
 * @param {Mirror} mirror
 * @returns {() => GameEvent[] | null} a function that empties the queue
 */
export function listen(mirror) {
  /** @type {GameEvent[]} */
  const queue = [];
  /** @type {Send} */
  const send = (event) => void queue.push({ id: "", text: "", y: 0, number: 0, ...event });
  listenToPointers(mirror, send);
  listenToKeys(mirror, send);
  listenToValues(mirror, send);
  return () => (queue.length > 0 ? queue.splice(0) : null);
}

/**
 * @param {Mirror} mirror
 * @param {Send} send
 */
function listenToPointers(mirror, send) {
  const { root } = mirror;
  /** @param {Event} event */
  const pointedAt = ({ target }) =>
    (target instanceof Element && target.matches("button, input, textarea") && mirror.controlOf(target)?.node.id) || "";

  root.addEventListener("click", (event) => {
    const kind = mirror.controlOf(event.target)?.kind;
    if (kind !== "field" && kind !== "slider") send({ kind: KIND.activate, id: pointedAt(event) });
  });
  root.addEventListener("pointerdown", (event) => {
    if (event.button === 0) send({ kind: KIND.press, id: pointedAt(event) });
  });
  for (const type of ["pointerup", "pointercancel"]) window.addEventListener(type, () => send({ kind: KIND.press }));
  root.addEventListener("pointerover", (event) => {
    if (event.pointerType !== "touch") send({ kind: KIND.hover, id: pointedAt(event) });
  });
  root.addEventListener("pointerleave", () => send({ kind: KIND.hover }));
}

/**
 * @param {Mirror} mirror
 * @param {Send} send
 */
function listenToKeys(mirror, send) {
  let keyboard = false;
  window.addEventListener("pointerdown", () => (keyboard = false), true);
  mirror.root.addEventListener("focusin", ({ target }) => {
    // Tab from the page around the game is a key that this page never sees.
    const tabbedIn = target instanceof Element && parent !== window && target.matches("button:focus-visible");
    send({ kind: KIND.focus, id: mirror.controlOf(target)?.node.id ?? "", keyboard: keyboard || tabbedIn });
  });
  mirror.root.addEventListener("focusout", ({ target, relatedTarget }) => {
    // Wait to tell leaving the game from a control that the game has removed.
    queueMicrotask(() => {
      if (!relatedTarget && target instanceof Element && target.isConnected && !mirror.root.matches(":focus-within")) {
        send({ kind: KIND.focus });
      }
    });
  });

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    // Autofill sends events with no key, and Alt belongs to the browser.
    if (!key || event.isComposing || event.altKey || ["Shift", "Control", "Meta"].includes(key)) return;
    keyboard = true;
    const control = mirror.controlOf(event.target);
    const moving = MOVING_KEYS.test(key);
    if (control?.kind === "field" && key !== "Escape") {
      if (key === "Enter" && event.target instanceof HTMLInputElement) send({ kind: KIND.activate, id: control.node.id });
      return;
    }
    if (moving && (control?.kind === "slider" || control?.kind === "scroll")) return;
    if (key === "Enter" && event.repeat) event.preventDefault(); // it would run through several scenes
    if (key === "Tab" || key === "Enter" || key === " ") return;
    if (moving) event.preventDefault();
    send({ kind: KIND.key, text: key, shift: event.shiftKey, control: event.ctrlKey || event.metaKey });
  });
}

/**
 * @param {Mirror} mirror
 * @param {Send} send
 */
function listenToValues(mirror, send) {
  mirror.root.addEventListener("input", ({ target }) => {
    const control = mirror.controlOf(target);
    const { value } = /** @type {HTMLInputElement} */ (target);
    if (control?.kind === "field") send({ kind: KIND.edit, id: control.node.id, text: value });
    if (control?.kind === "slider") send({ kind: KIND.slide, id: control.node.id, number: Number(value) });
  });
  /** @param {Event} event */
  const scrolled = ({ target }) => {
    const control = mirror.controlOf(target);
    if (control?.kind !== "scroll") return;
    control.scrolled = control.element.scrollTop;
    send({ kind: KIND.scroll, id: control.node.id, y: control.scrolled });
  };
  mirror.root.addEventListener("scroll", scrolled, true);
}
