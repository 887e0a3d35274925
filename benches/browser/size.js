// What poker's solver, Expert CPU and coach add to the page: it is built again without them.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzippedSize } from "../../scripts/check-size.js";
import { report } from "./phone.js";

const NOT_SOURCE = /^(\.git|\.tools|node_modules|target|dist|fuzz)$/;
const COACH_FILES = /poker\/(solver\/\w+|coach|record|analyse)\.rs$/;
const FUNCTION_HEAD = /^ *(pub\S* )?fn [^{]*\{$/gm;
/** The compiler drops the body that follows, yet cannot tell that the callers are useless. */
const EARLY_RETURN = "if true { return std::hint::black_box(None).unwrap(); }";

/**
 * @param {string} site
 * @returns {number}
 */
function pageSize(site) {
  const release = readdirSync(site).find((name) => name.startsWith("release-"));
  return gzippedSize(readFileSync(`${site}/${release}/app.wasm`));
}

/** @param {string} scratch */
export async function coachSize(scratch) {
  const copy = join(scratch, "without-coach");
  cpSync(".", copy, { recursive: true, filter: (path) => !NOT_SOURCE.test(path) });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  for (const name of readdirSync("src", { recursive: true, encoding: "utf8" })) {
    if (!COACH_FILES.test(name)) continue;
    const source = readFileSync(join("src", name), "utf8");
    writeFileSync(join(copy, "src", name), source.replace(FUNCTION_HEAD, `$& ${EARLY_RETURN}`));
  }
  execFileSync("trunk", ["build", "--release", "--skip-version-check"], {
    cwd: copy,
    // Cargo would mistake this build for the real one if they shared a folder.
    env: { ...process.env, CARGO_TARGET_DIR: resolve("target/without-coach") },
    stdio: "pipe",
  });
  const added = pageSize("dist") - pageSize(join(copy, "dist"));
  if (added <= 0) throw new Error("The second build left nothing out.");
  report(
    "poker's solver and coach in the page",
    `${(added / 1000).toFixed(1)} kB gzipped`,
    "at most 25",
    added <= 25_000,
  );
}
