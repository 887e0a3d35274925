// Panics, dead workers, sleeping tabs, wrong clocks, and what the page is allowed to load.
import { createServer } from "node:http";
import { once } from "node:events";
import { beginOwnTest, GAMES, playFirstMove, simulate, simulateToEnd } from "./support/games.js";
import {
  alert,
  button,
  download,
  expectFigures,
  holdClock,
  open,
  press,
  readSaves,
  reload,
  showTab,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

const HOUR = 3_600_000;

test("a panic shows a message with Export and Reload", async ({ page, provoked }) => {
  provoked.push(/Glasshouse stopped/, /unreachable/);
  await playFirstMove(page, "slots");
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No more randomness");
    };
  });
  await press(page, "Play");
  await expect(alert(page, "Something went wrong")).toBeVisible();
  await expect(button(page, "Play")).toBeHidden();
  expect(JSON.parse(await download(page, "Export")).saves).toEqual(await readSaves(page));
  await press(page, "Reload");
  await GAMES.slots.expectMoved(page);
});

for (const [how, script] of [
  ["dies", "onmessage = () => { throw new Error('Worker down'); };"],
  ["cannot be downloaded", undefined],
]) {
  test(`a worker that ${how} fails only its job`, async ({ page, provoked }) => {
    provoked.push(/Worker down/, /Failed to load/);
    const replace = (route) =>
      script ? route.fulfill({ contentType: "text/javascript", body: script }) : route.abort();
    await page.route("**/odds.js", replace, { times: 1 });
    await GAMES.slots.start(page);
    await simulate(page, { Games: "100" });
    await expect(alert(page, "stopped before it was done")).toBeVisible();
    await simulateToEnd(page, "100");
    await showTab(page, "Play");
    await GAMES.slots.move(page);
    await GAMES.slots.expectMoved(page);
  });
}

test.describe("time", () => {
  test.use({ reducedMotion: "no-preference" });
  test.beforeEach(({ page }) => holdClock(page));

  test("a spin finishes in a hidden tab, whose timers do not run", async ({ page }) => {
    await GAMES.fruit.start(page);
    await press(page, "Pull all");
    await expectFigures(page, { pulls: 0 });
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await GAMES.fruit.expectMoved(page);
  });

  test("a spin finishes though the clock is set back", async ({ page }) => {
    await GAMES.fruit.start(page);
    await press(page, "Pull all");
    await page.clock.setSystemTime("2029-01-01");
    await page.clock.runFor(2000);
    await GAMES.fruit.expectMoved(page);
  });

  test("a test counts an hour asleep, and never counts backwards", async ({ page }) => {
    await beginOwnTest(page);
    await page.clock.fastForward(HOUR);
    await expectFigures(page, { elapsed: 3600 });
    await page.clock.setSystemTime("2029-01-01");
    await page.clock.runFor(5500);
    await expectFigures(page, { elapsed: 3605 });
    await reload(page);
    await expectFigures(page, { elapsed: 3605 });
  });
});

test("the Content-Security-Policy allows only the page's own files", async ({ page, provoked }) => {
  const asked = [];
  const other = createServer((request, response) => response.end(void asked.push(request.url)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${other.address().port}`;
  provoked.push(/Content Security Policy/, new RegExp(origin));
  try {
    await open(page, "./");
    await page.evaluate((origin) => {
      window.blocked = [];
      document.addEventListener("securitypolicyviolation", (violation) =>
        window.blocked.push(violation.effectiveDirective),
      );
      const add = (tag, settings) =>
        document.body.append(Object.assign(document.createElement(tag), settings));
      add("script", { text: "window.blocked.push('an inline script ran')" });
      add("script", { src: `${origin}/script.js` });
      add("link", { rel: "stylesheet", href: `${origin}/style.css` });
      add("img", { src: `${origin}/picture.png` });
      add("audio", { src: `${origin}/sound.mp3` });
      add("iframe", { src: `${origin}/frame.html` });
      fetch(`${origin}/data.json`).catch(() => {});
    }, origin);
    const directives = "connect frame img media".split(" ").map((kind) => `${kind}-src`);
    await expect
      .poll(() => page.evaluate(() => window.blocked.toSorted()))
      .toEqual([...directives, "script-src-elem", "script-src-elem", "style-src-elem"]);
    expect(asked).toEqual([]);
  } finally {
    other.close().closeAllConnections();
  }
});
