// The SCORM zip in simulated school portals, with scorm-again as their run-time.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { click, control, LAPTOP, until, visit } from "./browser.js";
import { board, playFirstMove } from "./game.js";
import { hostPage, ROOT, serveFiles } from "./servers.js";

const zip = unzipSync(readFileSync(join(ROOT, "dist/igisoro-scorm.zip")));

const FRAME = `width="100%" height="500"`;

/**
 * A portal's script. It restores the pupil named in the address from the
 * server's records, and refuses suspend_data over the standard's limit, which
 * scorm-again alone does not.
 */
const RUNTIME = `<script src="/scorm12.js"></script><script>
  const pupil = new URLSearchParams(location.search).get("pupil");
  window.API = new Scorm12API({ logLevel: 5 });
  window.restored = portalRecord(pupil).then(({ suspend_data, core = {} }) =>
    API.loadFromJSON({ cmi: { suspend_data, core: { student_id: pupil, lesson_status: core.lesson_status, score: core.score } } }));
  for (const method of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[method].bind(API);
    API[method] = (name, value) => {
      if (name === "cmi.suspend_data" && value?.length > 4096) console.error("suspend_data is too long");
      const result = call(name, value);
      if (API.LMSGetLastError() !== "0") console.error(method, name, value, API.LMSGetLastError());
      if (method === "LMSCommit") portalCommit(pupil, JSON.parse(JSON.stringify(API.cmi)));
      if (method === "LMSFinish") window.finished = true;
      return result;
    };
  }
</script>`;

const launcher = (attributes) => `<script>restored.then(() => document.body.insertAdjacentHTML("beforeend", '<iframe ${attributes}></iframe>'))</script>`;

/** Returns a browser with a portal in it, and the portal's records by pupil. */
async function openPortal(t, options = {}) {
  const host = await serveFiles(t, {
    ...Object.fromEntries(Object.entries(zip).map(([name, content]) => [`/content/7/${name}`, content])),
    "/scorm12.js": readFileSync(new URL("../node_modules/scorm-again/dist/scorm12.js", import.meta.url)),
    "/moodle.html": hostPage(RUNTIME + launcher(`src="/player.html" ${FRAME}`)),
    "/player.html": hostPage(`<style>body { margin: 0; overflow: hidden }</style><iframe src="/content/7/index.html" ${FRAME}></iframe>`),
    "/popup.html": hostPage(`${RUNTIME}<button onclick="restored.then(() => window.open('/content/7/index.html'))">Enter</button>`),
    "/kolibri.html": hostPage(RUNTIME + launcher(`src="/content/7/index.html" sandbox="allow-scripts allow-same-origin" ${FRAME}`)),
  });
  const page = await visit(t, "about:blank", { plain: true, viewport: LAPTOP, ...options });
  const records = {};
  await page.exposeFunction("portalRecord", (pupil) => records[pupil] ?? {});
  await page.exposeFunction("portalCommit", (pupil, cmi) => void (records[pupil] = cmi));
  const enter = async (portal, pupil) => {
    await page.goto(`${host.url}/${portal}.html?pupil=${pupil}`);
    return portal === "moodle" ? page.frameLocator("iframe").frameLocator("iframe") : page.frameLocator("iframe");
  };
  const leave = () => page.evaluate("document.querySelector('iframe').remove()");
  return { page, host, records, enter, leave };
}

test("the manifest marks a SCO and lists exactly the files of the zip", () => {
  const manifest = Buffer.from(zip["imsmanifest.xml"]).toString();
  assert.match(manifest, /<resource [^>]*adlcp:scormtype="sco" href="index.html"/);
  const listed = [...manifest.matchAll(/<file href="(.*?)"/g)].map(([, name]) => name);
  assert.deepEqual([...listed, "imsmanifest.xml"].sort(), Object.keys(zip).sort());
});

test("Moodle: a pupil's game follows the pupil, not the computer", async (t) => {
  const { page, records, enter, leave } = await openPortal(t);
  let game = await enter("moodle", "aline");
  await click(game, "A friend, same screen");
  await playFirstMove(game);
  const before = await board(game);
  await leave();
  await until(() => records.aline.suspend_data);
  assert.equal(await page.evaluate("window.finished"), true);
  assert.deepEqual([records.aline.core.lesson_status, records.aline.core.exit], ["incomplete", "suspend"]);
  assert.match(records.aline.core.session_time, /^0+:\d\d:\d\d/);
  assert.notEqual(records.aline.core.session_time.replace(/[0:.]/g, ""), "");

  game = await enter("moodle", "bosco");
  await control(game, "The computer").waitFor();
  assert.equal(await control(game, /^Continue|Someone online/).count(), 0);

  await page.evaluate("localStorage.clear()"); // another computer
  game = await enter("moodle", "aline");
  await click(game, /^Continue/);
  assert.deepEqual(await board(game), before);
});

test("a new window finds the portal through its opener, and opens suspend_data from the first release", async (t) => {
  const { page, records, enter } = await openPortal(t);
  records.aline = { suspend_data: readFileSync(new URL("testdata/suspend-data-1.txt", import.meta.url), "utf8").trim() };
  await enter("popup", "aline");
  const [game] = await Promise.all([page.waitForEvent("popup"), click(page, "Enter")]);
  await click(game, /^Continue/);
  assert.ok((await board(game)).includes("Pit 2, 1 seed"));
});

test("a save too long for suspend_data stays on the device, for that pupil alone", async (t) => {
  const { page, records, enter } = await openPortal(t);
  const inGame = async (pupil, script) => {
    await control(await enter("kolibri", pupil), "The computer").waitFor();
    return page.frames()[1].evaluate(script);
  };
  await inGame("aline", `igisoroBridge.store("progress", new Uint8Array(2000)) + igisoroBridge.store("game", new Uint8Array(2000))`);
  await until(() => records.aline.suspend_data.length > 2000);
  assert.match(records.aline.suspend_data, /^1;progress:[^;]+$/);
  // The game sets these meaningless bytes aside as damaged, so that is where they are found.
  assert.equal(await inGame("bosco", `igisoroBridge.load("game.kept")`), null);
  assert.equal(await inGame("aline", `igisoroBridge.load("game.kept").length`), 2000);
});

test("Kolibri: exercises earn a score at once, which never falls, and a pass", async (t) => {
  const { page, records, enter } = await openPortal(t);
  const game = await enter("kolibri", "aline");
  await click(game, "Learn", "Practice", "Where does it land?", "Start");
  const question = await game.locator("#mirror").getByText(/Where does the last one land/).first().textContent();
  const [pit, seeds] = question.match(/\d+/g).map(Number);
  await click(game, ...String(pit + seeds), "Check");
  await until(() => records.aline.core.score.raw === "2");
  assert.match(records.aline.suspend_data, /^1;progress:/);
  assert.equal(records.aline.core.lesson_status, "incomplete");

  // The scenes' own tests answer enough exercises to pass. This is what they then report.
  await page.frames()[1].evaluate(`igisoroBridge.report("progress", { score: 70, passed: true })`);
  await until(() => records.aline.core.lesson_status === "passed");
  await control(await enter("kolibri", "aline"), "Learn").waitFor();
  await page.frames()[1].evaluate(`igisoroBridge.report("progress", { score: 4, passed: false })`);
  assert.deepEqual(await page.evaluate("[API.cmi.core.score.raw, API.cmi.core.lesson_status]"), ["70", "passed"]);
});
