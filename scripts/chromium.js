// Finds the Chromium that tests, benchmarks and screenshots drive. Run alone, it prints the path.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = [
  process.env.CHROMIUM,
  ...["google-chrome", "chromium"].flatMap((name) => folders.map((folder) => join(folder, name))),
  chromium.executablePath(),
];

/** @type {import("@playwright/test").LaunchOptions} */
export const launchOptions = {
  executablePath: candidates.find((path) => path && existsSync(path)),
  args: ["--disable-quic"],
};

if (process.argv[1] === import.meta.filename) {
  if (launchOptions.executablePath) console.log(launchOptions.executablePath);
  else process.exitCode = 1;
}
