// What must hold on every screen and dialog.
import AxeBuilder from "@axe-core/playwright";
import { TOURS } from "./support/screens.js";
import { DESKTOP, expect, SMALL_PHONE, test } from "./support/test.js";

async function axeFindings(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

const smallTargets = (page) =>
  page
    .locator("a, button, input, select, textarea, summary")
    .filter({ visible: true })
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        return Math.round(Math.min(width, height)) < 44 ? [`${name} is ${width}×${height}`] : [];
      }),
    );

/** Tables and printouts may scroll by themselves. The page, its panels and its dialogs may not. */
const scrolling = (page, direction) =>
  page.locator("html, body, main, .play, .side, dialog").evaluateAll(
    (boxes, size) =>
      boxes
        .filter((box) => box.tagName === "HTML" || getComputedStyle(box).overflow !== "visible")
        .map((box) => [box, box[`scroll${size}`] - box[`client${size}`]])
        .filter(([, excess]) => excess > 1)
        .map(([box, excess]) => `${box.tagName} ${box.className} scrolls by ${excess} px`),
    direction === "sideways" ? "Width" : "Height",
  );

/** A panel clips what it cannot hold, so the page itself would not scroll. */
const clippedPanels = (page) =>
  page
    .locator(".side > .panel")
    .evaluateAll((panels) =>
      panels
        .filter((panel) => panel.scrollWidth > panel.clientWidth)
        .map((panel) => `clips “${panel.textContent.slice(0, 30)}”`),
    );

async function sideways(page) {
  const faults = await scrolling(page, "sideways");
  const sticksOut = (parts) =>
    parts
      .filter((part) => !part.closest(".scroller, .unseen, .window"))
      .filter((part) => part.getBoundingClientRect().left + part.scrollWidth > innerWidth + 1)
      .filter((part, _, all) => !all.some((inner) => inner !== part && part.contains(inner)))
      .map(
        (part) =>
          `.${part.parentElement.classList[0] ?? ""} > ${part.localName}.${part.classList[0] ?? ""}`,
      );
  if (faults.length === 0) return clippedPanels(page);
  return [`${faults}: see ${[...new Set(await page.locator("body *").evaluateAll(sticksOut))]}`];
}

const playScrolls = (page, name) => (name.startsWith("playing") ? scrolling(page, "down") : []);

const SETTINGS = {
  "passes axe and fits a small phone": {
    viewport: SMALL_PHONE,
    checks: [axeFindings, smallTargets, sideways, playScrolls],
  },
  "passes axe on a desktop": { viewport: DESKTOP, checks: [axeFindings, smallTargets, sideways] },
  "fits 320 px": { viewport: { width: 320, height: 568 }, checks: [smallTargets, sideways] },
  "fits with text at 200%": { viewport: SMALL_PHONE, fontSize: 32, checks: [sideways] },
};

for (const [claim, { viewport, fontSize = 16, checks }] of Object.entries(SETTINGS)) {
  for (const [topic, tour] of Object.entries(TOURS)) {
    test(`every screen of ${topic} ${claim}`, async ({ page, context }) => {
      await page.setViewportSize(viewport);
      const devtools = await context.newCDPSession(page);
      await devtools.send("Page.enable");
      await devtools.send("Page.setFontSizes", { fontSizes: { standard: fontSize } });
      const faults = [];
      await tour(page, async (name) => {
        await expect(page.locator("html")).toHaveCSS("font-size", `${fontSize}px`);
        for (const check of checks) {
          faults.push(...(await check(page, name)).map((fault) => `${name}: ${fault}`));
        }
      });
      expect(faults).toEqual([]);
    });
  }
}
