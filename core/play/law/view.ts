/** What the party knows of its standing with the law, and what a crime would risk. */
import { distance, type Point } from "../../math/grid.ts";
import { sum } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { checkTest } from "../../rules/checks.ts";
import type { Look } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { chanceToReach } from "../../rules/d20.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/scene.ts";
import type { Skill } from "../../rules/skills.ts";
import { factText } from "../../society/knowledge/words.ts";
import { type Game, heroOf } from "../game.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { embody, lookOf } from "../townsfolk/bodies.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { chargesHere, type Plea, pleaDc, PLEAS, sentenceFor } from "./arrest.ts";
import { placeName } from "./premises.ts";
import { contentsOf, lootText, reachCache, worthOf } from "./theft.ts";
import { DEFIANCE_FINE, fineFor, isDefied, knownCharges, priceOf } from "./warrants.ts";
import { isWatch } from "./watch.ts";
import { isWithinTiles, type Onlooker, onlookersIn, vigilanceOf, watchersOf } from "./witnesses.ts";

export interface Face {
  readonly id: string;
  readonly name: string;
  readonly look: Look;
}

export interface Bounty {
  /** The id and the name of a settlement. */
  readonly town: string;
  readonly name: string;
  readonly fangs: number;
  readonly told: number;
}

export interface LawView {
  /** As the party was last told them. */
  readonly bounties: readonly Bounty[];
  readonly arrest?: { readonly guard: Face; readonly words: string };
}

export interface Odds<Used extends Skill = Skill> {
  readonly skill: Used;
  readonly dc: number;
  readonly chance: number;
}

/** Who is watching, guards first, and the check that would hide a deed from them all. There is none with nobody to hide from. */
export interface Risk {
  readonly watchers: readonly (Face & { readonly isWatch: boolean })[];
  readonly check?: Odds;
}

export interface TheftPreview extends Risk {
  readonly at: Point;
  readonly name: string;
  readonly place: string;
  /** In words. It is empty when there is nothing. */
  readonly goods: string;
  readonly worth: number;
}

export interface CrimesPreview extends Risk {
  /** Those near enough to rob or attack, nearest first. */
  readonly marks: readonly (Face & { readonly asleep: boolean })[];
}

export interface Reckoning {
  readonly charges: readonly { readonly text: string; readonly fangs: number }[];
  readonly fine: number;
  readonly seconds: number;
  readonly forfeit: number;
  readonly pleas: readonly Odds<Plea>[];
}

function faceOf(game: Game, { body }: Pick<Onlooker, "body">): Face {
  return { id: body.id, name: body.name, look: lookOf(game, body) };
}

export function lawView(game: Game, seen: readonly Creature[]): LawView {
  const { arrest, warrants } = game.state.law;
  if (warrants.length === 0) return { bounties: [] };
  const bounties = [...Map.groupBy(knownCharges(game), ({ warrant }) => warrant.town)].map(([town, charges]) => ({
    town,
    name: entry(game.census.towns, town).name,
    fangs: fineFor(game, charges),
    told: Math.max(...charges.map(({ warrant }) => warrant.told ?? 0)),
  })).sort((a, b) => b.told - a.told);
  if (!arrest) return { bounties };
  const guard = game.census.person(arrest.guard);
  const body = seen.find(({ id }) => id === arrest.guard) ?? (guard && embody(game, guard, arrest.at));
  return { bounties, arrest: body && { guard: faceOf(game, { body }), words: arrest.words } };
}

function oddsOf<Used extends Skill>(game: Game, scene: Scene, skill: Used, dc: number): Odds<Used> {
  return { skill, dc, chance: chanceToReach(checkTest(scene, heroOf(game), skill), dc) };
}

function riskOf(game: Game, scene: Scene, skill: Skill): Risk {
  const hero = heroOf(game);
  const watching = watchersOf(game, scene, hero);
  const watchers = watching.map((one) => ({ ...faceOf(game, one), isWatch: isWatch(game, one.person) }))
    .sort((a, b) => Number(b.isWatch) - Number(a.isWatch));
  if (watchers.length === 0) return { watchers };
  return {
    watchers,
    check: oddsOf(game, scene, skill, Math.max(...watching.map((one) => vigilanceOf(scene, one, hero)))),
  };
}

/** What the hero has just looked into. Its check is made only by a party that is sneaking. */
export function previewTheft(game: Game): TheftPreview | undefined {
  const { law: { rummaged }, clock } = game.state;
  const cache = rummaged?.time === clock && reachCache(game, rummaged.at);
  if (!rummaged || !cache || isRefusal(cache)) return undefined;
  const loot = contentsOf(game, rummaged.at, cache);
  return {
    at: rummaged.at,
    name: cache.name,
    place: placeName(game, cache.building),
    goods: lootText(game, loot),
    worth: worthOf(game, loot),
    ...riskOf(game, sceneOf(game), "stealth"),
  };
}

/** Its check is that for picking a pocket. */
export function previewCrimes(game: Game): CrimesPreview {
  const [scene, { at }] = [sceneOf(game), heroOf(game)];
  const marks = onlookersIn(game, scene).filter((one) => isWithinTiles(game, one, REACH_TILES))
    .sort((a, b) => distance(a.body.at, at) - distance(b.body.at, at))
    .map((one) => ({ ...faceOf(game, one), asleep: one.asleep }));
  return { marks, ...riskOf(game, scene, "sleight_of_hand") };
}

/** What the party can answer for where it stands, under arrest or in a watch house. */
export function previewReckoning(game: Game): Reckoning | undefined {
  const charges = chargesHere(game);
  if (charges.length === 0) return undefined;
  const scene = sceneOf(game);
  const fine = fineFor(game, charges);
  const counts = [
    ...charges.map(({ fact }) => ({ text: factText(game, fact), fangs: priceOf(game, fact) })),
    ...isDefied(charges) ? [{ text: "You defied the watch.", fangs: DEFIANCE_FINE }] : [],
  ];
  const relief = fine - sum(counts.map(({ fangs }) => fangs));
  return {
    charges: relief < 0 ? [...counts, { text: "One of you has benefit of clergy.", fangs: relief }] : counts,
    fine,
    ...sentenceFor(game, charges),
    pleas: game.state.law.arrest ? PLEAS.map((skill) => oddsOf(game, scene, skill, pleaDc(game, charges))) : [],
  };
}
