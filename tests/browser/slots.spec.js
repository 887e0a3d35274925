import { playFirstMove, seeds, spin } from "./support/games.js";
import {
  alert,
  expectFigures,
  expectTexts,
  field,
  open,
  press,
  readSaves,
  screen,
  showTab,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

const caption = (page) => page.locator(".caption");

test("seed 7 spins what it does natively", async ({ page }) => {
  await open(page, seeds.slots.link);
  await expectFigures(page, { balance: 100, wager: 5 });
  for (const { balance, symbols } of seeds.slots.plays) {
    await spin(page, "Play");
    await expect(page.locator(".window .unseen")).toHaveText(symbols.join(", "));
    await expectFigures(page, { balance });
  }
});

test("a game is played down to 0 and started again", async ({ page }) => {
  await open(page, seeds.slots.link);
  await press(page, "Max");
  await spin(page, "Play");
  await expect(caption(page)).toContainText("Stake returned");
  await spin(page, "Play");
  await expectFigures(page, { balance: 0 });
  await press(page, "Start again");
  await expectFigures(page, { balance: 100 });
});

test("the wager is stepped or typed, and drops to the balance", async ({ page }) => {
  await open(page, seeds.slots.link);
  await press(page, "More", "More", "Less");
  await expectFigures(page, { wager: 6 });
  await field(page, "Wager").fill("70");
  await spin(page, "Play", 2);
  await expectFigures(page, { balance: 30, wager: 30 });
});

test("a bad wager is refused and changes nothing", async ({ page }) => {
  await playFirstMove(page, "slots");
  const before = await readSaves(page);
  for (const wager of ["0", "96", "-1", "2.5", "lots", "", "9".repeat(30)]) {
    await field(page, "Wager").fill(wager);
    await press(page, "Play");
    await expect(alert(page, /wager/i), wager).toBeVisible();
    expect(await readSaves(page), wager).toEqual(before);
  }
});

test("each machine's odds sheet has the known figures", async ({ page }) => {
  await open(page, "#/slots");
  await showTab(page, "Machine");
  const known = {
    Classic: ["0.945000", "13.525%"],
    "Liberty Bell": ["0.756000", "0.264000"],
    Manitoba: ["0.934356", "0.115074"],
  };
  for (const [machine, figures] of Object.entries(known)) {
    await press(page, machine);
    await expectTexts(screen(page), ...figures);
  }
});

test("the editor changes the sheet and the machine, within limits", async ({ page }) => {
  await open(page, seeds.slots.link);
  await showTab(page, "Machine");
  await page.getByLabel("Cherries on reel 1").fill("1000");
  await expect(alert(page, "1,000")).toBeVisible();
  await page.getByLabel("Cherries on reel 1").fill("10");
  await page.getByLabel(/Pay for .*three alike/i).fill("4");
  await expect(screen(page)).toContainText("1.080250");
  await press(page, "Play this machine");
  await spin(page, "Play", 7);
  await expectFigures(page, { balance: 100 });
  await showTab(page, "Odds");
  await expect(screen(page)).toContainText("In 7 plays you staked 35 and got back 35");
});
