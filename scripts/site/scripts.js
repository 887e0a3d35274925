// Joins our scripts to wasm-bindgen's glue: one file for the page, and one for each worker.
import { rename, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { build } from "esbuild";

const ENTRIES = {
  app: "static/js/boot.js",
  odds: "static/js/worker.js",
  reader: "static/js/worker.js",
};

/**
 * @param {string} site Where Trunk left its output.
 * @param {string} release
 */
export async function bundleScripts(site, release) {
  for (const [name, entry] of Object.entries(ENTRIES)) {
    const glue = join(site, `${name}.js`);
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
    await rename(join(site, `${name}_bg.wasm`), join(release, `${name}.wasm`));
  }
}
