// Takes screenshots of the web game. Run "make quick" first.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { control, loaded, visit } from "./browser.js";
import { startServer, withEndings } from "./servers.js";

const USAGE = `Usage: node wasm/e2e/screenshot.js [--size 360x640] [--scale 1] [--query lang=fr] [--plain] [--motion] STEP...

Steps run in order:
  FILE.png         take a screenshot
  NAME             click the control with this accessible name; "Pit 9*" matches a beginning
  type:NAME=TEXT   fill a text box
  key:KEY          press a key
  size:WxH         resize the window
  wait:MS          wait
  tree             print the accessibility tree`;

const { values: flags, positionals: steps } = parseArgs({
  allowPositionals: true,
  options: {
    size: { type: "string", default: "360x640" },
    scale: { type: "string", default: "1" },
    query: { type: "string", default: "" },
    plain: { type: "boolean" },
    motion: { type: "boolean" },
    help: { type: "boolean" },
  },
});

function size(text) {
  const [width, height] = text.split("x").map(Number);
  return { width, height };
}

async function take(page, step) {
  const [, verb, rest] = /^(?:(type|key|size|wait):)?(.*)$/s.exec(step);
  if (verb === "type") return page.getByLabel(rest.split("=")[0], { exact: true }).fill(rest.replace(/^.*?=/, ""));
  if (verb === "key") return page.keyboard.press(rest);
  if (verb === "size") return page.setViewportSize(size(rest));
  if (verb === "wait") return sleep(Number(rest));
  await sleep(step.endsWith(".png") ? 600 : 100); // let the scene settle
  if (step === "tree") return console.log(await page.locator("main").ariaSnapshot());
  if (step.endsWith(".png")) return page.screenshot({ path: step });
  const name = step.endsWith("*") ? new RegExp(`^${step.slice(0, -1).replace(/\W/g, "\\$&")}`) : step;
  return control(page, name).click({ timeout: 15_000 });
}

async function main(run) {
  const { url } = await startServer(run);
  const page = await visit(run, `${url}/?${flags.query}`, {
    viewport: size(flags.size),
    deviceScaleFactor: Number(flags.scale),
    reducedMotion: flags.motion ? "no-preference" : "reduce",
    plain: flags.plain,
  });
  page.on("console", (message) => message.type() === "log" && console.log(message.text()));
  try {
    await loaded(page);
    for (const step of steps) await take(page, step);
  } catch (error) {
    console.error(`${error.message}\nOn screen:\n${await page.locator("main").ariaSnapshot()}`);
    process.exitCode = 1;
  }
}

if (flags.help || steps.length === 0) console.log(USAGE);
else await withEndings(main);
