/** Bundles the page, subsets its math font and collects the licenses. See build_page.py. */

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";
import subsetFont from "subset-font";

const OUTPUT_DIRECTORY = "../resources/web";
const FONT_PACKAGE = "@fontsource/stix-two-math";
/** Inclusive code point ranges. The browser takes any other character from a system font. */
const FONT_RANGES = [
  [0x20, 0x17f], // Latin.
  [0x2c6, 0x30c], // Accents.
  [0x391, 0x3f5], // Greek.
  [0x2010, 0x2044], // Punctuation and primes.
  [0x20d6, 0x20d7], // Vector arrows.
  [0x2102, 0x2124], // Number sets, and the italic h.
  [0x2190, 0x2194], // Arrows.
  [0x21d0, 0x21d4],
  [0x2200, 0x222b], // Operators and relations.
  [0x2234, 0x224d],
  [0x2260, 0x2287],
  [0x22a5, 0x22a5],
  [0x22c5, 0x22c5],
  [0x22ee, 0x22ef],
  [0x2308, 0x230b], // Floor, ceiling and angle brackets.
  [0x27e8, 0x27e9],
  [0x25a1, 0x25b3], // Shapes.
  [0x25fb, 0x25fb],
  [0x1d400, 0x1d467], // Bold and italic Latin.
  [0x1d6fc, 0x1d71b], // Italic Greek.
] as const;

await rm(OUTPUT_DIRECTORY, { recursive: true, force: true });
await mkdir(OUTPUT_DIRECTORY, { recursive: true });

const { metafile } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "src/page.css", out: "page" },
  ],
  outdir: OUTPUT_DIRECTORY,
  bundle: true,
  minify: true,
  metafile: true,
  external: ["/math.woff2"],
  // The first versions with MathML Core and container query units.
  target: ["chrome109", "safari16", "firefox115"],
});

const characters = FONT_RANGES.flatMap(([first, last]) =>
  Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
).join("");
const font = await readFile(
  `node_modules/${FONT_PACKAGE}/files/stix-two-math-latin-400-normal.woff2`,
);
await writeFile(
  `${OUTPUT_DIRECTORY}/math.woff2`,
  await subsetFont(font, characters, { targetFormat: "woff2" }),
);

const bundledPackages = Object.keys(metafile.inputs).flatMap(
  (path) => /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
);
const licenses = [...new Set([...bundledPackages, FONT_PACKAGE])].map(
  async (name) => `${name}\n\n${await readFile(`node_modules/${name}/LICENSE`, "utf8")}`,
);
await writeFile(`${OUTPUT_DIRECTORY}/licenses.txt`, (await Promise.all(licenses)).join("\n\n"));
