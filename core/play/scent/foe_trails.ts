/** The trails of foes: those who prowl round a haunt, and those who have run from a fight. */
import { length, type Point, type Rect, STEPS } from "../../math/grid.ts";
import { below, hashAt, mix, mixText, unit } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { activeCombatant } from "../../rules/combat/fight.ts";
import { isAlive } from "../../rules/creature.ts";
import { HOUR } from "../../world/clock.ts";
import type { Spawn } from "../../world/tiles/chunk.ts";
import { grown } from "../../world/tiles/plot.ts";
import { type Game, heroOf } from "../game.ts";
import { pushCapped, type Runaway } from "./state.ts";
import { isWet, printsOn, type Trail, tread } from "./trail.ts";

/** Twice as far as the eye sees, so that a nose gives warning. */
const PROWL_TILES = 40;
/** A band takes its runs in turn, and so comes home by one of them every hour. */
const RUNS = 4;
const PROWL_SECONDS_PER_TILE = 20;
/** How far a whim counts against going straight, in tiles. */
const WHIM = 0.9;
const BOLT_TILES = 30;
export const MOST_RUNAWAYS = 8;
export const MOST_RUNAWAY_PRINTS = 120;

/** A wandering way from a tile towards a far point, without its start. It ends early where it is hemmed in. */
function wander({ ground }: Game, key: number, from: Point, towards: Point, steps: number): Point[] {
  const tiles: Point[] = [];
  const isOpen = (x: number, y: number) => ground.passageAt(x, y) !== "blocked";
  for (let at = from; tiles.length < steps;) {
    let best: { tile: Point; cost: number } | undefined;
    for (const step of STEPS) {
      const tile = { x: at.x + step.x, y: at.y + step.y };
      const gain = length(at, towards) - length(tile, towards);
      const cost = WHIM * unit(hashAt(key, tile.x, tile.y)) - gain / length(at, tile);
      if (gain <= 0 || best && cost >= best.cost) continue;
      if (isOpen(tile.x, tile.y) && isOpen(at.x, tile.y) && isOpen(tile.x, at.y)) best = { tile, cost };
    }
    if (!best) break;
    tiles.push(at = best.tile);
  }
  return tiles;
}

function prowls(game: Game, { id, template, group, x, y }: Spawn): Trail[] {
  const { clock } = game.state;
  const key = mixText(streamKey(game.world.seed, "prowls"), group);
  const slant = unit(key);
  const headings = [[1, slant], [-slant, 1], [-1, -slant], [slant, -1]] as const;
  return headings.map(([east, south], run) => {
    const far = { x: x + 2 * PROWL_TILES * east, y: y + 2 * PROWL_TILES * south };
    const home = [{ x, y }, ...wander(game, mix(key, run), { x, y }, far, PROWL_TILES)].reverse();
    const returned = clock - (clock + below(key, HOUR) + run * HOUR) % (RUNS * HOUR);
    const prints = printsOn(home, returned - home.length * PROWL_SECONDS_PER_TILE, returned);
    tread(prints, { x, y }, clock);
    return { by: id, template, prints };
  });
}

/** One of each undisturbed band whose runs could cross an area stands for it. */
export function lurkerTrails(game: Game, area: Rect): Trail[] {
  const { content, ground, state: { creatures, gone } } = game;
  const lurkers = ground.spawnsIn(grown(area, PROWL_TILES)).filter(({ id, template }) =>
    content.npc_templates.get(template)?.allegiance === "hostile" && !Object.hasOwn(creatures, id) && !gone.includes(id)
  );
  return [...Map.groupBy(lurkers, ({ group }) => group).values()].flatMap(([first]) => prowls(game, first!));
}

/** Its trail goes on away from the party for a little, or as far as the first water. */
function bolt(game: Game, { by, prints }: Runaway): void {
  const [from, hero] = [prints.at(-1)!, heroOf(game).at];
  const scale = 2 * BOLT_TILES / Math.max(1, length(from, hero));
  const far = { x: from.x + (from.x - hero.x) * scale, y: from.y + (from.y - hero.y) * scale };
  for (const tile of wander(game, mixText(0, by), from, far, BOLT_TILES)) {
    if (isWet(game.ground, tile)) return;
    tread(prints, tile, game.state.clock);
  }
}

/** A foe can lose its nerve and be gone in one turn, so where each stands is noted before it takes one. */
function noteNextFoe({ state }: Game): void {
  const foe = state.fight && state.creatures[activeCombatant(state.fight).id];
  state.scent.nextFoe = foe?.side === "hostile" && foe.build.kind === "template" && !foe.summoned
    ? { id: foe.id, template: foe.build.template, x: foe.at.x, y: foe.at.y }
    : null;
}

function beginFlight({ events, state: { clock, fight, scent: { nextFoe, runaways } } }: Game): void {
  if (!nextFoe || runaways.some(({ by, running }) => running && by === nextFoe.id)) return;
  const { id, template, x, y } = nextFoe;
  const isRouted = fight?.order.some((one) => one.id === id && one.nerve === "routed") ||
    events.some((event) => (event.type === "routed" || event.type === "got_away") && event.who === id);
  if (isRouted) {
    pushCapped(runaways, { by: id, template, prints: [{ x, y, time: clock }], running: true }, MOST_RUNAWAYS);
  }
}

function runOn(game: Game, runaway: Runaway): void {
  const { events, state: { clock, fight, creatures } } = game;
  const { by, prints } = runaway;
  const foe = creatures[by];
  const isSlain = foe ? !isAlive(foe) : events.some((event) => event.type === "died" && event.who === by);
  const hasEscaped = !isSlain && (!foe || foe.side === "neutral");
  for (const event of events) if (event.type === "moved" && event.who === by) tread(prints, event.to, clock);
  if (foe) tread(prints, foe.at, clock);
  if (hasEscaped) bolt(game, runaway);
  runaway.running = fight !== null && !isSlain && !hasEscaped;
  // A fight takes no time, so the prints are put a second apart, ending now.
  const kept = prints.slice(-MOST_RUNAWAY_PRINTS);
  prints.splice(0, Infinity, ...printsOn(kept, clock - kept.length, clock));
}

/** Call after each command. */
export function layRunawayTrails(game: Game): void {
  beginFlight(game);
  for (const runaway of game.state.scent.runaways) if (runaway.running) runOn(game, runaway);
  noteNextFoe(game);
}
