/** The private stories that townspeople are dealt, each to one person in a game. */
import { mixText } from "../../math/hash.ts";
import { compareIds } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { type Fit, type Person, suits } from "../people/person.ts";
import type { Society } from "../society.ts";

export interface Exchange {
  /** What the party says. */
  readonly prompt: string;
  readonly answer: string;
}

export interface Reply extends Exchange {
  /** Their greeting on a later day, which tells what came of it. */
  readonly later: string;
}

export interface LifeDef extends Fit {
  readonly id: string;
  /** The entry of `voices` that it is written in. */
  readonly voice: string;
  /** What the party notices at the first talk. */
  readonly look: string;
  /** Words to follow "They want". It takes the place of the want that they were made with. */
  readonly want: string;
  readonly says_want: string;
  readonly says_town: string;
  /** Offered one after another. */
  readonly asks: readonly Exchange[];
  /** Offered together after the last of `asks`. The party picks one. */
  readonly replies: readonly Reply[];
}

export function lifeOf({ content, state }: Society, { id }: Person): LifeDef | undefined {
  return content.lives.get(state.society.lives[id] ?? "");
}

/** Gives someone a life in their voice that nobody has had, if one is left. */
export function dealLife(society: Society, person: Person, voice: string): void {
  const { lives: dealt } = society.state.society;
  const taken = new Set(Object.values(dealt));
  const key = mixText(streamKey(society.world.seed, "lives"), person.id);
  const [life] = [...society.content.lives.values()]
    .filter((def) => def.voice === voice && !taken.has(def.id) && suits(def, person.trade, cladeOf(society, person)))
    .sort((a, b) => mixText(key, a.id) - mixText(key, b.id) || compareIds(a.id, b.id));
  if (life) dealt[person.id] = life.id;
}
