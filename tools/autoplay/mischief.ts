/** When the monkey takes over from the autoplayer, and what it then sends. */
import type { Roller } from "../../core/math/dice.ts";
import { type Command, type Game, type Point, type View, whyNot } from "../../core/mod.ts";
import { makeOne, picker } from "./makers.ts";
import { COMMAND_TYPES, makersFor } from "./monkey.ts";
import { prowlFrom, stepAlong } from "./prowl.ts";
import type { Counts } from "./referee.ts";

/** In a spell, one command in `every` is random. Only the calm ones last long enough to get anywhere. */
const MOODS = [
  { every: 2, longest: 100, prowls: false },
  { every: 1, longest: 200, prowls: false },
  { every: 40, longest: 500, prowls: false },
  { every: 40, longest: 200, prowls: true },
] as const;
/** Before about one legal command in `every`, it thinks of `size` more, and sends the illegal ones. */
const VOLLEY = { every: 30, size: 20 };
/** At one command in `every`, it tries `tries` types that have been accepted less than once in `share` commands. */
const NEGLECT = { every: 4, tries: 10, share: 1000 };
/** At the end of a prowl it tries them so many times running. */
const LINGERING = 6;
const MOST_DRAWS = 12;
const GARBLE_EVERY = 5;
const JUNK = [null, -1, 0.5, 1e300, "", "__proto__", "nobody", true, [], {}, { x: 1e9, y: -1e9 }];

export class Mischief {
  /** How many legal commands it has chosen. */
  chosen = 0;
  #mood: typeof MOODS[number] = MOODS[0];
  #left: number = MOODS[0].longest;
  #turns = 0;
  #path: Point[] = [];
  #lingers = 0;

  constructor(readonly roll: Roller, readonly accepted: Readonly<Counts>) {}

  /** Usually none. Every type is as likely as any other, and some have a field spoilt. */
  volley(game: Game, view: View): Command[] {
    const { roll } = this;
    if (roll(VOLLEY.every) > 1) return [];
    const [pick, makers] = [picker(roll), makersFor(game, view, roll)];
    return Array.from({ length: VOLLEY.size }, () => {
      const command = makers[pick(COMMAND_TYPES)!][1]();
      const field = pick(["who", ...Object.keys(command).filter((key) => key !== "type")])!;
      return roll(GARBLE_EVERY) === 1 ? { ...command, [field]: pick(JUNK) } : command;
    });
  }

  /** A legal command, or none when it leaves this one to the autoplayer. */
  whim(game: Game, view: View): Command | undefined {
    const { roll } = this;
    this.#turns++;
    if (this.#left-- === 0) {
      this.#mood = picker(roll)(MOODS)!;
      this.#left = roll(this.#mood.longest);
    }
    const whim = roll(NEGLECT.every) === 1 && this.#neglected(game, view) ||
      roll(this.#mood.every) === 1 && this.any(game, view) || this.#prowl(game, view);
    if (whim) this.chosen++;
    return whim;
  }

  /** A legal command, if one of a few draws is. */
  any(game: Game, view: View): Command | undefined {
    const makers = makersFor(game, view, this.roll);
    return firstLegal(game, MOST_DRAWS, () => makeOne(makers, COMMAND_TYPES, this.roll));
  }

  #prowl(game: Game, view: View): Command | undefined {
    if (!this.#mood.prowls || view.fight || view.journey) return undefined;
    if (this.#path.length > 0) return stepAlong(game, view, this.#path);
    while (this.#lingers > 0) {
      this.#lingers--;
      const deed = this.#neglected(game, view);
      if (deed) return deed;
    }
    this.#path = prowlFrom(game, view, this.roll);
    this.#lingers = LINGERING;
    return stepAlong(game, view, this.#path);
  }

  #neglected(game: Game, view: View): Command | undefined {
    const types = COMMAND_TYPES.filter((type) => (this.accepted[type] ?? 0) * NEGLECT.share < this.#turns);
    const makers = makersFor(game, view, this.roll);
    return firstLegal(game, Math.min(types.length, NEGLECT.tries), () => makers[picker(this.roll)(types)!][1]());
  }
}

function firstLegal(game: Game, draws: number, draw: () => Command): Command | undefined {
  for (let left = draws; left > 0; left--) {
    const command = draw();
    if (!whyNot(game, command)) return command;
  }
}
