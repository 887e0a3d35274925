// Publishes every file in static/tests, with the list that the page reads.
import { copyFile, mkdir, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

const FOLDER = "static/tests";

/** @param {string} site */
export async function copyTests(site) {
  const entries = await readdir(FOLDER, { withFileTypes: true });
  const names = entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => name);
  await mkdir(join(site, "tests"));
  for (const name of names) await copyFile(join(FOLDER, name), join(site, "tests", name));
  await writeFile(join(site, "tests.json"), JSON.stringify(names.sort()));
}
