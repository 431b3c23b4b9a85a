/** Townspeople as the creatures of a scene, and how they stand towards the party. */
import { nearestTile, type Point, type Rect, tilesOf } from "../math/grid.ts";
import { entry } from "../math/table.ts";
import type { Look } from "../rules/content.ts";
import { type Creature, isUp, makeCreature } from "../rules/creature.ts";
import type { Knack } from "../rules/effects/knacks.ts";
import { canSee } from "../rules/scene.ts";
import { sheetOf } from "../rules/sheet.ts";
import { authoredAccess } from "../society/people/authored.ts";
import { cladeOf, knownAs } from "../society/people/acquaintance.ts";
import { moodOf, regardOf } from "../society/people/minds.ts";
import type { Access, Person, Trust } from "../society/people/person.ts";
import { isDisturbed, sendAlong } from "../society/people/detours.ts";
import { isAsleep, whereIs } from "../society/people/whereabouts.ts";
import { peopleIn } from "../society/people/crowd.ts";
import { isSo, type Occasion } from "../society/predicate.ts";
import { reputationIn, reputeOf } from "../society/standing.ts";
import { SURFACE } from "../world/place.ts";
import { WORLD_SPAN } from "../world/scale.ts";
import { nearestSettlement } from "../world/whereabouts.ts";
import { type Game, heroOf, partyOf } from "./game.ts";
import { sharedBinding } from "./quests/shared.ts";
import { askWorld } from "./story/questions.ts";

/** How far someone will go to stand clear of a body, or of a tree on their road. */
const ASIDE_TILES = 4;
const ASIDE_SECONDS = 30;
/** The goodwill that each tier of trust takes. */
const GOODWILL = { real: 20, secret: 55 };
/** What someone's town's opinion counts for beside their own. */
const REPUTATION_SHARE = 0.5;
const WARMEST_FIRST: readonly Access[] = ["insider", "authority", "peer"];
const WELCOME_GOODWILL = 10;
const TONGUE_GOODWILL = 5;

/** The creature of a townsperson. It is not in the state until it is kept. */
export function embody(game: Game, person: Person, { x, y }: Point): Creature {
  return makeCreature(game.content, {
    id: person.id,
    name: knownAs(game, person),
    group: person.id,
    side: "neutral",
    build: { kind: "template", template: entry(game.content.trades, person.trade).template },
    at: { x, y, level: SURFACE, span: 1 },
  });
}

/** Those who are going about their day in an area. Each stands aside for `others`, and for those before them. */
export function townspeopleIn(game: Game, area: Rect, others: readonly Creature[]): Creature[] {
  const { ground, state } = game;
  const present = peopleIn(game, area).filter(({ person }) => !Object.hasOwn(state.creatures, person.id));
  if (present.length === 0) return [];
  const keyOf = ({ x, y }: Point) => y * WORLD_SPAN + x;
  const taken = new Set(others.flatMap(({ at }) => tilesOf(at).map(keyOf)));
  const isFree = (tile: Point) => !taken.has(keyOf(tile)) && ground.passageAt(tile.x, tile.y) !== "blocked";
  const creatures: Creature[] = [];
  // Those who stand still are placed first, so that a passer-by never shifts them.
  for (const walks of [false, true]) {
    for (const { person, at, walking } of present) {
      if (walking !== walks) continue;
      const tile = isFree(at) ? at : nearestTile(at, ASIDE_TILES, (tile) => isFree(tile) && canSee(ground, at, tile));
      if (!tile) continue;
      taken.add(keyOf(tile));
      creatures.push(embody(game, person, tile));
    }
  }
  return creatures;
}

/** Whether a creature is a townsperson going about their day, rather than one that a fight has made part of the state. */
export function isAbout({ census, state }: Game, { id }: Creature): boolean {
  return !Object.hasOwn(state.creatures, id) && census.person(id) !== undefined;
}

