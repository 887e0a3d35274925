import {
  aiken,
  answer,
  beginOwnTest,
  choice,
  listed,
  openTestFile,
  previewTest,
  showTests,
  takeTemplateTest,
} from "./support/games.js";
import {
  alert,
  button,
  copied,
  download,
  expectFigures,
  field,
  file,
  holdClock,
  open,
  press,
  reload,
  screen,
  toggle,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

const result = (page) => page.getByTestId("result");

test("one of our own tests is judged press by press, to its result", async ({ page }) => {
  await beginOwnTest(page);
  await expect(page.getByTestId("answer")).toHaveCount(3);
  await choice(page, "Sydney").click();
  await expect(page.locator(".verdict")).toHaveText(/Wrong.*Canberra/);
  await choice(page, "Canberra").click({ force: true });
  await expectFigures(page, { correct: 0, incorrect: 1 });
  await press(page, "Next");
  await answer(page, "The Tigris", "The Pacific", "Tanzania", "Portuguese", "Bolivia", "Baikal");
  await answer(page, "Istanbul", "The Pyrenees", "Indonesia");
  await expect(result(page)).toContainText("9 right, 1 wrong, 0 unanswered");
});

test("the seconds follow the clock, stop on Quit and go on after Resume", async ({ page }) => {
  await holdClock(page);
  await beginOwnTest(page);
  await page.clock.fastForward(12_000);
  await expectFigures(page, { elapsed: 12 });
  await press(page, "Quit");
  await page.clock.fastForward(60_000);
  await expect(result(page)).toContainText("10 unanswered, in 12 seconds");
  await press(page, "Resume");
  await page.clock.fastForward(3000);
  await expectFigures(page, { elapsed: 15 });
});

test("the result reviews each question, and a retry leaves the first score", async ({ page }) => {
  await takeTemplateTest(page);
  await expect(listed(page, "The Sun")).toHaveText(/Wrong.*said.*False.*Answer.*True.*Why.*Leave/);
  await press(page, "Retry the ones I missed");
  await answer(page, "True");
  await expect(result(page)).toContainText("Your score stays 2 of 3");
  await press(page, "Start a test");
  await expect(listed(page, "Planets")).toContainText("best 2/3 · last 2/3");
});

test("the result is copied, printed, and downloaded with no live formula", async ({ page }) => {
  await takeTemplateTest(page);
  await field(page, "Your name (optional)").fill("=1+1");
  expect(await copied(page, "Copy")).toMatch(/Name: =1\+1\n2 right.*The Sun is a star/s);
  const rows = (await download(page, "Download CSV")).trim().split("\r\n").slice(1);
  expect(rows).toEqual(Array(3).fill(expect.stringMatching(/^"'=1\+1","Planets"/)));
  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
  await press(page, "Print");
  await page.waitForFunction(() => window.wasPrinted);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("=1+1")).toBeVisible();
  await expect(listed(page, "The Sun")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("a preview shows the key with no clock, and sets how many to ask", async ({ page }) => {
  await showTests(page);
  await previewTest(page, "Around the world");
  await expect(listed(page, "Australia")).toContainText("Right: Canberra");
  await expect(page.getByTestId("elapsed")).toBeHidden();
  await field(page, "Questions to ask").fill("11");
  await expect(alert(page, "10")).toBeVisible();
  await field(page, "Questions to ask").fill("4");
  await toggle(page, "Shuffle").click();
  await press(page, "Begin");
  await expect(screen(page)).toContainText("Question 1 of 4");
});

test("an opened test stays listed until it is removed", async ({ page }) => {
  await takeTemplateTest(page);
  await reload(page);
  await press(page, "Start a test");
  await button(listed(page, "Planets"), "Remove").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await expect(listed(page, "Planets")).toBeHidden();
  await open(page, "#/saves");
  expect(JSON.parse(await download(page, "Export")).tests).toEqual({});
});

test("a test that cannot be stored still plays, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await openTestFile(page, file("Huge.txt", aiken(1)));
  await expect(screen(page)).toContainText("won’t be kept");
  await answer(page, "Yes");
  await expect(result(page)).toContainText("1 right");
});
