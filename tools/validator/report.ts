/** One run of the validator. */
import {
  CLASSIC_PACK,
  loadPacks,
  type LoadResult,
  type PackSource,
  type Problem,
  withShipped,
} from "../../content/mod.ts";
import { printable, table, tint } from "../cli/table.ts";
import type { Report } from "../cli/task.ts";
import { type Changes, changesOf } from "./changes.ts";

const MOST_IDS_LISTED = 5;

function routeTable(routes: LoadResult["routes"]): string[] {
  const rows = routes.map(({ fact, origin, isKnownAtStart, kinds, sure }) => [
    fact,
    origin,
    [...isKnownAtStart ? ["known at the start"] : [], ...kinds].join(", "),
    sure.join(", "),
  ]);
  return rows.length > 0 ? [table([["Fact", "Origin", "Routes", "With nobody alive and no check"], ...rows])] : [];
}

function someOf(ids: readonly string[]): string {
  const more = ids.length - MOST_IDS_LISTED;
  return `${ids.slice(0, MOST_IDS_LISTED).join(", ")}${more > 0 ? ` and ${more} more` : ""}`;
}

function changeTable({ name, version, added, replaced }: Changes): string {
  const rows = Object.entries({ adds: added, replaces: replaced }).flatMap(([verb, kinds]) =>
    Object.entries(kinds).map(([kind, ids]) => [`  ${verb}`, ids.length, kind, someOf(ids)])
  );
  return `${printable(`${name} ${version}`)}\n${table(rows) || "  holds no entries"}`;
}

/** Of the routes, an author is shown only those to their own facts. */
function summaryOf({ counts, routes }: LoadResult, packs: readonly Changes[]): string[] {
  if (packs.length === 0) return [...routeTable(routes), table(Object.entries(counts))];
  const own = new Set(packs.flatMap(({ added, replaced }) => [...added.facts ?? [], ...replaced.facts ?? []]));
  return [...routeTable(routes.filter(({ fact }) => own.has(fact))), ...packs.map(changeTable)];
}

function verdictOf({ content, problems, isProved }: LoadResult): string {
  const counted = (noun: string) => `${problems.length} ${noun}${problems.length === 1 ? "" : "s"}`;
  const putOff = isProved ? "" : " What is out of reach in the story is looked for after mending.";
  if (!content) return tint("red", `${counted("problem")}; nothing was loaded.${putOff}`);
  const names = printable(content.packs.map(({ name }) => name).join(", "));
  return tint("green", `Sound${problems.length > 0 ? `, with ${counted("warning")}` : ""}: ${names}.`);
}

/** Unicode's tables of widths are slow to load, and a sound pack does not need them. */
async function shown(problems: readonly Problem[]): Promise<string[]> {
  return problems.length > 0 ? problems.map((await import("./problems.ts")).withCaret) : [];
}

/** With no pack named, it is about the shipped ones. */
export async function reportOn(named: readonly PackSource[]): Promise<Report> {
  const result = loadPacks(withShipped(named.length > 0 ? named : [CLASSIC_PACK]));
  const { content, counts, routes, problems } = result;
  const packs = content ? [...new Map(named.map(changesOf).map((pack) => [pack.id, pack])).values()] : [];
  return {
    json: { ok: content !== undefined, packs, counts, routes, problems },
    text: [...await shown(problems), ...content ? summaryOf(result, packs) : [], verdictOf(result)].join("\n\n"),
    failed: !content,
  };
}
