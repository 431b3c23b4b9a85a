/** The faces of type, with every letter that they have, but only those of their variants that the page can show. */
import { Buffer } from "node:buffer";
import type * as esbuild from "esbuild";
import subsetFont from "subset-font";

/** What a browser applies to English by itself, and then what the styles ask for with `font-variant-numeric`. */
const FEATURES = ["kern", "liga", "calt", "lnum", "zero"];
/** Every character up to the end of the mathematical operators, where the faces end. */
const LETTERS = String.fromCharCode(...Array(0x2300).keys());

export const leanFonts: esbuild.Plugin = {
  name: "lean-fonts",
  setup(build) {
    build.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      // Only the small capitals come with hints, which are a third of their weight.
      const options = { targetFormat: "woff2", keepFeatures: FEATURES, noHinting: true } as const;
      return { contents: await subsetFont(Buffer.from(await Deno.readFile(path)), LETTERS, options), loader: "file" };
    });
  },
};
