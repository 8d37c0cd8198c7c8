// The game as an installed app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, loaded, until, visit } from "./browser.js";
import { board, playFirstMove } from "./game.js";
import { serveFiles, startServer, webFiles } from "./servers.js";

const stored = (page) => until(() => page.evaluate("Boolean(navigator.serviceWorker.controller)"));

test("after one visit to our server it is installable, and plays with the server gone", async (t) => {
  const server = await startServer(t);
  const page = await visit(t, server.url, { plain: true });
  await stored(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  await server.stop();
  await devtools.send("Network.clearBrowserCache");
  await page.goto(`${server.url}/?scene=friend`);
  await playFirstMove(page);
});

test("an update keeps the game in progress, and half an update changes nothing", async (t) => {
  const files = webFiles("/game/");
  const host = await serveFiles(t, files);
  const page = await visit(t, `${host.url}/game/`, { plain: true });
  await click(page, "A friend, same screen");
  await playFirstMove(page);
  const before = await board(page);
  await stored(page);
  const [firstCache] = await page.evaluate("caches.keys()");

  // The next version differs in its script, which is not on the server yet.
  const [script] = /page\.\w+\.js/.exec(files["/game/index.html"]);
  const renamed = (path) => String(files[path]).replace(script, "page.0123456789.js");
  files["/game/worker.js"] = renamed("/game/worker.js").replace(firstCache.split(" ").pop(), "next");
  const update = `navigator.serviceWorker.ready.then((registration) => registration.update()).then(({ installing: worker }) =>
    new Promise((resolve) => (worker.onstatechange = () => /redundant|activated/.test(worker.state) && resolve(worker.state))))`;
  assert.equal(await page.evaluate(update), "redundant");
  assert.ok(await page.evaluate((name) => caches.match("index.html", { cacheName: name }).then(Boolean), firstCache));

  files["/game/page.0123456789.js"] = `window.updated = true;${files[`/game/${script}`]}`;
  files["/game/index.html"] = renamed("/game/index.html");
  assert.equal(await page.evaluate(update), "activated");
  assert.deepEqual(await board(page), before, "the update disturbed the open page");

  host.stop();
  await page.reload();
  await loaded(page);
  assert.equal(await page.evaluate("window.updated"), true);
  assert.equal((await page.evaluate("caches.keys()")).length, 1);
  await click(page, /^Continue/);
  assert.deepEqual(await board(page), before);
});
