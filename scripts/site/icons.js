// The home-screen icons, drawn from the one SVG.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

/** @param {string} site */
export async function writeIcons(site) {
  const svg = await readFile("static/icon.svg");
  for (const size of [192, 512]) {
    const drawing = new Resvg(svg, {
      fitTo: { mode: "width", value: size },
      font: { loadSystemFonts: false },
    });
    await writeFile(join(site, `icon-${size}.png`), drawing.render().asPng());
  }
}
