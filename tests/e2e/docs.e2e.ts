import { assert, assertEquals } from "@std/assert";
import { existsSync } from "node:fs";
import { dirname, fromFileUrl, join, relative } from "@std/path";
import config from "../../deno.json" with { type: "json" };
import { listFiles } from "../../tools/cli/read_pack.ts";

const ROOT = fromFileUrl(new URL("../../", import.meta.url));
const README = join(ROOT, "README.md");
const FILES = listFiles(join(ROOT, "docs")).map((name) => join(ROOT, "docs", name));

/** The text of each page, without its examples. */
const PAGES = new Map(
  [README, join(ROOT, "CHANGELOG.md"), ...FILES.filter((file) => file.endsWith(".md"))]
    .map((page) => [page, Deno.readTextFileSync(page).replace(/^ *```[^]*?^ *```/gm, "")]),
);

/** As GitHub makes them from headings. */
function anchorsOf(text = ""): string[] {
  return [...text.matchAll(/^#+ (.*)/gm)]
    .map(([, heading = ""]) => heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-"));
}

function linksIn(page: string): { link: string; file: string; anchor?: string }[] {
  return [...(PAGES.get(page) ?? "").matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link = ""]) => {
    const [path, anchor] = link.split("#");
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

Deno.test("every link in the manual leads to a file, and to a heading in it", () => {
  const files = new Set([...PAGES.keys(), ...FILES, join(ROOT, "LICENSE")]);
  const anchors = new Map([...PAGES].map(([page, text]) => [page, anchorsOf(text)]));
  const broken = [...PAGES.keys()].flatMap((page) =>
    linksIn(page)
      .filter(({ file, anchor }) => !files.has(file) || anchor !== undefined && !anchors.get(file)?.includes(anchor))
      .map(({ link }) => `${relative(ROOT, page)}: ${link}`)
  );
  assertEquals(broken, []);
});

Deno.test("every page and picture of the manual can be reached from the README", () => {
  const reached = new Set([README]);
  for (const page of reached) for (const { file } of linksIn(page)) reached.add(file);
  assert(FILES.length > 0);
  assertEquals(FILES.filter((file) => !reached.has(file)), []);
});

Deno.test("the tools page has a row for each task, and for nothing else", () => {
  const rows = PAGES.get(join(ROOT, "docs/tools.md"))?.matchAll(/^\| `([\w:-]+)/gm) ?? [];
  assertEquals([...rows].map(([, task]) => task).sort(), Object.keys(config.tasks).sort());
});

Deno.test("every source file and folder that the manual names exists", () => {
  const named = [...PAGES.values()].join().match(/(?<=`)(content|core|game|tests|tools|www)\/[\w./-]*(?=`)/g) ?? [];
  assert(named.length > 0);
  assertEquals(named.filter((path) => !existsSync(join(ROOT, path))), []);
});
