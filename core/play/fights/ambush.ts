/** Ambushes on a journey. Unlike placed creatures, they are made to the measure of the party. */
import { countedRoller, type Roller, sum } from "../../math/dice.ts";
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Difficulty } from "../../rules/challenge.ts";
import { isReasonable } from "../../rules/combat/morale.ts";
import { sneakPast } from "../../rules/combat/surprise.ts";
import type { NpcTemplate, RulesContent, WarbandDef } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { canSee, leastSight } from "../../rules/scene.ts";
import { calendar } from "../../world/clock.ts";
import { worldTileAt } from "../../world/scale.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { perilAt } from "../roads/safety.ts";
import { hatch, keep } from "../surroundings/creatures.ts";
import { placeNear } from "../surroundings/placing.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { budgetFor, difficultyOf, partyLevel, rollDifficulty } from "./difficulty.ts";
import { startFight } from "./encounter.ts";

/** In ten thousand, for each world tile entered: in the tamest country that has any, and in the wildest. */
const CHANCE = { least: 80, most: 240 };
/** A band goes past its usual number only while it is still short of a fair share of its budget. */
const AMBUSHERS = { usual: 6, most: 9 };
const FAIR_SHARE = 0.75;
/** In tiles ahead of the hero. */
const ROWS = { front: 5, back: 8 };
/** In the dark or in fog they come nearer, to this far inside the edge of sight. */
const WITHIN_SIGHT_TILES = 2;
const DEPLOY_TILES = 4;
const XP_PER_FANG_OF_TOLL = 10;

export type Ranks = Record<keyof typeof ROWS, NpcTemplate[]>;

/** Spends a budget of XP on two in front for each behind, taking one of the dearest that fit each time. */
export function fillRanks(content: RulesContent, band: WarbandDef, budget: number, roll: Roller): Ranks {
  const ranks: Ranks = { front: [], back: [] };
  for (let left = budget, count = 0; count < AMBUSHERS.most; count++) {
    if (count >= AMBUSHERS.usual && budget - left >= FAIR_SHARE * budget) break;
    // The first leaves room for company, if the band has anyone cheap enough.
    const fitting = (row: keyof Ranks, most: number) =>
      band[row].map((id) => entry(content.npc_templates, id)).filter(({ xp_award }) => xp_award <= most)
        .sort((a, b) => b.xp_award - a.xp_award).slice(0, 2).map((template) => ({ row, template }));
    const options = [
      count === 0 ? fitting("front", left / 2) : count % 3 === 1 ? fitting("back", left) : [],
      fitting("front", left),
    ].find(({ length }) => length > 0);
    if (!options) break;
    const { row, template } = options[roll(options.length) - 1]!;
    ranks[row].push(template);
    left -= template.xp_award;
  }
  return ranks;
}

function xpOf({ front, back }: Ranks): number {
  return sum([...front, ...back].map(({ xp_award }) => xp_award));
}

/** In XP, the least that puts anyone from some bands in the field. */
function leastBudget(content: RulesContent, bands: readonly WarbandDef[]): number {
  return Math.min(...bands.flatMap(({ front }) => front.map((id) => entry(content.npc_templates, id).xp_award)));
}

/** One of the bands of a biome that can spend most of a budget, or failing that the one that comes nearest. */
export function musterWarband(
  content: RulesContent,
  biome: string,
  budget: number,
  roll: Roller,
): { band: WarbandDef; ranks: Ranks } | undefined {
  const bands = [...content.warbands.values()].filter(({ biomes }) => biomes.length === 0 || biomes.includes(biome));
  const cheapest = leastBudget(content, bands);
  const mustered = bands.map((band) => ({ band, ranks: fillRanks(content, band, Math.max(budget, cheapest), roll) }));
  const enough = Math.min(FAIR_SHARE * budget, Math.max(...mustered.map(({ ranks }) => xpOf(ranks))));
  const fit = mustered.filter(({ ranks }) => ranks.front.length > 0 && xpOf(ranks) >= enough);
  return fit.length > 0 ? fit[roll(fit.length) - 1] : undefined;
}

