/** Finding people for roles. */
import { pick } from "../../../math/draws.ts";
import { distance, nearestTile } from "../../../math/grid.ts";
import { entry } from "../../../math/table.ts";
import { canSee } from "../../../rules/scene.ts";
import { isNamed } from "../../../society/people/acquaintance.ts";
import { isDisturbed } from "../../../society/people/detours.ts";
import { type Person, VENUES } from "../../../society/people/person.ts";
import { spellAt } from "../../../society/people/routine.ts";
import { isAtLarge } from "../../../society/people/whereabouts.ts";
import type { Binding } from "../../../society/roles.ts";
import type { Game } from "../../game.ts";
import { accessOf } from "../../townsfolk/trust.ts";
import type { RoleDef } from "../content.ts";
import type { Casting } from "./casting.ts";

/** How far from a site's mouth someone is stuck: clear of the way in, and in sight of it. */
const STRANDED_TILES = { least: 2, most: 6 };

export function bindingOf({ census }: Game, { id, name, town }: Person): Binding {
  const { x, y } = entry(census.towns, town);
  return { id, name, at: { x, y } };
}

export function wouldDeal(game: Game, person: Person): boolean {
  return isAtLarge(game, person.id) && accessOf(game, person) !== "hostile";
}

/** Authored people have stories of their own, and are given a role only by name. */
function commonersOf({ census }: Game, town: string): Person[] {
  return census.folkOf(town).residents.filter(({ tier }) => tier > 1);
}

export function findPerson(casting: Casting, role: RoleDef & { is: "person" }): Binding | undefined {
  const { game, roles, claimed, next } = casting;
  if (role.id !== undefined) {
    const named = game.census.person(role.id);
    return named && bindingOf(game, named);
  }
  const free = commonersOf(game, roles[role.of]!.id).filter((person) =>
    !claimed.has(person.id) && (casting.makesDo ? isAtLarge(game, person.id) : wouldDeal(game, person))
  );
  const apt = free.filter(({ trade }) => role.trades.includes(trade));
  const person = pick(next, apt.length > 0 ? apt : free);
  return person && bindingOf(game, person);
}

/** Someone close to the lost if there is anyone, and otherwise a neighbour. One who is hostile is the last resort. */
export function standInFor(game: Game, lost: Person, claimed: ReadonlySet<string>): Person | undefined {
  const close = lost.ties.flatMap((tie) => tie.kind !== "rival" && game.census.person(tie.with) || []);
  const free = [...close, ...commonersOf(game, lost.town)]
    .filter(({ id, town }) => town === lost.town && !claimed.has(id) && isAtLarge(game, id));
  return free.find((person) => wouldDeal(game, person)) ?? free[0];
}

/** A merchant who is out of this town now, and whom the party has never had to do with. */
export function findStranded(casting: Casting, role: RoleDef & { is: "stranded" }): Binding | undefined {
  const { game, game: { census, content, ground, state }, town, roles, claimed, next } = casting;
  const absent = census.travellers.filter((person) => {
    const { stop } = spellAt(person, state.clock);
    return entry(content.trades, person.trade).duty === "merchant" &&
      person.routine.some((stop) => stop.town === town.id) && stop.town !== town.id && stop.venue !== VENUES.road &&
      !claimed.has(person.id) && !isNamed(game, person.id) && !isDisturbed(game, person.id) && wouldDeal(game, person);
  });
  const [person, mouth] = [pick(next, absent), roles[role.at]!.at!];
  const at = person && nearestTile(mouth, STRANDED_TILES.most, (tile) => {
    const isOpen = ground.passageAt(tile.x, tile.y) === "free" && canSee(ground, mouth, tile);
    return isOpen && distance(tile, mouth) >= STRANDED_TILES.least;
  });
  return at && { id: person.id, name: person.name, at: { x: at.x, y: at.y } };
}
