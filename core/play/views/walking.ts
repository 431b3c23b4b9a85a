/** What walking somewhere, or acting on something near, would do outside a fight. */
import { papersInteractions } from "../papers/mod.ts";
import { contrabandInteractions } from "../contraband/mod.ts";
import { questsInteractions } from "../quests/mod.ts";
import { craftsInteractions } from "../crafts/mod.ts";
import { trapsInteractions } from "../traps/mod.ts";
import { delveInteractions } from "../delve/mod.ts";
import { distance, enclosing, length, type Point, samePoint, tilesOf } from "../../math/grid.ts";
import { explore, findPathNear, type Terrain } from "../../math/path.ts";
import { chanceToSneak } from "../../rules/combat/surprise.ts";
import { canTouch } from "../../rules/scene.ts";
import { whyNot } from "../apply.ts";
import type { Command } from "../commands/command.ts";
import { foesInSight } from "../encounter.ts";
import { type Game, heroOf, isTile, partyOf } from "../game.ts";
import { knownGround } from "../known_ground.ts";
import { cacheAt } from "../law/theft.ts";
import { listGoods } from "../narrate/narrate.ts";
import { goodsOf, pilesAround } from "../piles.ts";
import { sceneOf } from "../surroundings.ts";
import type { Odds } from "../trials.ts";

/** The longest walk that a click plans, and how far aside it looks for a way round. */
const WALK_TILES = 96;
const DETOUR_TILES = 24;

/** A spot under another roof means that building's door, since what is inside is not known. */
function knownGoal({ ground }: Game, from: Point, tile: Point): Point {
  const building = ground.buildingAt(tile.x, tile.y);
  if (!building || building.id === ground.buildingAt(from.x, from.y)?.id) return tile;
  return building.doors.toSorted((a, b) => distance(a, from) - distance(b, from))[0] ?? tile;
}

/** A spot in the dark means the nearest to it that the hero knows a way to. */
function walkToward(terrain: Terrain, from: Point, to: Point): Point[] | undefined {
  const reach = explore(terrain, from, Infinity);
  const nearest = reach.tiles().reduce((best, tile) => length(tile, to) < length(best, to) ? tile : best, from);
  return samePoint(nearest, from) ? undefined : reach.pathTo(nearest);
}

/**
 * The steps that take the hero to a tile outside a fight, or to within touch of it if it is blocked. They go round known
 * traps and hazards where they can.
 */
export function previewWalk(game: Game, tile: Point): Point[] | undefined {
  const hero = heroOf(game);
  if (!isTile(tile) || distance(hero.at, tile) > WALK_TILES) return undefined;
  const to = knownGoal(game, hero.at, tile);
  const { board, terrain, isKnown } = knownGround(game, enclosing([hero.at, to], DETOUR_TILES));
  if (!isKnown(to.x, to.y)) return walkToward(terrain, hero.at, to);
  const blocked = board.passageAt(to.x, to.y) === "blocked";
  return findPathNear(terrain, hero.at, to, blocked ? 1 : 0, (tile) => canTouch(board, tile, to));
}

/** The chance that a sneaking party goes unnoticed by the foes in sight. It is 1 once it has. */
export function previewSneak(game: Game): number | undefined {
  const scene = sceneOf(game);
  const foes = foesInSight(game, scene);
  if (foes.length === 0 || game.state.fight) return undefined;
  return [...new Set(foes.map(({ group }) => group))].filter((group) => !game.state.unaware.includes(group))
    .reduce(
      (chance, group) => chance * chanceToSneak(scene, partyOf(game), foes.filter((foe) => foe.group === group)),
      1,
    );
}

/** Something to do with a tile beside the hero. */
export interface Interaction {
  readonly label: string;
  readonly at: Point;
  readonly command: Command;
  readonly icon?: string;
  /** For one that takes a check. */
  readonly odds?: Odds;
  /** What is risked or gained, in words for the player. */
  readonly hint?: string;
  readonly refused?: string;
}

/** What is within the hero's reach: things to pick up first, and last what could be stolen from. */
export function interactions(game: Game): Interaction[] {
  if (game.state.fight || game.state.journey) return [];
  const { at: hero } = heroOf(game);
  const offers = pilesAround(game, hero, 1).map(({ at, bag }): Interaction => (
    { label: `Take ${listGoods(goodsOf(game, bag))}`, at, command: { type: "take", at } }
  ));
  const parts = [
    trapsInteractions,
    delveInteractions,
    papersInteractions,
    contrabandInteractions,
    questsInteractions,
    craftsInteractions,
  ];
  offers.push(...parts.flatMap((offersOf) => offersOf(game)));
  const tiles = tilesOf({ x: hero.x - 1, y: hero.y - 1, span: hero.span + 2 });
  for (const at of tiles) {
    const fixture = game.ground.fixtureAt(at.x, at.y);
    if (fixture?.work) {
      offers.push({ label: `${fixture.work.verb} ${fixture.name.toLowerCase()}`, at, command: { type: "work", at } });
    }
  }
  // The command only looks inside, so that no slip of a key is a crime.
  const thefts = tiles.flatMap((at): Interaction[] => {
    const cache = cacheAt(game, at);
    return cache ? [{ label: `Steal from ${cache.name.toLowerCase()}…`, at, command: { type: "rummage", at } }] : [];
  });
  const isSpent = ({ command }: Interaction) => Number(whyNot(game, command) !== undefined);
  offers.push(...thefts.sort((a, b) => isSpent(a) - isSpent(b)));
  return offers.filter(({ at }) => canTouch(game.ground, hero, at)).map((offer) => ({
    ...offer,
    refused: whyNot(game, offer.command),
  }));
}
