/** A guard who has not been disturbed paces a loop round its post, or under the ground its beat. Where it is follows from the clock alone. */
import { distance, nearestTile, type Point, tilesOf } from "../../math/grid.ts";
import type { Creature, Footing } from "../../rules/creature.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Floor } from "../../world/dungeon/dungeon.ts";
import type { Game } from "../game.ts";
import { withinSteps } from "./footways.ts";

/** About one of the hero's steps across country. */
const PACE_SECONDS = 32;
const BEAT: readonly Point[] = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]]
  .map(([x = 0, y = 0]) => ({ x, y }));

/** How far a guard stands aside from a post that is taken. */
const ASIDE_TILES = 8;

/** A guard on a beat goes at the pace of a party that is sneaking. */
export const BEAT_SECONDS = 20;

/** A big body squeezes through a narrow place. */
function standOn({ ground }: Game, guard: Creature, tile: Point, bodies: readonly Footing[]): Footing | undefined {
  const { span, level } = guard.at;
  return [span, span - 1].filter((span) => span > 0).map((span) => ({ x: tile.x, y: tile.y, level, span })).find((at) =>
    bodies.every((body) => distance(body, at) > 0) &&
    tilesOf(at).every(({ x, y }) => ground.passageAt(x, y) !== "blocked")
  );
}

/** A guard with nowhere to go is left at its post, which someone may have stepped on to while it was away. */
function standAside(game: Game, guards: readonly Creature[], everyone: readonly Creature[]): void {
  for (const guard of guards) {
    const bodies = everyone.filter((one) => one !== guard).map(({ at }) => at);
    if (bodies.every((body) => distance(body, guard.at) > 0)) continue;
    const isJoined = withinSteps(game.ground, guard.at, ASIDE_TILES);
    const place = (tile: Point) => isJoined(tile) ? standOn(game, guard, tile, bodies) : undefined;
    const tile = nearestTile(guard.at, ASIDE_TILES, (tile) => place(tile) !== undefined);
    guard.at = tile && place(tile) || guard.at;
  }
}

/** A group walks in file: each takes the furthest place that is free, up to where the clock has the first. */
export function walkBeats(
  game: Game,
  { beats }: Floor,
  untouched: readonly Creature[],
  kept: readonly Creature[],
): void {
  const walks = ({ group }: Creature) => beats.some((beat) => beat.group === group);
  const bodies = [...kept, ...untouched.filter((one) => !walks(one))].map(({ at }) => at);
  const paces = Math.floor(game.state.clock / BEAT_SECONDS);
  for (const { group, tiles } of beats) {
    let behind = 0;
    for (const guard of untouched.filter((one) => one.group === group)) {
      let at: Footing | undefined;
      while (!at && behind < tiles.length) {
        at = standOn(game, guard, tiles.at(paces % tiles.length - behind++)!, bodies);
      }
      bodies.push(guard.at = at ?? guard.at);
    }
  }
  standAside(game, untouched.filter(walks), [...untouched, ...kept]);
}

/** They keep in step, and each stops short of what is in its way, so no two ever meet. */
export function sendOnPatrol(game: Game, untouched: readonly Creature[], kept: readonly Creature[]): void {
  const guards = untouched.filter(({ side, build, at }) =>
    side === "hostile" && at.span === 1 && sheetOf(game.content, build).template?.behavior === "site_guard"
  );
  if (guards.length === 0) return;
  const posts = untouched.map(({ at }) => at);
  const offset = BEAT[Math.floor(game.state.clock / PACE_SECONDS) % BEAT.length]!;
  for (const guard of guards) {
    const to = { ...guard.at, x: guard.at.x + offset.x, y: guard.at.y + offset.y };
    const isTaken = [...posts, ...kept.map(({ at }) => at)].some((body) => distance(body, to) === 0);
    if (!isTaken && game.ground.passageAt(to.x, to.y) !== "blocked") guard.at = to;
  }
  standAside(game, guards, [...untouched, ...kept]);
}
