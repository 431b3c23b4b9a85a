/** esbuild, taught this project's import map. */
import { fromFileUrl } from "@std/path";
import * as esbuild from "esbuild";

export const ROOT: string = fromFileUrl(new URL("../../", import.meta.url));

/** Packages are found in node_modules, so that esbuild picks their browser builds. Only renamed ones need Deno. */
const importMap: esbuild.Plugin = {
  name: "import-map",
  setup(build) {
    build.onResolve(
      { filter: /^@(std|theriapolis)\// },
      ({ path }) => ({ path: fromFileUrl(import.meta.resolve(path)) }),
    );
  },
};

/** Bundles for the browser, in memory. */
export function bundle(options: esbuild.BuildOptions): Promise<esbuild.BuildResult<{ write: false; metafile: true }>> {
  return esbuild.build({
    absWorkingDir: ROOT,
    bundle: true,
    format: "esm",
    target: "es2022",
    mainFields: ["browser", "module", "main"],
    jsx: "automatic",
    jsxImportSource: "preact",
    logLevel: "warning",
    ...options,
    plugins: [importMap, ...options.plugins ?? []],
    write: false,
    metafile: true,
  });
}
