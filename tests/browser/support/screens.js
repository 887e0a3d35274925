// A walk through every screen and dialog, for the checks that apply to them all.
import { expect } from "@playwright/test";
import {
  GAMES,
  choice,
  listed,
  openTestFile,
  previewTest,
  proceed,
  simulateToEnd,
  spin,
} from "./games.js";
import {
  alert,
  field,
  fixturePath,
  open,
  pickFile,
  plantSaves,
  press,
  showTab,
  toggle,
} from "./page.js";

const qrCode = (page) => page.getByRole("img", { name: "QR code" }).waitFor();

/** A wide screen has no Play tab, since the game is always in view. */
async function showGame(page) {
  if (await page.getByRole("tab", { name: "Play" }).isVisible()) await showTab(page, "Play");
}

/** Each tour calls `look` on every screen. The names of play screens start with “playing”. */
export const TOURS = {
  async shell(page, look) {
    await open(page, "./");
    await look("the lobby");
    await open(page, "#/nowhere");
    await look("a wrong address");
    await plantSaves(page, { poker: "damaged" });
    await open(page, "./");
    await look("the lobby with a notice");
    await open(page, "#/saves");
    await look("saves");
    await press(page, "Reset Slots");
    await look("a question");
    await page.addInitScript(() => delete window.WebAssembly);
    await page.reload();
    await alert(page, "WebAssembly").waitFor();
    await look("a failure");
  },

  async slots(page, look) {
    await GAMES.slots.start(page);
    await spin(page, "Play");
    await look("playing Classic");
    await field(page, "Wager").fill("0");
    await press(page, "Play");
    await look("playing, with a refusal");
    await press(page, "How to play");
    await look("how to play");
    await press(page, "Close");
    await simulateToEnd(page, "1,000");
    await page.getByText("The plots as tables").click();
    await look("odds and simulation");
    await showTab(page, "Machine");
    await press(page, "Manitoba");
    await look("the editor");
    await press(page, "Share");
    await qrCode(page);
    await look("share");
    await press(page, "Close", "Play this machine");
    await look("playing Manitoba");
  },

  async fruit(page, look) {
    await open(page, "#/fruit");
    await look("playing, before the start");
    await page.getByText("Options", { exact: true }).click();
    await look("options");
    await open(page, "#/fruit?seed=7&credit=20&pictures=cards");
    await press(page, "Reel 1");
    await look("playing with cards");
    await press(page, "Why?");
    await look("every move");
    await press(page, "Close");
    await simulateToEnd(page, "1,000");
    await look("odds and simulation");
    await showTab(page, "Machine");
    await field(page, "Name for this game").fill("Monday");
    await press(page, "Keep");
    await look("the machine and kept games");
    // Enough that the run cannot end before it is paused.
    await field(page, "CREDIT").fill("1000");
    await press(page, "Run as a batch, with best play", "Pause");
    await look("playing a batch");
    await showTab(page, "Transcript");
    await page.getByRole("group", { name: "Printout" }).waitFor();
    await look("the transcript");
    await showGame(page);
    await press(page, "Quit");
    await look("playing, at the summary");
  },

  async poker(page, look) {
    await GAMES.poker.start(page);
    await toggle(page, "Coach").click();
    await page.getByTestId("my-card").nth(3).click();
    for (let stage = 1; stage <= 6; stage++) {
      await look(`playing stage ${stage}`);
      await proceed(page, 1);
    }
    await showTab(page, "Coach");
    await page.locator(".hold").first().click();
    await look("the coach and the record");
    await press(page, "Replay", "Judge my discard");
    await look("a replay");
    await showTab(page, "Analyse");
    await look("the deck to analyse");
    await field(page, "Five cards").fill("AS KH 10D 4C 4S");
    await look("an analysis");
  },

  async quiz(page, look) {
    await open(page, "#/quiz");
    await look("playing, before the start");
    await GAMES.quiz.start(page);
    await look("playing a question");
    await choice(page, "Sydney").click();
    await look("playing, after a wrong answer");
    await press(page, "Quit");
    await look("the result");
    await openTestFile(page, fixturePath("cases/sheet-ambiguous-key.csv"));
    await alert(page, "two ways").waitFor();
    await look("an ambiguous key");
    await press(page, "Cancel");
    await pickFile(page, fixturePath("formats/moodle.xml"));
    await alert(page, "left out").waitFor();
    await look("what was skipped");
    await press(page, "All tests");
    await page.getByText("Paste a test").click();
    await expect(listed(page, "Remove")).toBeVisible();
    await look("the list");
    await previewTest(page, "Remove");
    await field(page, "Questions to ask").waitFor();
    await look("a preview");
    await press(page, "Share");
    await qrCode(page);
    await look("share");
  },
};
