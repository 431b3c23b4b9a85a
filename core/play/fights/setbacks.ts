/** Where the party finds itself after a fight that it has left or lost. */
import { distance, type Point } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import { SIGHT_RADIUS } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import type { Settlement } from "../../world/continent/world.ts";
import { nearestSettlement } from "../../world/whereabouts.ts";
import { advance } from "../advance.ts";
import { refugeOf } from "../delve/quiet.ts";
import { arriveAt } from "../delve/stairs.ts";
import { floorUnderfoot } from "../delve/state.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { bringParty } from "../party/following.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";

const SENSELESS_SECONDS = 4 * HOUR;
const CARTED_SECONDS = 8 * HOUR;
const RUNNING_SECONDS = 10 * MINUTE;
const SHARE_LOST = 0.3;
const SEARCH_TILES = 48;
/** Room for the companions round the hero, all of them out of sight. */
const HUDDLE_TILES = 5;

export function cartTo(game: Game, town: Settlement): void {
  bringParty(game, sceneOf(game, [town]), town, town.radius, ({ x, y }) => !game.ground.buildingAt(x, y));
}

/** To the nearest place out of any foe's sight, or else to a town. */
function getClear(game: Game, pursuers: readonly Creature[] = []): void {
  const { at } = heroOf(game);
  const scene = sceneOf(game, [-SEARCH_TILES, SEARCH_TILES].map((tiles) => ({ x: at.x + tiles, y: at.y + tiles })));
  const foes = [...scene.creatures.filter(({ side }) => side === "hostile"), ...pursuers];
  const isUnwatched = (tile: Point) =>
    foes.every((foe) => distance(foe.at, tile) > SIGHT_RADIUS + HUDDLE_TILES) &&
    !game.ground.buildingAt(tile.x, tile.y);
  if (!bringParty(game, scene, at, SEARCH_TILES, isUnwatched)) cartTo(game, nearestSettlement(game.world, at));
  game.state.unfinished = null;
}

function loseFangs({ state }: Game): number {
  const lost = Math.floor(state.fangs * SHARE_LOST);
  state.fangs -= lost;
  return lost;
}

/** Under the ground the time passes first, since where the guards will then be decides where is safe. */
function fallBack(game: Game, seconds: number, pursuers: readonly Creature[], mayStayBelow: boolean): void {
  const here = floorUnderfoot(game);
  if (!here) {
    getClear(game, pursuers);
    return advance(game, seconds);
  }
  advance(game, seconds);
  const refuge = mayStayBelow ? refugeOf(game, here) : undefined;
  arriveAt(game, refuge ?? here.dungeon.mouth);
  // A cellar's hatch is under a roof, and no foe follows the party up it.
  if (!refuge && !game.ground.settlementAt(here.dungeon.mouth.x, here.dungeon.mouth.y)) getClear(game);
}

/** `pursuers` are those to get clear of who are foes no longer, such as townspeople. */
export function withdraw(game: Game, pursuers: readonly Creature[]): void {
  fallBack(game, RUNNING_SECONDS, pursuers, true);
}

export function wakeRobbed(game: Game): void {
  fallBack(game, SENSELESS_SECONDS, [], false);
  report(game, { type: "woke", seconds: SENSELESS_SECONDS, fangsLost: loseFangs(game) });
}

/** At the last town entered, with half their HP and MP. */
export function recoverInTown(game: Game): void {
  const { state, world, content } = game;
  const town = world.settlements.find(({ id }) => id === state.lastTown) ?? nearestSettlement(world, heroOf(game).at);
  cartTo(game, town);
  Object.assign(state, { unfinished: null, marched: 0 });
  for (const member of partyOf(game)) {
    const { maxHp, maxMp } = sheetOf(content, member.build);
    Object.assign(member, { hp: Math.max(1, Math.floor(maxHp / 2)), mp: Math.floor(maxMp / 2) });
  }
  advance(game, CARTED_SECONDS);
  const fangsBefore = state.fangs;
  loseFangs(game);
  report(game, { type: "recovered", town: town.name, fangsBefore, fangsAfter: state.fangs });
}
