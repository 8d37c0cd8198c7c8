// The game inside other people's pages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, click, control, LAPTOP, loaded, until, visit } from "./browser.js";
import { board, playFirstMove, playToEnd, RECORD_REPORTS } from "./game.js";
import { hostPage, serveFiles, startServer, webFiles } from "./servers.js";

const OPTIONS = { plain: true, viewport: { width: 800, height: 1400 } };

const AFTER_PIT_9 = "1,1,0,0,0,0,0,0,0,5,5,5,0,5,5,5/0,0,0,0,0,0,0,0,4,4,4,4,4,4,4,4 1";

test("two elements on another site keep their own options, events and saves", async (t) => {
  const server = await startServer(t);
  const school = await serveFiles(t, {
    "/index.html": hostPage(`<input aria-label="Notes" autofocus>
      <script>
        window.heard = [];
        for (const type of ["ready", "move", "gameover"])
          addEventListener("igisoro-" + type, ({ target, detail }) => heard.push({ type, game: target.title, detail }));
      </script>
      <script src="${server.url}/embed.js"></script>
      <igisoro-game title="one" scene="friend" sound="off"></igisoro-game>
      <igisoro-game title="two" scene="computer" level="master" online="off"></igisoro-game>`),
  });
  const page = await visit(t, school.url, OPTIONS);
  const [one, two] = ["one", "two"].map((title) => page.frameLocator(`iframe[title=${title}]`));
  const start = await board(two);
  await board(one);
  assert.equal(await page.evaluate("document.activeElement.ariaLabel"), "Notes", "a game took the focus");

  await playFirstMove(one);
  const moved = await board(one);
  assert.deepEqual(await until(() => page.evaluate("heard.find((event) => event.type === 'move')")), {
    type: "move",
    game: "one",
    detail: { number: 1, player: 1, move: "9", eaten: 0, position: AFTER_PIT_9 },
  });
  assert.deepEqual(await page.evaluate("heard.filter((event) => event.game === 'two').map((event) => event.type)"), ["ready"]);

  await page.reload();
  assert.deepEqual([await board(one), await board(two)], [moved, start]);
  await two.locator("#mirror").getByText("Master").first().waitFor();
  await playToEnd(two);
  const over = await until(() => page.evaluate("heard.find((event) => event.type === 'gameover')"));
  assert.deepEqual([over.game, over.detail.result, over.detail.reason], ["two", "p2win", "blocked"]);
  await click(two, "Menu");
  await control(two, "The computer").waitFor();
  assert.equal(await control(two, "Someone online").count(), 0);
});

test("two plain frames save apart, post messages and can fill the screen", async (t) => {
  const frame = `<iframe src="game/?scene=friend" width="700" height="600" allow="fullscreen"></iframe>`;
  const host = await serveFiles(t, { ...webFiles("/game/"), "/index.html": hostPage(frame + frame) });
  const page = await visit(t, host.url, { ...OPTIONS, init: RECORD_REPORTS });
  const [one, two] = [0, 1].map((i) => page.locator("iframe").nth(i).contentFrame());
  const start = await board(one);
  await playFirstMove(two);
  const moved = await board(two);
  const report = await until(() => page.evaluate("reports.find((report) => report.type === 'move')"));
  assert.deepEqual([report.version, report.detail.position], [1, AFTER_PIT_9]);

  await page.reload();
  assert.deepEqual([await board(one), await board(two)], [start, moved]);
  await click(one, "Menu", "Full screen");
  await until(() => page.evaluate("document.fullscreenElement === document.querySelector('iframe')"));
});

test("the demo page writes snippets that work", async (t) => {
  const { url } = await startServer(t);
  const page = await visit(t, `${url}/demo.html`, { plain: true, viewport: LAPTOP, permissions: ["clipboard-read"] });
  await loaded(page.frameLocator("iframe"));
  await page.getByText("igisoro-ready").waitFor();
  await page.getByLabel("First screen").selectOption("Against a friend");
  await board(page.frameLocator("iframe"));
  await assertAccessible(page);

  const files = {};
  for (const kind of ["frame", "element"]) {
    await click(page, `Copy the ${kind}`);
    files[`/${kind}.html`] = hostPage(await page.evaluate("navigator.clipboard.readText()"));
  }
  const school = await serveFiles(t, files);
  for (const path of Object.keys(files)) {
    await page.goto(school.url + path);
    await board(page.frameLocator("iframe"));
  }
});
