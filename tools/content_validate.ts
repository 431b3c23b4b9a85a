import { CLASSIC_PACK, formatProblem, loadPacks, type LoadResult, type Problem, withShipped } from "../content/mod.ts";
import { packFlag } from "./cli/flags.ts";
import { readPack } from "./cli/read_pack.ts";
import { table, tint } from "./cli/table.ts";
import { runTask } from "./cli/task.ts";

/** Tabs would put the caret out of line, and other control characters would act on the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

function withCaret(problem: Problem): string {
  const heading = printable(formatProblem(problem));
  const excerpt = printable(problem.excerpt);
  return excerpt.trim() ? `${heading}\n  ${excerpt}\n  ${" ".repeat(problem.caret)}${tint("red", "^")}` : heading;
}

function routeTable(routes: LoadResult["routes"]): string {
  const rows = routes.map(({ fact, origin, isKnownAtStart, kinds, sure }) => [
    fact,
    origin,
    [...isKnownAtStart ? ["known at the start"] : [], ...kinds].join(", "),
    sure.join(", "),
  ]);
  return table([["Fact", "Origin", "Routes", "With nobody alive and no check"], ...rows]);
}

await runTask({
  name: "content-validate",
  summary: "Checks packs with the game's own loader. With no folder, checks the shipped packs.",
  operands: "[DIR...]",
  flags: { pack: packFlag },
  run({ pack }, folders) {
    const named = [...pack, ...folders.map(readPack)];
    const { content, counts, routes, problems } = loadPacks(withShipped(named.length > 0 ? named : [CLASSIC_PACK]));
    const summary = content
      ? `${table(Object.entries(counts))}\n${tint("green", `Sound: ${content.packs.map((p) => p.name).join(", ")}.`)}`
      : tint("red", `${problems.length} problem${problems.length === 1 ? "" : "s"}; nothing was loaded.`);
    return {
      json: { ok: content !== undefined, counts, routes, problems },
      text: [...problems.map(withCaret), ...routes.length > 0 ? [routeTable(routes)] : [], summary].join("\n\n"),
      failed: !content,
    };
  },
});
