// Playing the four games, and what seed 7 is known to deal in them.
import { expect } from "@playwright/test";
import {
  button,
  download,
  expectFigures,
  field,
  file,
  fixtureJson,
  open,
  pickFile,
  press,
  screen,
  showTab,
} from "./page.js";

export const seeds = {
  slots: fixtureJson("seeds/slots.json"),
  fruit: fixtureJson("seeds/fruit.json"),
  poker: { link: "#/poker?seed=7", ...fixtureJson("seeds/poker.json") },
};

export const question = (page) => page.getByTestId("question");
export const choice = (page, text) =>
  page.getByTestId("answer").filter({ has: page.getByText(text, { exact: true }) });
export const listed = (page, title) => page.getByRole("listitem").filter({ hasText: title });
export const stopped = (page) => expect(page.locator(".tape:not([class=tape])")).toHaveCount(0);

/** Makes a move of the slots or the fruit machine, and waits for the reels. */
export async function spin(page, name, times = 1) {
  for (let spins = 0; spins < times; spins++) {
    await press(page, name);
    await stopped(page);
  }
}

export const expectStage = (page, stage) =>
  expect(page.getByTestId("stage")).toHaveAttribute("data-stage", String(stage));

export const proceed = (page, times) => press(page, ...Array(times).fill("Proceed"));

/** The face-up cards of `my` or the `cpu` hand, such as `8D JD 6C AH 5D`. */
export async function expectHand(page, whose, hand) {
  const cards = page.locator(`[data-testid=${whose}-card][data-card]`);
  const codes = () => cards.evaluateAll((all) => all.map((card) => card.dataset.card).join(" "));
  await expect.poll(codes).toBe(hand);
}

export async function selectCards(page, places) {
  for (const place of places) await page.getByTestId("my-card").nth(place).click();
}

export async function showTests(page) {
  await open(page, "#/quiz");
  await press(page, "Start a test");
}

export async function openTestFile(page, chosen) {
  await showTests(page);
  await pickFile(page, chosen);
}

export async function beginOwnTest(page) {
  await showTests(page);
  await page.getByRole("button", { name: "Around the world" }).click();
  await expect(question(page)).toHaveText("What is the capital of Australia?");
}

export const previewTest = (page, title) =>
  button(listed(page, title), "Preview and share").click();

/** Gives each answer in turn, and presses Next after it. */
export async function answer(page, ...texts) {
  for (const text of texts) {
    await choice(page, text).click();
    await press(page, "Next");
  }
}

/** An Aiken test, in which “Yes” is always right. */
export const aiken = (count, prompt = (number) => `Is this question ${number}?`) =>
  Array.from({ length: count }, (_, at) => `${prompt(at + 1)}\nA. Yes\nB. No\nANSWER: A\n\n`).join(
    "",
  );

/** For each game: how it is opened, a first move, and what that move leaves on screen. */
export const GAMES = {
  slots: {
    start: (page) => open(page, seeds.slots.link),
    move: (page) => spin(page, "Play", 2),
    expectMoved: (page) => expectFigures(page, { balance: 95 }),
  },
  fruit: {
    start: (page) => open(page, seeds.fruit.link),
    move: (page) => spin(page, "Pull all"),
    expectMoved: (page) => expectFigures(page, { credit: 19, pulls: 1 }),
  },
  poker: {
    start: (page) => open(page, seeds.poker.link),
    move: (page) => proceed(page, 1),
    expectMoved: (page) => expectStage(page, 2),
  },
  quiz: {
    start: beginOwnTest,
    move: (page) => choice(page, "Canberra").click(),
    expectMoved: (page) => expectFigures(page, { correct: 1, incorrect: 0 }),
  },
};

export async function playFirstMove(page, name) {
  await GAMES[name].start(page);
  await GAMES[name].move(page);
  await GAMES[name].expectMoved(page);
}

export async function playEveryGame(page) {
  for (const name in GAMES) await playFirstMove(page, name);
}

export async function expectEveryGameResumed(page, names = Object.keys(GAMES)) {
  for (const name of names) {
    await open(page, `#/${name}`);
    await GAMES[name].expectMoved(page);
  }
}

/** Takes the simulation's settings by their labels. */
export async function simulate(page, settings) {
  await showTab(page, "Odds");
  if (await field(page, "Games").isHidden())
    await page.getByText(/games of .* from credit/).click();
  for (const [label, text] of Object.entries(settings)) await field(page, label).fill(text);
  await press(page, "Simulate");
}

export async function simulateToEnd(page, games, settings = {}) {
  await simulate(page, { Games: games, ...settings });
  await expect(screen(page)).toContainText(`${games} of ${games} games`);
}

/** Takes the three-question spreadsheet to its result, with the second question wrong. */
export async function takeTemplateTest(page) {
  await showTests(page);
  const sheet = await download(page, "Download a spreadsheet to fill in");
  await pickFile(page, file("Planets.csv", sheet));
  await answer(page, "Mars", "False");
  for (const mammal of ["Whale", "Bat"]) await choice(page, mammal).click();
  await press(page, "Check", "Next");
  await expect(page.getByTestId("result")).toContainText("2 right, 1 wrong, 0 unanswered");
}

export async function typeCommand(page, command) {
  await open(page, "#/fruit");
  await showTab(page, "Machine");
  await field(page, "Command").fill(command);
}

export async function startBatch(page, command) {
  await typeCommand(page, command);
  await press(page, "Run as a batch, with best play");
}

/** Under a held clock, which must move a little before the worker's reply is drawn. */
export async function finishHeldBatch(page) {
  await press(page, "Finish at once");
  await expect(async () => {
    await page.clock.runFor(1);
    expect(await page.getByTestId("summary").isVisible()).toBe(true);
  }).toPass();
}
