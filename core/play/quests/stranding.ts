/** Keeping a missing person where they are stuck. */
import { type Point, samePoint } from "../../math/grid.ts";
import { release, sendAlong } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import type { Game } from "../game.ts";
import { castOf, type Terms } from "./state.ts";

interface Castaway {
  readonly role: string;
  readonly person: Person;
  readonly at: Point;
}

export function castawaysOf(game: Game, terms: Terms): Castaway[] {
  return castOf(game, terms).flatMap(({ name: role, role: { is }, binding: { id, at } }) => {
    const person = is === "stranded" && game.census.person(id);
    return person && at ? [{ role, person, at }] : [];
  });
}

export function isStranded(game: Game, { person, at }: Castaway): boolean {
  return isAtLarge(game, person.id) && samePoint(whereIs(game, person).at, at);
}

/** A talk lets someone go back to their routine, so this is done again after one. */
export function strand(game: Game, castaway: Castaway, until: number): void {
  const { person, at } = castaway;
  const { clock, talk, society: { detours } } = game.state;
  const isHeld = isStranded(game, castaway) && (detours[person.id]?.until ?? 0) >= until;
  if (isHeld || talk.current?.person === person.id && !talk.current.ended) return;
  sendAlong(game, person, [at], "resting", until - clock);
}

export function letGo(game: Game, castaway: Castaway): void {
  if (isStranded(game, castaway) && whereIs(game, castaway.person).activity !== "talking") {
    release(game, castaway.person);
  }
}