/** Lines the ranks up across the party's way, wherever there is room in sight of it. */
function deploy(game: Game, ranks: Ranks, group: string, from: Point, to: Point): Creature[] {
  const heading = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  const { at } = heroOf(game);
  const scene = sceneOf(game);
  const furthest = leastSight(scene.board, at) - WITHIN_SIGHT_TILES;
  const placed: Creature[] = [];
  for (const row of ["front", "back"] as const) {
    ranks[row].forEach(({ id: template }, index) => {
      const aside = 2 * index - (ranks[row].length - 1);
      const ahead = Math.min(ROWS[row], furthest);
      const spot = {
        x: at.x + heading.x * ahead - heading.y * aside,
        y: at.y + heading.y * ahead + heading.x * aside,
      };
      const foe = {
        ...hatch(game, { id: `${group}:${placed.length}`, template, group, ...spot }),
        side: "hostile" as const,
      };
      if (!placeNear(scene, foe, spot, DEPLOY_TILES, (tile) => canSee(scene.board, at, tile))) return;
      scene.admit(foe);
      placed.push(foe);
    });
  }
  return placed;
}

/** A band that the party has seen coming. Its `group` is used only once. */
export interface Waylaying {
  readonly warband: string;
  readonly difficulty: Difficulty;
  readonly group: string;
}

function ranksOf(game: Game, { warband, difficulty, group }: Waylaying): Ranks {
  const { content, world, state } = game;
  const band = entry(content.warbands, warband);
  const roll = countedRoller(world.seed, "ambush", group, { rolls: 0 });
  const budget = budgetFor(difficulty, partyLevel(game), state.party.length, roll);
  return fillRanks(content, band, Math.max(budget, leastBudget(content, [band])), roll);
}

/** How it measures up in fact, since a band may have nobody as weak or as strong as was meant. */
export function measureOf(game: Game, band: Waylaying): Difficulty {
  const { front, back } = ranksOf(game, band);
  const { x, y } = heroOf(game).at;
  return difficultyOf(
    game,
    [...front, ...back].map(({ id }) => hatch(game, { id, template: id, group: band.group, x, y })),
  );
}

/** Nobody is surprised, and no toll is asked. */
export function waylay(game: Game, band: Waylaying, from: Point, to: Point): void {
  const foes = deploy(game, ranksOf(game, band), band.group, from, to);
  if (foes.length > 0) startFight(game, foes, {});
}

/**
 * Call after each leg of a journey. The dice belong to the world tile and the day, so that neither loading nor pacing
 * to and fro rolls them again. Those who can be reasoned with ask a toll first; the rest try to take the party unawares.
 */
export function riskAmbush(game: Game, from: Point, to: Point): void {
  const { world, state, content, ground } = game;
  const tile = worldTileAt(to.x, to.y);
  const wildness = world.encounters[tile]! / 255;
  if (tile === worldTileAt(from.x, from.y) || wildness === 0) return;
  const group = `ambush:${tile}:${calendar(state.clock).day}`;
  const roll = countedRoller(world.seed, "ambush", group, { rolls: 0 });
  if (roll(10_000) > (CHANCE.least + (CHANCE.most - CHANCE.least) * wildness) * perilAt(game, to)) return;
  if (Object.hasOwn(state.creatures, `${group}:0`) || state.gone.includes(`${group}:0`)) return;

  const party = partyOf(game);
  const difficulty = rollDifficulty(roll, world.danger[tile] === 0);
  const budget = budgetFor(difficulty, partyLevel(game), party.length, roll);
  const mustered = musterWarband(content, ground.biomeAt(to.x, to.y).id, budget, roll);
  const foes = mustered ? deploy(game, mustered.ranks, group, from, to) : [];
  const [leader] = foes;
  if (!mustered || !leader) return;
  for (const foe of foes) keep(game, foe);
  report(game, { type: "ambushed", band: mustered.band.name, difficulty });
  if (isReasonable(game, leader)) {
    startFight(game, foes, {
      toll: { from: leader.id, fangs: -Math.ceil(xpOf(mustered.ranks) / XP_PER_FANG_OF_TOLL) },
    });
  } else startFight(game, foes, { surprised: sneakPast(sceneOf(game), foes, party) ? party : [] });
}
