/** Where in a town each person stands at each stop, and the ways that they take between. */
import { contains, distance, length, nearestTile, type Point, samePoint } from "../../math/grid.ts";
import { hashAt } from "../../math/hash.ts";
import { explore, findPath, type Terrain, WALL } from "../../math/path.ts";
import { Surface } from "../../world/tiles/chunk.ts";
import type { FixtureLook } from "../../world/tiles/content.ts";
import type { Ground } from "../../world/ground/ground.ts";
import { cellAt, eachTile, grown } from "../../world/tiles/plot.ts";
import { OUTSKIRTS } from "../../world/town/plan.ts";
import type { Folk } from "./census.ts";
import { type Activity, type Stop, VENUES } from "./person.ts";

const PAVED: readonly Surface[] = [Surface.Road, Surface.Cobble, Surface.Bridge, Surface.Dock, Surface.Flagstones];
/** People keep to the streets, go round the furniture, and do not cut through each other's houses. */
const COSTS = { paved: 2, rough: 3, indoors: 5, slow: 8 };
const SQUARE_TILES = 7;
const MOST_WAYS = 2000;
const FURNITURE: Partial<Record<Activity, readonly FixtureLook[]>> = {
  sleeping: ["bed"],
  resting: ["stool", "bench"],
  drinking: ["stool", "bench"],
};

export class Streets {
  readonly #terrain: Terrain;
  /** One flag for each tile of the plan: whether it can be walked to from the square. */
  readonly #joined: Uint8Array;
  readonly #spots = new Map<Stop, Point>();
  readonly #ways = new Map<number, readonly Point[]>();

  constructor(readonly ground: Ground, readonly folk: Folk) {
    const { plan, settlement } = folk;
    const costs = new Float32Array(plan.width * plan.height);
    eachTile(plan, plan, (cell, x, y) => {
      const passage = ground.passageAt(x, y);
      const underfoot = PAVED.includes(ground.surfaceAt(x, y)) ? COSTS.paved : COSTS.rough;
      costs[cell] = passage === "blocked" ? WALL : passage === "slow" ? COSTS.slow : underfoot;
    });
    for (const building of plan.buildings) {
      eachTile(plan, building, (cell) => costs[cell] = Math.max(costs[cell]!, COSTS.indoors));
    }
    this.#terrain = { bounds: plan, cost: (x, y) => costs[cellAt(plan, x, y)]!, diagonal: 1.4, cheapest: COSTS.paved };
    const middle = nearestTile(settlement, SQUARE_TILES, ({ x, y }) => costs[cellAt(plan, x, y)] === COSTS.paved);
    this.#joined = new Uint8Array(costs.length);
    for (const { x, y } of explore(this.#terrain, middle ?? settlement, Infinity).tiles()) {
      this.#joined[cellAt(plan, x, y)] = 1;
    }
    this.#seatEveryone();
  }

  spotOf(stop: Stop): Point {
    return this.#spots.get(stop) ?? this.nearest(stop.post ?? this.folk.settlement);
  }

  /** The tile nearest to a point that can be walked to from the square. */
  nearest(point: Point, accept: (tile: Point) => boolean = () => true): Point {
    return nearestTile(point, 2 * OUTSKIRTS, (tile) => this.#isJoined(tile) && accept(tile)) ?? point;
  }

  /** Every tile from one to another, with both ends. Where there is no way, it is the ends alone. */
  way(from: Point, to: Point): readonly Point[] {
    if (samePoint(from, to)) return [from];
    if (!this.#isJoined(from) || !this.#isJoined(to)) return [from, to];
    const { plan } = this.folk;
    const key = cellAt(plan, from.x, from.y) * this.#joined.length + cellAt(plan, to.x, to.y);
    let way = this.#ways.get(key);
    if (!way) {
      if (this.#ways.size >= MOST_WAYS) this.#ways.clear();
      this.#ways.set(key, way = [{ x: from.x, y: from.y }, ...findPath(this.#terrain, from, to) ?? [to]]);
    }
    return way;
  }

  #isJoined({ x, y }: Point): boolean {
    const { plan } = this.folk;
    return contains(plan, x, y) && this.#joined[cellAt(plan, x, y)] === 1;
  }

  /** In no order that shows, and never a doorway. */
  #tilesOf(venue: string): Point[] {
    const { ground, folk: { plan, settlement } } = this;
    const building = plan.buildings.find(({ id }) => id === venue);
    const tiles: Point[] = [];
    eachTile(plan, building ? grown(building, -1) : plan, (cell, x, y) => {
      if (this.#joined[cell] === 0) return;
      const belongs = building ||
        (venue === VENUES.fields
          ? plan.surface[cell] === Surface.Field
          : length({ x, y }, settlement) <= SQUARE_TILES && !ground.buildingAt(x, y));
      if (belongs && ground.fixtureAt(x, y)?.look !== "door") tiles.push({ x, y });
    });
    return tiles.sort((a, b) => hashAt(0, a.x, a.y) - hashAt(0, b.x, b.y));
  }

  /** Each has a place of their own in a venue, for as long as there are places. */
  #seatEveryone(): void {
    const { ground, folk } = this;
    const stops = folk.people.flatMap(({ id, routine }) => routine.map((stop) => ({ id, stop })))
      .filter(({ stop }) => stop.town === folk.settlement.id && stop.venue !== VENUES.road);
    for (const [venue, guests] of Map.groupBy(stops, ({ stop }) => folk.venueOf(stop.venue))) {
      const posts = guests.flatMap(({ stop }) => stop.post ?? []);
      const tiles = this.#tilesOf(venue).filter((tile) => !posts.some((post) => samePoint(post, tile)));
      for (const [activity, doing] of Map.groupBy(guests, ({ stop }) => stop.activity)) {
        const seats = tiles.filter(({ x, y }) =>
          FURNITURE[activity]?.some((it) => it === ground.fixtureAt(x, y)?.look)
        );
        const remoteness = (tile: Point) =>
          seats.length > 0
            ? Math.min(...seats.map((seat) => distance(seat, tile)))
            : Number(ground.passageAt(tile.x, tile.y) !== "free");
        const best = tiles.map((tile) => ({ tile, rank: remoteness(tile) })).sort((a, b) => a.rank - b.rank);
        const ids = [...new Set(doing.flatMap(({ id, stop }) => stop.post ? [] : [id]))];
        for (const { id, stop } of doing) {
          const own = stop.post && this.nearest(stop.post, ({ x, y }) => ground.fixtureAt(x, y)?.look !== "door");
          this.#spots.set(stop, own ?? best[ids.indexOf(id) % best.length]?.tile ?? this.nearest(folk.settlement));
        }
      }
    }
  }
}
