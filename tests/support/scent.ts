/** Setting scenes for the nose. */
import type { Game, GameEvent } from "../../core/mod.ts";
import { observe } from "../../core/mod.ts";
import { advance } from "../../core/play/advance.ts";
import { heroOf } from "../../core/play/game.ts";
import type { Scent } from "../../core/play/scent/mod.ts";
import { scentId } from "../../core/play/scent/recognition.ts";
import { ownerOfScent } from "../../core/play/scent/tracking.ts";
import { noDealings } from "../../core/play/talk/state.ts";
import { addTo } from "../../core/rules/items/bag.ts";
import { introduce } from "../../core/society/people/acquaintance.ts";
import type { Person } from "../../core/society/people/person.ts";
import { must, settle } from "./games.ts";

/** Longer than any way across a town. */
const MOST_STEPS = 400;

export function scentsOf(game: Game): readonly Scent[] {
  must(game, { type: "sniff", on: true });
  return observe(game).scent.scents;
}

export function scentOf(game: Game, owner: string): Scent | undefined {
  return scentsOf(game).find(({ id }) => id === scentId(game, owner));
}

/** The townsperson whom a scent reads as. */
export function ownerOf(game: Game, { id }: Scent): Person | undefined {
  return game.census.person(ownerOfScent(game, id) ?? "");
}

export function walkEast(game: Game, steps: number): void {
  for (let i = 0; i < steps; i++) must(game, { type: "step", dx: 1, dy: 0 });
}

export function pass(game: Game, seconds: number): void {
  advance(game, seconds);
  settle(game);
}

export function carry(game: Game, item: string): void {
  addTo(heroOf(game).bag, { item }, 1);
}

/** As if they had talked. */
export function meet(game: Game, person: Person): void {
  introduce(game, person);
  game.state.talk.dealings[person.id] = noDealings();
}

/** Returns the event with which the trail ended, unless a fight came first. */
export function trackDown(game: Game, owner: string): Extract<GameEvent, { type: "trail_ended" }> | undefined {
  must(game, { type: "pick_scent", scent: scentId(game, owner) });
  for (let i = 0; i < MOST_STEPS && !game.state.fight; i++) {
    for (const event of must(game, { type: "track" })) if (event.type === "trail_ended") return event;
  }
  return undefined;
}
