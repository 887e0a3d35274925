import { setTimeout as sleep } from "node:timers/promises";
import { seeds } from "./support/games.js";
import { fixturePath } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { hasWebKit, withWebKit } from "./support/webkit.js";

test("WebKit plays a round of each game and opens a file", async ({ site }) => {
  test.skip(!hasWebKit && !process.env.CI, "It needs WebKitWebDriver and xvfb-run.");
  expect(hasWebKit, "WebKitWebDriver and xvfb-run are installed").toBe(true);

  await withWebKit(async (send) => {
    const run = (script, ...args) => send("execute/sync", { script, args });
    const visit = (fragment) => send("url", { url: site + fragment });
    const find = async (xpath) =>
      Object.values(await send("element", { using: "xpath", value: xpath }))[0];
    const textOf = (id) => run(`return document.querySelector("[data-testid=${id}]")?.textContent`);
    const expectShown = (id, text) => expect.poll(() => textOf(id), id).toMatch(text);
    async function tap(label) {
      await send(
        `element/${await find(`//button[not(@role)][normalize-space()="${label}"]`)}/click`,
        {},
      );
      // A quicker second tap would be dropped as a double tap.
      await sleep(350);
    }

    await visit(seeds.slots.link);
    await run(`window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      console.error = (message) => faults.push(message);`);
    await tap("Play");
    await expect
      .poll(() => run("return announcer.textContent"))
      .toMatch(/^lemon, cherries, cherries/);

    await visit(seeds.fruit.link);
    await tap("Pull all");
    await expectShown("credit", /^19$/);

    await visit(seeds.poker.link);
    for (let stage = 1; stage < 5; stage++) await tap("Proceed");
    await expectShown("result", /Smart CPU wins.*Flush, queen high/s);

    await visit("#/quiz");
    await tap("Start a test");
    const text = fixturePath("cases/kahoot-number-cells.xlsx");
    await send(`element/${await find("//input[@type='file']")}/value`, { text });
    await tap("42");
    await expectShown("correct", /^1$/);
    await tap("Quit");
    await expectShown("result", /1 right/);
    expect(await run("return faults")).toEqual([]);
  });
});
