import { loadContent } from "../content/mod.ts";
import { MAX_LEVEL } from "../core/rules/character/levels.ts";
import { encodeRecording, Recorder, saveGame } from "../game/mod.ts";
import { STORY_COMMANDS } from "./autoplay/matrix.ts";
import { autoplay, type Summary } from "./autoplay/play.ts";
import { setUp } from "./autoplay/setup.ts";
import { optionalWholeFlag, packFlag, pathFlag, seedFlag, switchFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { named } from "./cli/named.ts";
import { table } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";

const CONTRACT_COMMANDS = 2000;
/** So many fit in a recording with room to spare. */
const RECORDED_COMMANDS = 500_000;

const OUTCOMES: Readonly<Record<Summary["outcome"], string>> = {
  ending: "The story came to its end.",
  dead: "The hero died.",
  stuck: "The game could not go on.",
  limit: "It stopped at the limit that it was given.",
};

function describe(summary: Summary): string {
  const { outcome, ending, next, commands, fights, retries, deaths, level, stateHash, violations, events } = summary;
  const counts = ["quest_completed", "dungeon_cleared", "bought", "rested"].map((type) => events[type] ?? 0);
  return [
    [OUTCOMES[outcome], ...ending ? [`Ending: ${ending}`] : [], ...next ? [`Next: ${next}`] : []].join("\n"),
    table([
      ["Commands", "Fights", "Quests", "Dungeons", "Purchases", "Rests", "Retries", "Deaths", "Level", "State hash"],
      [commands, fights, ...counts, retries, deaths.length, level, stateHash],
    ]),
    violations.join("\n") || "No rule was broken.",
  ].join("\n\n");
}

await runTask({
  name: "autoplay",
  summary: "Plays the story unattended, and checks as it goes that the game is still sound.",
  flags: {
    seed: seedFlag,
    class: textFlag("K", "The hero's class (default: chosen by the seed, as the species is)"),
    origin: textFlag("O", "The hero's origin (default: the first)"),
    commands: optionalWholeFlag(
      `Stop after so many commands (default ${STORY_COMMANDS}, or ${CONTRACT_COMMANDS} with no story)`,
      1,
      10_000_000,
    ),
    ending: textFlag("ID", "The ending to make for"),
    kill: textFlag("PERSON", "Begin with this authored person dead"),
    "fail-checks": switchFlag("Fail every skill check but those made on one's turn in a fight"),
    idle: wholeFlag("Let so many days go by before turning to the story", 0, 0, 365),
    "no-story": switchFlag("Take contracts, and leave the story alone"),
    level: wholeFlag("Take contracts until this level, and fail if it is not reached", MAX_LEVEL + 1, 2, MAX_LEVEL + 1),
    retries: wholeFlag("Go back to the last night's save after so many of the hero's deaths", 20, 0, 1000),
    monkey: switchFlag("Break in with random commands, legal and illegal, and keep a ledger of items and fangs"),
    forgiving: switchFlag("Play in the forgiving death mode"),
    save: pathFlag("FILE", "Save the game as it stands at the end"),
    record: pathFlag("FILE", "Write a recording of the whole game, for `replay`"),
    pack: packFlag,
  },
  run(options) {
    const { seed, level, retries, monkey, forgiving, save, record, idle } = options;
    const content = loadContent(options.pack);
    const ending = named(content.endings, "ending", options.ending)?.id;
    const isStory = !options["no-story"] && level > MAX_LEVEL;
    if (!isStory && (ending || idle > 0)) throw new UsageError("--ending and --idle need the story to be followed.");
    const commands = options.commands ?? (isStory ? STORY_COMMANDS : CONTRACT_COMMANDS);
    if (record && commands > RECORDED_COMMANDS) {
      throw new UsageError(`--record takes ${RECORDED_COMMANDS} commands at most.`);
    }
    if (record && options["fail-checks"]) {
      throw new UsageError("--fail-checks changes the rules, so it cannot be recorded.");
    }
    const { game: start, ...hero } = setUp(content, {
      seed,
      forgiving,
      class: named(content.classes, "class", options.class)?.id,
      origin: named(content.origins, "origin", options.origin)?.id,
      kill: named(content.people, "person", options.kill)?.id,
      failChecks: options["fail-checks"],
    });
    const story = isStory ? { ending, idleDays: idle } : undefined;
    const onProgress = (done: number) => done % 100 === 0 && progress(`${done} of ${commands} commands`);
    const recorder = record ? new Recorder(start) : undefined;
    const play = () => {
      try {
        return autoplay(start, { commands, level, retries, monkey, story, recorder, onProgress });
      } finally {
        // A game that throws is the one most worth having.
        if (record && recorder) Deno.writeFileSync(record, encodeRecording(recorder.recording()));
      }
    };
    const { game, summary } = play();
    if (save) Deno.writeFileSync(save, saveGame(game));
    return {
      json: { seed, ...hero, ...summary },
      text: describe(summary),
      failed: summary.outcome === "stuck" || summary.violations.length > 0 ||
        level <= MAX_LEVEL && summary.level < level,
    };
  },
});
