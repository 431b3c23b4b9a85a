/** Builds the static site in memory. */
import { basename, dirname, join } from "@std/path";
import * as esbuild from "esbuild";
import { WORKERS } from "../../game/workers/names.ts";
import { authorsFiles } from "../authoring/starter.ts";
import { listFiles } from "../cli/read_pack.ts";
import { appFiles } from "./app.ts";
import { bundle, ROOT } from "./bundle.ts";
import { leanFonts } from "./fonts.ts";
import { POLICY } from "./headers.ts";
import { licencesText } from "./licences.ts";
import { withServiceWorker } from "./offline.ts";
import { shipped } from "./shipped.ts";

/** Files by path. The game's all lie in one folder and refer to each other by relative URLs. */
export type Site = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

const DIST: string = join(ROOT, "dist");
const HEAD_MARKER = /<!-- The build.*-->/;

const HASHED: esbuild.BuildOptions = {
  outdir: "dist",
  minify: true,
  charset: "utf8",
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  assetNames: "[name]-[hash]",
};

/** zip.js does not say that its writer can be left out, and the page only reads. */
const noZipWriter: esbuild.Plugin = {
  name: "no-zip-writer",
  setup(build) {
    build.onLoad({ filter: /[\\/]zip-core-writer\.js$/ }, () => ({ contents: "export {};" }));
  },
};

function outputOf({ outputs }: esbuild.Metafile, entry: string): string {
  return Object.keys(outputs).find((output) => outputs[output]?.entryPoint === entry)!;
}

function entryOf(worker: string): string {
  return `game/workers/${worker}.ts`;
}

/** What the title screen needs is named in the page, so that it is all fetched at once. */
function headTags(metafile: esbuild.Metafile): string[] {
  const main = outputOf(metafile, "game/main.tsx");
  const shared = metafile.outputs[main]!.imports.filter(({ kind }) => kind === "import-statement");
  return [
    ...WORKERS.map((name) => `<meta name="${name}" content="${basename(outputOf(metafile, entryOf(name)))}">`),
    `<link rel="icon" href="${basename(outputOf(metafile, "www/icon.svg"))}">`,
    `<link rel="stylesheet" href="${basename(outputOf(metafile, "www/styles/main.css"))}">`,
    `<script type="module" src="${basename(main)}"></script>`,
    ...shared.map(({ path }) => `<link rel="modulepreload" href="${basename(path)}">`),
  ];
}

/**
 * With `servesPacks`, the page follows the packs that its server sends. With `prefersServer`, it plays from the device
 * only when the server does not answer. Without `trimsFonts`, the build is a second or two quicker and the site heavier.
 */
export async function buildSite({ servesPacks = false, prefersServer = false, trimsFonts = true } = {}): Promise<Site> {
  const data = shipped();
  const page = await bundle({
    ...HASHED,
    entryPoints: ["game/main.tsx", ...WORKERS.map(entryOf), "www/styles/main.css", "www/icon.svg"],
    splitting: true,
    loader: { ".woff2": "file", ".svg": "copy" },
    plugins: [noZipWriter, ...trimsFonts ? [leanFonts] : []],
    define: { SERVES_PACKS: String(servesPacks), ...data.define },
  });
  const app = appFiles();
  const html = Deno.readTextFileSync(join(ROOT, "www/index.html")).replace("POLICY", POLICY).replace(
    HEAD_MARKER,
    [...headTags(page.metafile), ...app.tags].join("\n    "),
  );
  const files = new Map([
    ["index.html", new TextEncoder().encode(html)],
    ...page.outputFiles.map(({ path, contents }) => [basename(path), new Uint8Array(contents)] as const),
    ["licences.txt", new TextEncoder().encode(licencesText(Object.keys(page.metafile.inputs)))],
    ...data.files,
    ...app.files,
    ...authorsFiles(),
  ]);
  const site = await withServiceWorker(files, { prefersServer });
  await esbuild.stop();
  return site;
}

/** What is in `dist/`. */
export function readSite(): Site {
  return new Map(listFiles(DIST).map((name) => [name, Deno.readFileSync(join(DIST, name))]));
}

/** Replaces the contents of `dist/`, and returns its path. */
export function writeSite(site: Site): string {
  Deno.mkdirSync(DIST, { recursive: true });
  for (const { name } of Deno.readDirSync(DIST)) Deno.removeSync(join(DIST, name), { recursive: true });
  for (const [name, bytes] of site) {
    Deno.mkdirSync(dirname(join(DIST, name)), { recursive: true });
    Deno.writeFileSync(join(DIST, name), bytes);
  }
  return DIST;
}
