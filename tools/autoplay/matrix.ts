/** The games that show that the story can always be finished. */
import { type Content, parseSeed } from "../../core/mod.ts";
import { autoplay, type Summary } from "./play.ts";
import { type Setup, setUp } from "./setup.ts";

const SEEDS = 20;
const IDLE_DAYS = 30;
const RETRIES = 20;
const MOST_FIGHTS = 30;
const LAST_LEVEL = { least: 10, most: 11 };
/** Several times what the story takes. */
export const STORY_COMMANDS = 50_000;

export interface Trial extends Setup {
  readonly name: string;
  readonly ending?: string;
  readonly idle?: number;
}

/** Every class is played with every origin, every ending is aimed for, and no two games share a seed. */
export function trialsOf(content: Content, firstSeed = 1): Trial[] {
  const [classes, origins, endings] = [content.classes, content.origins, content.endings].map((
    table,
  ) => [...table.keys()]);
  const kinds: Omit<Trial, "seed">[] = [
    ...Array.from(
      { length: SEEDS },
      (_, index) => ({ name: `seed ${firstSeed + index}`, ending: endings![index % endings!.length] }),
    ),
    ...[...content.people.keys()].map((kill) => ({ name: `kill ${kill}`, kill })),
    { name: "fail checks", failChecks: true },
    { name: "idle month", idle: IDLE_DAYS },
    ...[...content.people.values()].filter(({ pattern }) => pattern.type === "friend")
      .map(({ id }) => ({ name: `murder ${id}`, murder: id })),
  ];
  return kinds.map((kind, index) => ({
    ...kind,
    seed: parseSeed(String(firstSeed + index)),
    class: classes![index % classes!.length],
    origin: origins![(index + Math.floor(index / classes!.length)) % origins!.length],
  }));
}

export function playTrial(content: Content, trial: Trial): Summary {
  const story = { ending: trial.ending, idleDays: trial.idle ?? 0 };
  return autoplay(setUp(content, trial).game, { commands: STORY_COMMANDS, monkey: false, retries: RETRIES, story })
    .summary;
}

/** In words, how a game fell short of coming to the ending that it was after, at the pace that the story promises. */
export function shortfallsOf(
  content: Content,
  wanted: string | undefined,
  summary: Pick<Summary, "ending" | "next" | "fights" | "level" | "quests" | "violations">,
): string[] {
  const { ending, next = "the start", fights, level, quests, violations } = summary;
  if (violations.length > 0) return violations;
  if (!ending) return [`It got no further than ${next}.`];
  return [
    ...ending === (wanted ?? ending) ? [] : [`It came to ${ending}, and not to ${wanted}.`],
    ...fights > MOST_FIGHTS ? [`It took ${fights} fights, and the limit is ${MOST_FIGHTS}.`] : [],
    ...level < LAST_LEVEL.least || level > LAST_LEVEL.most ? [`It ended at level ${level}.`] : [],
    ...Object.keys(quests).some((id) => content.quests.get(id)?.contract) ? ["It had to take contracts."] : [],
  ];
}
