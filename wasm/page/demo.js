// The demo page: writes the snippets for the chosen options, and shows the events.

import { find } from "./loader.js";
import { copy } from "./outside.js";

const game = find("igisoro-game");
const choices = [...document.querySelectorAll("select")];

function show() {
  const chosen = choices.filter(({ value }) => value).map(({ name, value }) => [name, value]);
  const address = new URL("index.html", location.href);
  address.search = new URLSearchParams(chosen).toString();
  find("#frame-snippet").textContent =
    `<iframe src="${address.href.replace(/&/g, "&amp;")}" title="Igisoro" width="100%" height="600" ` +
    `allow="fullscreen; autoplay; clipboard-write" style="border: 0"></iframe>`;
  find("#element-snippet").textContent =
    `<script src="${new URL("embed.js", location.href).href}"></script>\n` +
    `<igisoro-game${chosen.map(([name, value]) => ` ${name}="${value}"`).join("")}></igisoro-game>`;
  for (const { name, value } of choices) {
    if (value) game.setAttribute(name, value);
    else game.removeAttribute(name);
  }
}

find("#options").addEventListener("change", show);
show();

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    const snippet = /** @type {HTMLTextAreaElement} */ (button.previousElementSibling);
    snippet.select();
    find("#copied").textContent = copy(snippet.value) ? "Copied." : "Press Ctrl+C to copy the selected text.";
  });
}

for (const kind of ["ready", "move", "gameover", "progress"]) {
  game.addEventListener(`igisoro-${kind}`, (event) => {
    find("#events").prepend(`${event.type} ${JSON.stringify(/** @type {CustomEvent} */ (event).detail)}\n`);
  });
}
