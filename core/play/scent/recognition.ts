/** Putting a name to a scent. */
import { hex32, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { cladeOf, knownAs } from "../../society/people/acquaintance.ts";
import type { Person } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import type { Nose } from "./noses.ts";

/** What a scent is called in views and commands. It tells one scent from another, and not whose it is. */
export function scentId({ world }: Game, owner: string): string {
  return hex32(mixText(streamKey(world.seed, "scents"), owner));
}

/** Whether the party and someone have talked, and so know each other's scent. */
export function areAcquainted(game: Game, { id }: Person): boolean {
  return Object.hasOwn(game.state.talk.dealings, id);
}

/** Who someone is to the party's nose, if it can tell. */
export function recognised(game: Game, nose: Nose, person: Person): string | undefined {
  return nose !== "plain" && areAcquainted(game, person) ? knownAs(game, person) : undefined;
}

/** Their name, or else "one of the" and their clade. */
export function scentName(game: Game, nose: Nose, person: Person): string {
  return recognised(game, nose, person) ?? `one of the ${entry(game.content.clades, cladeOf(game, person)).name}`;
}
