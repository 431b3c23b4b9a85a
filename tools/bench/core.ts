/** Benches of the simulation alone. */
import EasyStar from "easystarjs";
import { length, type Point, STEPS } from "../../core/math/grid.ts";
import { WALL } from "../../core/math/path.ts";
import { goToLevel } from "../../core/play/delve/stairs.ts";
import { remember } from "../../core/play/surroundings/memory.ts";
import { setStatus, trapsWhere } from "../../core/play/traps/trap.ts";
import { Ground } from "../../core/world/ground/ground.ts";
import { CHUNK_SIZE, MAP_SIZE } from "../../core/world/scale.ts";
import { findRoute, travelTerrain } from "../../core/world/travel/route.ts";
import { worldTileOf } from "../../core/world/travel/ways.ts";
import { apply, type Game, generateWorld, loadContent, newGame, observe, parseSeed, type World } from "../../mod.ts";
import { stagedParty } from "../browser/staged_party.ts";
import { type Bench, freshSeeds, median, type Result, result, timed } from "./measure.ts";

const content = loadContent();
const HERO = { name: "Grev", species: "wolf", class: "fangsworn" };
const COMPANIONS = ["fox", "ram", "hare"].map((species) => ({ ...HERO, name: species, species }));

export function worlds(count: number): World[] {
  return freshSeeds(count).map((seed) => generateWorld(parseSeed(seed), content));
}

function gameIn(world: World): Game {
  return newGame(content, world, HERO);
}

function world(): Result[] {
  const times = freshSeeds(15).map((seed) => timed(() => generateWorld(parseSeed(seed), content)));
  return [result("world", times, "ms", 250)];
}

/** Five chunks in a row through every settlement and site, so that none is open sea. */
function chunk(): Result[] {
  const times = worlds(3).flatMap((world) => {
    const ground = new Ground(world, content, undefined, { cacheSize: 1 });
    return [...world.settlements, ...world.sites].flatMap(({ x, y }) =>
      [-2, -1, 0, 1, 2].map((dx) =>
        timed(() => ground.chunk(Math.floor(x / CHUNK_SIZE) + dx, Math.floor(y / CHUNK_SIZE)))
      )
    );
  });
  return [result("chunk", times, "ms", 0.5)];
}

/** The peer is given the same costs, scaled so that the cheapest is 1 as its estimate assumes. Its set-up is not timed. */
function peerOn(ground: Ground): (from: Point, to: Point) => void {
  const { cost, cheapest } = travelTerrain(ground);
  const line = Array.from({ length: MAP_SIZE }, (_, i) => i);
  const grid = line.map((y) => line.map((x) => cost(x, y) === WALL ? 0 : cost(x, y) / cheapest));
  const costs = [...new Set(grid.flat())].filter(Boolean);
  const peer = new EasyStar.js();
  peer.setGrid(grid);
  peer.setAcceptableTiles(costs);
  for (const value of costs) peer.setTileCost(value, value);
  peer.enableDiagonals();
  peer.disableCornerCutting();
  peer.enableSync();
  return (from, to) => {
    peer.findPath(from.x, from.y, to.x, to.y, (path) => {
      if (!path) throw new Error("The peer found no route.");
    });
    peer.calculate();
  };
}

/** From each of a dozen settlements to the one furthest from it. */
function route(): Result[] {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (const world of worlds(4)) {
    const ground = new Ground(world, content);
    const peer = peerOn(ground);
    const towns = world.settlements.filter((town) => findRoute(ground, world.start, town));
    for (const from of towns.slice(0, 12)) {
      const to = towns.reduce((far, town) => length(from, town) > length(from, far) ? town : far);
      ours.push(timed(() => findRoute(ground, from, to)));
      theirs.push(timed(() => peer(worldTileOf(from), worldTileOf(to))));
    }
  }
  return [result("route", ours, "ms", median(theirs) / 2), result("route/easystarjs", theirs, "ms", null)];
}

/** A wander that turns at obstacles, and now and then without one. Refused steps are not counted. */
export function wander(game: Game, steps: number): number[] {
  const times: number[] = [];
  for (let tries = 0, heading = 0; tries < steps && !game.state.fight; tries++) {
    const { x: dx, y: dy } = STEPS[heading]!;
    let moved = false;
    const time = timed(() => (moved = apply(game, { type: "step", dx, dy }).ok) && observe(game));
    if (moved) times.push(time);
    if (!moved || tries % 20 === 0) heading = Math.floor(Math.random() * STEPS.length);
  }
  return times;
}

/** A party of four on the first floor of a dungeon that it has explored, with no foe left and no trap still set. */
function delver(world: World): Game {
  const game = stagedParty(content, world.seed, [HERO, ...COMPANIONS]);
  const { id, floors } = game.ground.dungeonOf(world.sites[0]!.id)!;
  const floor = floors[0]!;
  game.state.gone.push(...floor.spawns.map(({ id }) => id));
  goToLevel(game, id, 1);
  remember(game, { ...floor, flags: new Uint8Array(floor.width * floor.height).fill(1) });
  for (const trap of trapsWhere(game, () => true)) setStatus(game, trap, "disarmed");
  return game;
}

function step(): Result[] {
  const games = worlds(3).map(gameIn);
  const town = games.flatMap((game) => wander(game, 500));
  const wilds = games.flatMap((game) => {
    const { start, settlements } = game.world;
    const { x, y } = settlements.toSorted((a, b) => length(a, start) - length(b, start))[1]!;
    apply(game, { type: "travel", to: { x, y } });
    for (let leg = 0; leg < 20; leg++) apply(game, { type: "proceed" });
    return wander(game, 500);
  });
  const underground = games.flatMap(({ world }) => wander(delver(world), 500));
  return [
    result("step/town", town, "ms", 0.5),
    result("step/wilds", wilds, "ms", 0.3),
    result("step/underground", underground, "ms", 0.5),
  ];
}

export const CORE_BENCHES: Readonly<Record<string, Bench>> = { world, chunk, route, step };
