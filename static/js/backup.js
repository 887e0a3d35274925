// Writes the export file. It is script, not Rust, so that it still works after a panic.
import { download } from "./files.js";
import { allTests } from "./shelf.js";

const PREFIX = "glasshouse.";

/** @returns {[string, string][]} */
function storedSaves() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return ours.map(([key, text]) => [key.slice(PREFIX.length), text]);
  } catch {
    return [];
  }
}

/**
 * Saves stay as the text that they were stored as: a generator's state does not fit a JS number.
 * @param {[string, string][]} savesInMemory
 * @param {[string, string][]} testsInMemory
 */
export async function exportEverything(savesInMemory, testsInMemory) {
  const saves = Object.fromEntries([...storedSaves(), ...savesInMemory]);
  const tests = Object.fromEntries([...(await allTests().catch(() => [])), ...testsInMemory]);
  const name = `glasshouse-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, [JSON.stringify({ format: 1, saves, tests }, null, 1)]);
}
