import { loadContent } from "../content/mod.ts";
import { countedRoller } from "../core/math/dice.ts";
import { generateWorld, newGame } from "../core/mod.ts";
import { MAX_LEVEL } from "../core/rules/character/levels.ts";
import { saveGame } from "../game/mod.ts";
import { autoplay, type Summary } from "./autoplay/play.ts";
import { packFlag, pathFlag, seedFlag, switchFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { named } from "./cli/named.ts";
import { table } from "./cli/table.ts";
import { progress, runTask } from "./cli/task.ts";

const OUTCOMES: Readonly<Record<Summary["outcome"], string>> = {
  dead: "The hero died.",
  stuck: "The game could not go on.",
  limit: "It stopped at the limit that it was given.",
};

function describe(summary: Summary): string {
  const { outcome, commands, fights, deaths, level, stateHash, violations, events } = summary;
  const counts = ["quest_completed", "dungeon_cleared", "bought", "rested"].map((type) => events[type] ?? 0);
  return [
    OUTCOMES[outcome],
    table([
      ["Commands", "Fights", "Quests", "Dungeons", "Purchases", "Rests", "Deaths", "Level", "State hash"],
      [commands, fights, ...counts, deaths.length, level, stateHash],
    ]),
    violations.join("\n") || "No rule was broken.",
  ].join("\n\n");
}

await runTask({
  name: "autoplay",
  summary: "Plays a game unattended, and checks after every command that it is still sound.",
  flags: {
    seed: seedFlag,
    class: textFlag("K", "The hero's class (default: chosen by the seed, as the species is)"),
    origin: textFlag("O", "The hero's origin (default: the first)"),
    commands: wholeFlag("Stop after so many commands", 2000, 1, 10_000_000),
    level: wholeFlag("Stop on reaching this level, and fail if it is not reached", MAX_LEVEL + 1, 2, MAX_LEVEL + 1),
    retries: wholeFlag("Go back to the last night's save after so many of the hero's deaths", 20, 0, 1000),
    monkey: switchFlag("Make every other command a random one"),
    forgiving: switchFlag("Play in the forgiving death mode"),
    save: pathFlag("FILE", "Save the game as it stands at the end"),
    pack: packFlag,
  },
  run({ seed, class: chosen, origin, commands, level, retries, monkey, forgiving, save, pack }) {
    const content = loadContent(pack);
    const classes = [...content.classes.keys()];
    const roll = countedRoller(seed, "autoplay", "hero", { rolls: 0 });
    const pick = (ids: readonly string[]) => ids[roll(ids.length) - 1]!;
    const hero = {
      name: "Rover",
      species: pick([...content.species.keys()]),
      class: named(content.classes, "class", chosen)?.id ?? pick(classes),
      origin: named(content.origins, "origin", origin)?.id,
    };
    const start = newGame(content, generateWorld(seed, content), hero, forgiving ? "forgiving" : "standard");
    const onProgress = (done: number) => done % 100 === 0 && progress(`${done} of ${commands} commands`);
    const { game, summary } = autoplay(start, { commands, level, retries, monkey, onProgress });
    if (save) Deno.writeFileSync(save, saveGame(game));
    return {
      json: { seed, species: hero.species, class: hero.class, ...summary },
      text: describe(summary),
      failed: summary.outcome === "stuck" || summary.violations.length > 0 ||
        level <= MAX_LEVEL && summary.level < level,
    };
  },
});
