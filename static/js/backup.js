// Writes the export file. It is script, not Rust, so that it still works after a panic.
import { allTests } from "./shelf.js";

const PREFIX = "glasshouse.";

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} contents
 */
export function download(name, type, contents) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @returns {Record<string, string>} */
function storedSaves() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(PREFIX.length), text]));
  } catch {
    return {};
  }
}

/**
 * Saves stay as the text they were stored as: a generator's state does not fit a JS number.
 * Both arguments are JSON objects of what the page holds, which storage may have refused.
 * @param {string} savesInMemory
 * @param {string} testsInMemory
 */
export async function exportEverything(savesInMemory, testsInMemory) {
  const saves = { ...storedSaves(), ...JSON.parse(savesInMemory) };
  const tests = { ...(await allTests().catch(() => ({}))), ...JSON.parse(testsInMemory) };
  const name = `glasshouse-${new Date().toISOString().slice(0, 10)}.json`;
  download(name, "application/json", JSON.stringify({ format: 1, saves, tests }, null, 1));
}