/** Someone who was standing where the hero steps takes the hero's place for a moment. Anyone else just stands aside. */
export function changePlaces(game: Game, { id }: Creature, vacated: Point): void {
  const person = game.census.person(id)!;
  const presence = whereIs(game, person);
  if (presence.walking || isAsleep(presence) || isDisturbed(game, id)) return;
  sendAlong(game, person, [vacated], presence.activity, ASIDE_SECONDS);
}

/** A townsperson looks like their species, whatever they fight as. */
export function lookOf(game: Game, { id, build }: Creature): Look {
  const person = game.census.person(id);
  if (!person) return sheetOf(game.content, build).look;
  const { icon, colour } = entry(game.content.species, person.species);
  return { icon, colour };
}

/** The id of the settlement that a tile is in, or is nearest to. Left out, the tile is the hero's. */
export function townAt(game: Game, at: Point = heroOf(game).at): string {
  return (game.ground.settlementAt(at.x, at.y) ?? nearestSettlement(game.world, at)).id;
}

export function occasionOf(game: Game, speaker?: Person, listener?: Person): Occasion {
  return occasionIn(game, townAt(game), speaker, listener);
}

/** For what goes on in a town wherever the party is. */
export function occasionIn(game: Game, town: string, speaker?: Person, listener?: Person): Occasion {
  const shared = (name: string) => sharedBinding(game, name);
  return {
    society: game,
    party: partyOf(game),
    town,
    speaker,
    listener,
    shared,
    ask: (...asked) => askWorld(game, ...asked),
  };
}

/** The first of the party who is on their feet and has a knack. */
export function withKnack(game: Game, knack: Knack): Creature | undefined {
  return partyOf(game).find((member) =>
    isUp(member) && sheetOf(game.content, member.build).traits.some(({ grants }) => grants?.knacks?.includes(knack))
  );
}

/** Whether anyone in the party speaks the tongue that someone's clade has besides the common one. */
export function speaksWith(game: Game, person: Person): boolean {
  const { content } = game;
  const spoken = partyOf(game).flatMap(({ build }) =>
    build.kind === "character" ? [entry(content.species, build.species).clade_id, build.hybrid ?? []].flat() : []
  ).flatMap((clade) => entry(content.clades, clade).languages);
  return entry(content.clades, cladeOf(game, person)).languages.every((language) => spoken.includes(language));
}

function welcomeFrom(game: Game, person: Person): Access | undefined {
  const isKin = isSo({ test: "same_clade", who: "speaker" }, occasionOf(game, person));
  const welcomes = sheetOf(game.content, heroOf(game).build).traits.flatMap(({ grants }) => grants?.welcome ?? [])
    .filter(({ trades }) => trades ? trades.includes(person.trade) : isKin);
  return WARMEST_FIRST.find((access) => welcomes.some((welcome) => welcome.access === access));
}

/** What the party is to someone. */
export function accessOf(game: Game, person: Person): Access {
  const isShunned = reputeOf(reputationIn(game, person.town)) === "hostile" && regardOf(game, person) <= 0;
  if (isShunned || moodOf(game, person) === "hostile") return "hostile";
  return authoredAccess(occasionOf(game, person), person) ?? welcomeFrom(game, person) ?? "public";
}

/** How far someone trusts the party, as a number that `GOODWILL` divides into tiers. */
export function goodwillOf(game: Game, person: Person): number {
  const access = accessOf(game, person);
  return regardOf(game, person) + Math.trunc(REPUTATION_SHARE * reputationIn(game, person.town)) +
    (access === "insider" ? GOODWILL.real : access === "peer" || access === "authority" ? WELCOME_GOODWILL : 0) +
    (speaksWith(game, person) ? TONGUE_GOODWILL : 0);
}

export function trustOf(game: Game, person: Person): Trust {
  const goodwill = goodwillOf(game, person);
  return goodwill >= GOODWILL.secret ? "secret" : goodwill >= GOODWILL.real ? "real" : "surface";
}
