// Joins our scripts to wasm-bindgen's glue: one file for the page, and one for each worker.
import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const ENTRIES = {
  app: "static/js/boot.js",
  odds: "static/js/worker.js",
  reader: "static/js/worker.js",
};

/**
 * wasm-bindgen ends each import's name with a hash, which gzip cannot shrink: 6 kB in all.
 * Numbers padded to the same length leave every offset in the wasm as it was.
 * @param {string[]} files
 */
async function flattenImportNames(files) {
  /** @type {Map<string, string>} */
  const flattened = new Map();
  /** @param {string} name */
  const flatten = (name) => {
    if (!flattened.has(name))
      flattened.set(name, String(flattened.size).padStart(name.length, "_"));
    return String(flattened.get(name));
  };
  for (const file of files) {
    const text = await readFile(file, "latin1");
    await writeFile(file, text.replace(/__wbg_\w+?_[0-9a-f]{16}/g, flatten), "latin1");
  }
}

/**
 * @param {string} site Where Trunk left its output.
 * @param {string} release
 */
export async function bundleScripts(site, release) {
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const glue = join(site, `${name}.js`);
    const wasm = join(site, `${name}_bg.wasm`);
    await flattenImportNames([glue, wasm]);
    await build({
      entryPoints: [entry],
      outfile: join(release, `${name}.js`),
      alias: { "glasshouse-wasm": glue, "glasshouse-host": resolve("static/js/host.js") },
      define: { WASM_FILE: JSON.stringify(`${name}.wasm`) },
      // Classic scripts run everywhere, even where they can only say that wasm is missing.
      format: "iife",
      target: "es2020",
      // Both come from wasm-bindgen's glue, and neither matters.
      logOverride: { "empty-import-meta": "silent", "duplicate-object-key": "silent" },
      bundle: true,
      minify: true,
    });
    await rm(glue);
    await rename(wasm, join(release, `${name}.wasm`));
  }
}
