import { loadContent } from "../content/mod.ts";
import { entry } from "../core/math/table.ts";
import type { Game } from "../core/mod.ts";
import { plural } from "../core/rules/words.ts";
import { packFlag, seedFlag, wholeFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { InputError, runTask } from "./cli/task.ts";
import { type Arrival, follow, onlooker, plantKilling, population } from "./sim/news.ts";
import { timedWorld } from "./world/timed_world.ts";

function row({ census, content }: Game, { settlement, hour, chain }: Arrival): (string | number)[] {
  const bearer = census.person(chain.at(-2) ?? "");
  const by = bearer ? `${bearer.name}, ${entry(content.trades, bearer.trade).name.toLowerCase()}` : "Seen there";
  return [entry(census.towns, settlement).name, hour, chain.length - 1, by];
}

await runTask({
  name: "town-sim",
  summary: "Has three people witness a killing in the starting town, and follows the news across the continent.",
  flags: { seed: seedFlag, days: wholeFlag("Run for so many days", 14, 1, 3650), pack: packFlag },
  run({ seed, days, pack }) {
    const content = loadContent(pack);
    const { world } = timedWorld(seed, content);
    const game = onlooker(content, world);
    const people = population(game);
    const fact = plantKilling(game, world.settlements[0]!);
    if (!fact) throw new InputError('That takes people in the starting town, and a fact whose role is "killing".');
    const began = performance.now();
    const reached = follow(game, fact, days);
    const ms = Math.round(performance.now() - began);
    return {
      json: { people, ms, reached },
      text: [
        table([["Settlement", "Hour", "Tellings", "Brought by"], ...reached.map((arrival) => row(game, arrival))]),
        `In ${plural(days, "day")} the news reached ${reached.length} of ${world.settlements.length} settlements. ` +
        `Running ${people} people took ${ms} ms.`,
      ].join("\n\n"),
    };
  },
});
