import { loadContent } from "../content/mod.ts";
import { sum } from "../core/math/dice.ts";
import { COMMAND_TYPES } from "./autoplay/monkey.ts";
import type { Summary } from "./autoplay/play.ts";
import { count, type Counts } from "./autoplay/referee.ts";
import { type Outing, outing, type Reading, READINGS } from "./autoplay/sweep.ts";
import { packFlag, wholeFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { runTask } from "./cli/task.ts";

/** From `--v8-flags=--expose-gc`. */
declare const gc: () => void;

const REACH = {
  Fights: "fight_began",
  Discoveries: "discovered",
  Journeys: "set_out",
  Talks: "talk_began",
  Purchases: "bought",
  Deeds: "deed_done",
  Arrests: "arrested",
  "Dungeons cleared": "dungeon_cleared",
  Quests: "quest_completed",
};

function heapInUse(): number {
  gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

function megabytes(bytes: number): string {
  return (bytes / 1e6).toFixed(1);
}

function totalOf(games: readonly Outing[], field: keyof Pick<Summary, "accepted" | "refused" | "events">): Counts {
  const total: Counts = {};
  for (const { summary } of games) {
    for (const [key, more] of Object.entries(summary?.[field] ?? {})) count(total, key, more);
  }
  return total;
}

function memoryTable(games: readonly Outing[], commands: number): string {
  const rows = Array.from({ length: READINGS }, (_, index) => {
    const spread = (field: keyof Reading, write: (bytes: number) => string) => {
      const values = games.flatMap(({ readings }) => readings[index]?.[field] ?? []);
      return values.length > 0 ? [sum(values) / values.length, Math.max(...values)].map(write) : ["", ""];
    };
    const after = Math.ceil(commands * (index + 1) / READINGS);
    return [after, ...spread("heap", megabytes), ...spread("save", (bytes) => (bytes / 1e3).toFixed(0))];
  });
  return table([["After commands", "Mean heap MB", "Most", "Mean save KB", "Most"], ...rows]);
}

await runTask({
  name: "monkey",
  summary: "Plays many games with random legal and illegal commands, one after another, checking every invariant.",
  flags: {
    seeds: wholeFlag("How many games", 4, 1, 10_000),
    from: wholeFlag("The first game's seed", 1, 1, 1_000_000),
    commands: wholeFlag("Commands in each game", 2000, READINGS, 10_000_000),
    pack: packFlag,
  },
  run({ seeds, from, commands, pack }) {
    const content = loadContent(pack);
    const games = Array.from({ length: seeds }, (_, index) => {
      const game = outing(content, from + index, commands, heapInUse);
      const [heapAfter, heaps] = [heapInUse(), game.readings.map(({ heap }) => megabytes(heap)).join(", ")];
      const heading = `Seed ${game.seed}: ${game.commands} commands, heap ${heaps} MB, then ${megabytes(heapAfter)}.`;
      console.error([heading, ...game.violations].join("\n"));
      return { ...game, heapAfter };
    });
    const [accepted, refused, events] = [
      totalOf(games, "accepted"),
      totalOf(games, "refused"),
      totalOf(games, "events"),
    ];
    const violations = games.flatMap(({ seed, violations }) => violations.map((text) => `Seed ${seed}: ${text}`));
    const total = (read: (summary: Summary) => number) => sum(games.map(({ summary }) => summary ? read(summary) : 0));
    const totals = {
      commands: sum(games.map((game) => game.commands)),
      refused: sum(Object.values(refused)),
      whims: total(({ whims }) => whims),
      deaths: total(({ deaths }) => deaths.length),
      reloads: total(({ reloads }) => reloads),
      endings: total(({ ending }) => ending ? 1 : 0),
    };
    return {
      json: { ok: violations.length === 0, totals, accepted, refused, events, games },
      text: [
        table([
          ["Command", "Accepted", "Refused"],
          ...COMMAND_TYPES.toSorted().map((type) => [type, accepted[type] ?? 0, refused[type] ?? 0]),
        ]),
        table([Object.keys(REACH), Object.values(REACH).map((type) => events[type] ?? 0)]),
        memoryTable(games, commands),
        `Heap between games: ${megabytes(games[0]!.heapAfter)} MB after the first, and ` +
        `${megabytes(games.at(-1)!.heapAfter)} MB after the last.`,
        table([["Commands", "Illegal", "Legal and random", "Deaths", "Reloads", "Endings"], Object.values(totals)]),
        violations.join("\n") || "No rule was broken.",
      ].join("\n\n"),
      failed: violations.length > 0,
    };
  },
});
