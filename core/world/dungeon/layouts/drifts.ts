import type { Point, Rect } from "../../../math/grid.ts";
import { carveBlob, carveRect, carveRun, fit, spanning } from "../carve.ts";
import { type Dig, MIDDLE } from "../dig.ts";
import type { Outline } from "./layout.ts";

/** The tiles from one drift to the next. */
const PITCH = 9;
const STOPE_RADIUS = 3;

interface Drift {
  readonly y: number;
  readonly west: number;
  readonly east: number;
}

/** Long straight drifts with a track down each, joined by slanting crosscuts, and ending in worked-out stopes. */
export function drifts(dig: Dig): Outline {
  const { bounds, luck, def } = dig;
  const all: Drift[] = [];
  for (let y = bounds.y + bounds.height - 1 - STOPE_RADIUS; y >= bounds.y + STOPE_RADIUS; y -= PITCH) {
    const inset = () => STOPE_RADIUS + luck.whole(0, bounds.width >> 3);
    all.push({ y, west: bounds.x + inset(), east: bounds.x + bounds.width - 1 - inset() });
  }
  const chambers: Rect[] = [];
  const startsWest = luck.chance(0.5);
  const endOf = ({ y, west, east }: Drift, isWest: boolean): Point => ({ x: isWest ? west : east, y });
  all.forEach((drift, index) => {
    carveRect(dig, spanning({ x: drift.west, y: drift.y - 1 }, { x: drift.east, y: drift.y + 1 }));
    chambers.push(carveBlob(dig, endOf(drift, startsWest === (index % 2 === 1)), STOPE_RADIUS + luck.between(0, 0.8)));
    const next = all[index + 1];
    if (!next) return;
    const halves: [number, number][] = [
      [Math.max(drift.west, next.west) + 2, MIDDLE.x - 3],
      [MIDDLE.x + 3, Math.min(drift.east, next.east) - 3],
    ];
    for (const half of luck.shuffled(halves).slice(0, index < def.loops ? 2 : 1)) {
      carveRun(dig, { x: luck.whole(...half), y: drift.y }, { x: luck.whole(...half), y: next.y });
    }
  });
  for (const { y, west, east } of all) {
    for (let x = west + 2; x <= east - 2; x++) fit(dig, { x, y }, def.fittings.track);
  }
  return { entry: endOf(all[0]!, startsWest), chambers };
}
