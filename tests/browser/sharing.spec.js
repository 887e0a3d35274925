import { createHash } from "node:crypto";
import {
  aiken,
  expectHand,
  GAMES,
  openTestFile,
  previewTest,
  proceed,
  seeds,
  showTests,
} from "./support/games.js";
import {
  copied,
  download,
  expectTexts,
  field,
  file,
  open,
  openAsNewcomer,
  press,
  readSave,
  reload,
  screen,
  sharedLink,
  showTab,
  toggle,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

const seedOf = async (page, slot) => JSON.parse(await readSave(page, slot)).game.game.seed;

async function shareMachine(page, name) {
  await GAMES[name].start(page);
  await showTab(page, "Machine");
  await press(page, "Share");
}

for (const name of ["slots", "fruit"]) {
  test(`a link to ${name} gives the same luck, and hides the odds until Reveal`, async ({
    page,
  }) => {
    await shareMachine(page, name);
    await press(page, "Same luck");
    await toggle(page, "Hide the odds").click();
    const link = await sharedLink(page);
    expect(await copied(page, "Copy link")).toBe(link);
    await openAsNewcomer(page, link);
    await GAMES[name].move(page);
    await GAMES[name].expectMoved(page);
    expect(await seedOf(page, name)).toBe(7);
    await reload(page);
    for (const tab of ["Play", "Machine", "Odds"]) {
      await showTab(page, tab);
      await expect(screen(page)).not.toContainText(/pays back|exact|Why\?/i);
    }
    await press(page, "Reveal");
    await expect(screen(page)).toContainText(/exact/i);
  });

  test(`a link to ${name} gives everyone their own luck by default`, async ({ page }) => {
    await shareMachine(page, name);
    const link = await sharedLink(page);
    const games = [];
    for (let pupil = 0; pupil < 2; pupil++) {
      await openAsNewcomer(page, link);
      games.push(JSON.parse(await readSave(page, name)).game.game);
    }
    expect(games[0].machine).toEqual(games[1].machine);
    expect(games[0]).not.toEqual(games[1]);
  });
}

test("a link deals a friend the same hands", async ({ page }) => {
  await open(page, seeds.poker.link);
  await proceed(page, 6);
  await showTab(page, "Coach");
  await press(page, "Deal a friend the same hands");
  await openAsNewcomer(page, await sharedLink(page));
  await expectHand(page, "my", seeds.poker.games[1].player);
});

test("a link carries a whole test and its settings", async ({ page }) => {
  await showTests(page);
  await previewTest(page, "Around the world");
  await field(page, "Questions to ask").fill("3");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("answers travel with the test");
  await openAsNewcomer(page, await sharedLink(page));
  await expectTexts(screen(page), "Question 1 of 3", "capital of Australia");
  await expect(page).toHaveURL("#/quiz");
});

test("a test too large for a QR code offers the link, fewer questions or the file", async ({
  page,
}) => {
  const incompressible = (number) => `${createHash("sha256").update(`${number}`).digest("hex")}?`;
  await openTestFile(page, file("Long.txt", aiken(200, incompressible)));
  await press(page, "Quit", "Start a test");
  await previewTest(page, "Long");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("too large for a QR code");
  const whole = await copied(page, "Copy link");
  const sent = await download(page, "Download it as a file to send");
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.getByRole("button", { name: "Share only the first" }).click();
  await openAsNewcomer(page, await sharedLink(page));
  await expect(page.getByText(/^Question 1 of \d\d$/)).toBeVisible();
  await openAsNewcomer(page, whole);
  await expect(screen(page)).toContainText("Question 1 of 200");
  await openAsNewcomer(page, "./");
  await openTestFile(page, file("sent.txt", sent));
  await expect(screen(page)).toContainText("Question 1 of 200");
});
