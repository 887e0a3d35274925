// Fails when the built site outgrows its budgets: `node scripts/check-size.js dist`.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

export const FIRST_MOVE_BUDGET = 300_000;
const SITE_BUDGET = 1_000_000;

/**
 * @param {Buffer} bytes
 * @returns {number}
 */
export const gzippedSize = (bytes) => gzipSync(bytes).length;

if (process.argv[1] === import.meta.filename) {
  const site = process.argv[2];
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    // A teacher's own tests must never stop their copy from being published.
    .filter((name) => statSync(join(site, name)).isFile() && !/^tests[\\/]/.test(name))
    .map((name) => ({ name, size: gzippedSize(readFileSync(join(site, name))) }));
  for (const { name, size } of files)
    console.log(`${(size / 1000).toFixed(1).padStart(7)} kB  ${name}`);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  console.log(
    `${(total / 1000).toFixed(1).padStart(7)} kB  in all, gzipped, of ${SITE_BUDGET / 1000} allowed`,
  );
  if (total > SITE_BUDGET) process.exitCode = 1;
}
