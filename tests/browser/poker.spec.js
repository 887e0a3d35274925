import { expectHand, expectStage, proceed, seeds, selectCards } from "./support/games.js";
import { alert, field, open, press, reload, screen, showTab, toggle } from "./support/page.js";
import { expect, test } from "./support/test.js";

const [FIRST, SECOND] = seeds.poker.games;

for (const opponent of ["dumb", "smart", "expert"]) {
  test(`seed 7 deals what it does natively against the ${opponent} opponent`, async ({ page }) => {
    await open(page, `${seeds.poker.link}&opponent=${opponent}`);
    for (const game of seeds.poker.games.slice(0, 4)) {
      await expectHand(page, "my", game.player);
      await selectCards(page, game.discard);
      await proceed(page, 4);
      await expectHand(page, "my", game.player_after);
      await expectHand(page, "cpu", game.cpu_after[opponent]);
      await proceed(page, 2);
    }
  });
}

test("a game goes through its six stages", async ({ page }) => {
  await open(page, seeds.poker.link);
  await expect(page.getByTestId("stage")).toContainText("Game 1");
  await selectCards(page, [0, 1, 2, 1]);
  for (const [stage, mine, theirs, words] of [
    [2, "JD AH 5D", "", "Press Proceed"],
    [3, "JD AH 5D", "", "discards 1 card"],
    [4, FIRST.player_after, "", "You drew 2 cards"],
    [5, FIRST.player_after, FIRST.cpu_after.smart, /You win.*queen high.*Pair of fives/s],
    [6, "", "", "Shuffled"],
    [1, SECOND.player, "", "Game 2"],
  ]) {
    await proceed(page, 1);
    await expectStage(page, stage);
    await expectHand(page, "my", mine);
    await expectHand(page, "cpu", theirs);
    await expect(page.getByTestId("stage")).toContainText(words);
    await expect(page.getByTestId("result")).toHaveCount(stage === 5 ? 1 : 0);
  }
});

test("the opponent changes only between games, and each has its totals", async ({ page }) => {
  const [opponent, mine] = [page.getByLabel("Opponent"), page.locator(".seat.mine")];
  await open(page, seeds.poker.link);
  await selectCards(page, FIRST.discard);
  await proceed(page, 1);
  await expect(opponent).toBeDisabled();
  await proceed(page, 4);
  await expect(mine).toContainText("1 win");
  await opponent.selectOption("dumb");
  await expect(mine).toContainText("0 wins");
});

test("quick play is offered after a game, and stops only for decisions", async ({ page }) => {
  await open(page, seeds.poker.link);
  await expect(toggle(page, "Quick play")).toBeHidden();
  await proceed(page, 4);
  await toggle(page, "Quick play").click();
  for (const stage of [1, 5]) {
    await proceed(page, 1);
    await expectStage(page, stage);
  }
});

test("the coach is asked for, remembered, and judges a hand and its replay", async ({ page }) => {
  const coach = page.locator(".coach-line");
  await open(page, seeds.poker.link);
  await expect(coach).toBeHidden();
  await toggle(page, "Coach").click();
  await reload(page);
  await expect(coach).toHaveText(/%.*Best.*%/);
  await proceed(page, 4);
  await expect(coach).toHaveText(/\d points/);
  await showTab(page, "Coach");
  await page.getByText("The other 27 discards").click();
  await expect(page.locator(".hold")).toHaveCount(32);
  await expect(screen(page)).toContainText("best in 0 of 1 game");
  await press(page, "Replay");
  const cards = page.getByRole("group", { name: "The hand to replay" }).getByRole("button");
  for (const place of [0, 1, 2, 4]) await cards.nth(place).click();
  await press(page, "Judge my discard");
  await expect(page.locator(".hold", { hasText: "yours" })).toContainText("A♥best yours");
  await press(page, "Done");
  await expect(screen(page)).toContainText("best in 0 of 1 game");
});

test("any five cards are analysed, and a wrong one is named", async ({ page }) => {
  const best = page.locator(".hold").first();
  await open(page, "#/poker");
  await showTab(page, "Analyse");
  await field(page, "Five cards").fill("as K♥ jd 4C");
  await page.getByRole("button", { name: /(four|4) of spades/i }).click();
  await expect(best).toHaveText(/Keep 4[♣♠]4[♣♠]best/);
  await best.click();
  await expect(best).toContainText("16,215 possible draws");
  await field(page, "Five cards").fill("TS 10s 2C 3C 4C");
  await expect(alert(page, /10[S♠]/i)).toBeVisible();
  await field(page, "Five cards").fill("AS ZZ 2C 3C 4C");
  await expect(alert(page, "ZZ")).toBeVisible();
});
