// Time to a playable first move, beside a bare page that fetches the same files and does nothing.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { median, onPhone, report } from "./phone.js";

const RUNS = 5;
const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};

/**
 * Milliseconds from the start of navigation to the frame after a main button appears.
 * @param {import("./phone.js").Phone} phone
 * @param {string} address
 * @returns {Promise<number>}
 */
async function timeToPlayable({ page }, address) {
  await page.goto("about:blank");
  await page.goto(address, { waitUntil: "commit" });
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const look = () => {
          if (document.querySelector("#app .main")) setTimeout(() => resolve(performance.now()));
          else requestAnimationFrame(look);
        };
        requestAnimationFrame(look);
      }),
  );
}

/**
 * @param {string} address
 * @param {boolean} keepsOffline
 * @returns {Promise<number[]>} The first visit and the second.
 */
function visitTwice(address, keepsOffline) {
  const measure = async (/** @type {import("./phone.js").Phone} */ phone) => {
    await phone.devtools.send("Network.enable");
    await phone.devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
    const first = await timeToPlayable(phone, address);
    if (keepsOffline) await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
    return [first, await timeToPlayable(phone, address.replace(/\?.*/, ""))];
  };
  return onPhone(measure, { keepsOffline });
}

/**
 * @param {string} origin
 * @param {string} scratch Served at /bare/.
 */
export async function loading(origin, scratch) {
  const release = readdirSync("dist").find((name) => name.startsWith("release-"));
  const files = ["style.css", "app.js", "app.wasm"].map((name) => `/site/${release}/${name}`);
  writeFileSync(
    join(scratch, "index.html"),
    `<!doctype html><div id="app"></div><script>
      Promise.all(${JSON.stringify(files)}.map(async (file) => (await fetch(file)).arrayBuffer()))
        .then(() => (app.innerHTML = '<button class="main">Play</button>'));
    </script>`,
  );
  /** @param {string} address */
  const medians = async (address) => {
    const visits = [];
    for (let run = 0; run < RUNS; run++)
      visits.push(await visitTwice(address, address.includes("/site/")));
    return [median(visits.map(([first]) => first)), median(visits.map(([, second]) => second))];
  };
  const bare = await medians(`${origin}/bare/`);
  for (const route of ["slots", "fruit?seed=7&credit=20", "poker", "quiz"]) {
    (await medians(`${origin}/site/#/${route}`)).forEach((ours, visit) => {
      const ratio = ours / bare[visit];
      const figure = `${ours.toFixed(0)} ms, ${ratio.toFixed(2)} times the bare page's ${bare[visit].toFixed(0)}`;
      report(
        `${route.split("?")[0]}, ${visit ? "second" : "first"} visit`,
        figure,
        "at most 1.4",
        ratio <= 1.4,
      );
    });
  }
}
