// One stylesheet with the font and the sprite inside it, so the lobby needs nothing more to paint.
import { readdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { optimize } from "svgo";

const require = createRequire(import.meta.url);

/** Our name for each Noto picture, and Noto's where it differs. */
const NOTO = {
  cherries: "",
  lemon: "",
  tangerine: "",
  grapes: "",
  watermelon: "",
  strawberry: "",
  banana: "",
  pineapple: "",
  apple: "green-apple",
  kiwi: "kiwi-fruit",
  blueberries: "",
  coconut: "",
  pear: "",
  bell: "",
  gem: "gem-stone",
};

/** The display font is only ever set in capitals. */
const GLYPHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 +−-.,%/!?";

/**
 * @param {string} name
 * @param {string} svg
 * @returns {string}
 */
function pictureRule(name, svg) {
  const { data } = optimize(svg, { multipass: true, floatPrecision: 1 });
  const url = data.replaceAll('"', "'").replace(/[#%]/g, encodeURIComponent);
  // A line drawing is a mask, so that it takes the colour of the text.
  const property = svg.includes('stroke="#000"') ? "-webkit-mask-image" : "background-image";
  return `.pic-${name}{${property}:url("data:image/svg+xml,${url}")}`;
}

/** @returns {Promise<string>} */
async function sprite() {
  /** @type {{ width: number, height: number, icons: Record<string, { body: string }> }} */
  const noto = require("@iconify-json/noto/icons.json");
  const frame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${noto.width} ${noto.height}">`;
  const rules = Object.entries(NOTO).map(([name, theirs]) =>
    pictureRule(name, `${frame}${noto.icons[theirs || name].body}</svg>`),
  );
  for (const file of await readdir("static/art")) {
    rules.push(
      pictureRule(basename(file, ".svg"), await readFile(join("static/art", file), "utf8")),
    );
  }
  return rules.join("");
}

/** @returns {Promise<string>} */
async function font() {
  const whole = await readFile(
    require.resolve("@fontsource/bungee/files/bungee-latin-400-normal.woff2"),
  );
  const subset = await subsetFont(whole, GLYPHS, { targetFormat: "woff2", noLayoutClosure: true });
  return `@font-face{font-family:Bungee;src:url(data:font/woff2;base64,${subset.toString("base64")})}`;
}

/** @param {string} release */
export async function bundleStyles(release) {
  const ours = await build({
    entryPoints: ["static/css/main.css"],
    bundle: true,
    minify: true,
    write: false,
  });
  await writeFile(
    join(release, "style.css"),
    (await font()) + ours.outputFiles[0].text + (await sprite()),
  );
}
