/** The games that show that the story can always be finished. */
import { type Content, parseSeed } from "../../core/mod.ts";
import { autoplay, type Summary } from "./play.ts";
import { type Setup, setUp } from "./setup.ts";

const SEEDS = 20;
const IDLE_DAYS = 30;
const RETRIES = 20;
/** Several times what the story takes. */
export const STORY_COMMANDS = 50_000;

export interface Trial extends Setup {
  readonly name: string;
  readonly ending?: string;
  readonly idle?: number;
}

/** Every class is played with every origin, every ending is aimed for, and no two games share a seed. */
export function trialsOf(content: Content): Trial[] {
  const [classes, origins, endings] = [content.classes, content.origins, content.endings].map((
    table,
  ) => [...table.keys()]);
  const kinds: Omit<Trial, "seed">[] = [
    ...Array.from(
      { length: SEEDS },
      (_, index) => ({ name: `seed ${index + 1}`, ending: endings![index % endings!.length] }),
    ),
    ...[...content.people.keys()].map((kill) => ({ name: `kill ${kill}`, kill })),
    { name: "fail checks", failChecks: true },
    { name: "idle month", idle: IDLE_DAYS },
  ];
  return kinds.map((kind, index) => ({
    ...kind,
    seed: parseSeed(String(index + 1)),
    class: classes![index % classes!.length],
    origin: origins![(index + Math.floor(index / classes!.length)) % origins!.length],
  }));
}

export function playTrial(content: Content, trial: Trial): Summary {
  const story = { ending: trial.ending, idleDays: trial.idle ?? 0 };
  return autoplay(setUp(content, trial).game, { commands: STORY_COMMANDS, monkey: false, retries: RETRIES, story })
    .summary;
}

/** Whether it came to an ending, and to the one that it was after. */
export function isPassed({ ending }: Trial, summary: Summary): boolean {
  return summary.outcome === "ending" && summary.ending === (ending ?? summary.ending);
}
