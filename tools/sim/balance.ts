/** How each class fares, in one party, against the bands that ambush travellers. */
import { countedRoller, type Roller, sum } from "../../core/math/dice.ts";
import type { Seed } from "../../core/math/seed.ts";
import { entry } from "../../core/math/table.ts";
import { musterWarband } from "../../core/play/fights/ambush.ts";
import { MAX_PARTY } from "../../core/play/party/enlisting.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/rules/challenge.ts";
import { budgetFor } from "../../core/play/fights/difficulty.ts";
import { isGoodFit } from "../../core/rules/character/fit.ts";
import type { NpcTemplate, RulesContent } from "../../core/rules/content.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { rollLoot } from "../../core/rules/items/loot.ts";
import { playOut, stageBattle } from "./battle.ts";
import { outfitted } from "./outfit.ts";
import { inRows } from "./skirmish.ts";

/** A defender, a striker and a healer. The class on trial makes the fourth. */
export const COMPANIONS = [
  { species: "ram", class: "bulwark" },
  { species: "fox", class: "shadow_pelt" },
  { species: "hare", class: "muzzle_speaker" },
] as const;

/** So many make-ups of each party take turns, so that each subclass and several species are tried. */
const MAKE_UPS = 6;

export type WinRates = Readonly<Record<Difficulty, number>>;

export interface Spoils {
  /** For each fight. */
  readonly fangs: number;
  /** The share of foes that leave nothing at all. */
  readonly emptyHanded: number;
  /** For each fight, by the kind of item. Rare things are counted apart. */
  readonly items: Readonly<Record<string, number>>;
}

export interface Standings {
  readonly level: number;
  readonly classes: Readonly<Record<string, WinRates>>;
  readonly mean: WinRates;
  /** The companions alone, against the same foes. */
  readonly empty: WinRates;
  readonly loot: Spoils;
}

export interface Terms {
  readonly seed: Seed;
  readonly trials: number;
  readonly level: number;
  /** Ids of the classes on trial, if not all of them. */
  readonly only?: readonly string[];
}

/** All the fights of one class at one level. With no class, its place is left empty. */
export interface Heat extends Terms {
  readonly classId?: string;
}

type Bands = Readonly<Record<Difficulty, readonly NpcTemplate[][]>>;

function byDifficulty<T>(valueOf: (difficulty: Difficulty) => T): Record<Difficulty, T> {
  return { easy: valueOf("easy"), medium: valueOf("medium"), hard: valueOf("hard"), deadly: valueOf("deadly") };
}

/** As the game would raise it against a full party, in any biome that has bands. */
function band(content: RulesContent, level: number, difficulty: Difficulty, roll: Roller): NpcTemplate[] {
  const biomes = [...new Set([...content.warbands.values()].flatMap(({ biomes }) => biomes))];
  const budget = budgetFor(difficulty, level, MAX_PARTY, roll);
  const ranks = musterWarband(content, biomes[roll(Math.max(1, biomes.length)) - 1] ?? "", budget, roll)?.ranks;
  return ranks ? [...ranks.front, ...ranks.back] : [];
}

function parties(content: RulesContent, level: number, classId: string | undefined): Creature[][] {
  const all = [...content.species.keys()];
  const suited = all.filter((species) => classId && isGoodFit(content, species, classId));
  const pool = suited.length > 0 ? suited : all;
  return Array.from({ length: MAKE_UPS }, (_, turn) => {
    const fourth = classId ? [{ species: pool[(turn >> 1) % pool.length]!, class: classId, taste: turn }] : [];
    const members = [...COMPANIONS.map((member) => ({ ...member, taste: turn >> 1 })), ...fourth]
      .map((member) => ({ ...member, name: member.class, level }));
    return inRows(content, members, "party").map((member) => outfitted(content, member));
  });
}

function bandsFor(content: RulesContent, { seed, trials, level }: Terms): Bands {
  const roll = countedRoller(seed, "balance", String(level), { rolls: 0 });
  return byDifficulty((difficulty) => Array.from({ length: trials }, () => band(content, level, difficulty, roll)));
}

/** Every class meets the same bands with the same dice, rested, and under its preset gambits. */
export function playHeat(content: RulesContent, heat: Heat): WinRates {
  const { seed, level, classId } = heat;
  const [bands, sides] = [bandsFor(content, heat), parties(content, level, classId)];
  return byDifficulty((difficulty) => {
    const won = bands[difficulty].filter((foes, trial) => {
      const cast = [...sides[trial % sides.length]!, ...inRows(content, foes.map(({ id }) => id), "hostile")];
      return playOut(stageBattle(content, cast, { seed, trial })) === "victory";
    });
    return won.length / bands[difficulty].length;
  });
}

function spoilsOf(content: RulesContent, terms: Terms): Spoils {
  const bands = bandsFor(content, terms);
  const roll = countedRoller(terms.seed, "balance loot", String(terms.level), { rolls: 0 });
  const fights = DIFFICULTIES.flatMap((difficulty) => bands[difficulty]);
  const found = fights.flat().map((template) => rollLoot(content, template, roll));
  const items = found.flatMap(({ piece }) => piece ? [entry(content.items, piece.item)] : []);
  const kinds = [...Map.groupBy(items, ({ rare, kind }) => rare ? "rare" : kind)];
  return {
    fangs: sum(found.map(({ fangs }) => fangs)) / fights.length,
    emptyHanded: found.filter(({ fangs, piece }) => fangs === 0 && !piece).length / Math.max(1, found.length),
    items: Object.fromEntries(kinds.map(([kind, { length }]) => [kind, length / fights.length])),
  };
}

function onTrial(content: RulesContent, { only }: Terms): string[] {
  return [...content.classes.keys()].filter((id) => only?.includes(id) ?? true);
}

/** One for each class, and then the empty place. */
export function heatsOf(content: RulesContent, terms: Terms): Heat[] {
  return [...onTrial(content, terms), undefined].map((classId) => ({ ...terms, classId }));
}

/** `results` are those of `heatsOf`, in its order. */
export function standingsOf(content: RulesContent, terms: Terms, results: readonly WinRates[]): Standings {
  const rates = results.slice(0, -1);
  return {
    level: terms.level,
    classes: Object.fromEntries(onTrial(content, terms).map((id, i) => [id, rates[i]!])),
    mean: byDifficulty((difficulty) => sum(rates.map((rate) => rate[difficulty])) / rates.length),
    empty: results.at(-1)!,
    loot: spoilsOf(content, terms),
  };
}
