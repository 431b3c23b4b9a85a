/** Small things on the ground that are not painted into it: shop signs, dropped goods and glints on water. */
import type { Point, View } from "@theriapolis/core";
import { around } from "../../../core/math/grid.ts";
import { hashAt, unit } from "../../../core/math/hash.ts";
import { smoothstep } from "../../../core/math/scalar.ts";
import { maskHas } from "../../../core/math/sight.ts";
import { type Building, Surface } from "../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";
import { buildingsIn } from "../buildings.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { CREAM, GOLD, INK } from "../palette.ts";
import { disc, type Easel, onScreen, stamp } from "./easel.ts";

const SIGN_TILES = 60;
const GLINT_SHARE = 0.16;
const GLINT_MS = 2600;
const GLINTS_FROM_ZOOM = 18;

/** What there is to draw near the party. It is gathered once for each view, not for each frame. */
export interface Things {
  readonly signs: readonly (Point & { readonly icon: string; readonly building: string })[];
  readonly piles: View["piles"];
  readonly glints: readonly Point[];
}

/** On the roof, just behind the first door. */
function signSpot({ x, y, width, height, doors }: Building): Point {
  const door = doors[0] ?? { x, y };
  const inward = (at: number, first: number, size: number) => at === first ? 1.3 : at === first + size - 1 ? -1.3 : 0;
  return { x: door.x + inward(door.x, x, width), y: door.y + inward(door.y, y, height) };
}

export function thingsIn(ground: Ground, { hero, sight, piles }: View): Things {
  const signs = buildingsIn(ground, around(hero.at, SIGN_TILES))
    .flatMap((building) =>
      building.icon ? [{ ...signSpot(building), icon: building.icon, building: building.id }] : []
    );
  const glints: Point[] = [];
  for (let y = sight.y; y < sight.y + sight.height; y++) {
    for (let x = sight.x; x < sight.x + sight.width; x++) {
      if (ground.surfaceAt(x, y) !== Surface.DeepWater || unit(hashAt(0, x, y)) > GLINT_SHARE) continue;
      if (maskHas(sight, x, y) && !ground.fixtureAt(x, y)) glints.push({ x, y });
    }
  }
  return { signs, piles, glints };
}

function drawGlints(easel: Easel, glints: readonly Point[], now: number): boolean {
  const { pen, zoom } = easel;
  const shown = zoom < GLINTS_FROM_ZOOM ? [] : glints.filter((tile) => onScreen(easel, easel.middleOf(tile), 0));
  Object.assign(pen, { strokeStyle: "#dff1ff", lineWidth: zoom / 26, lineCap: "round" });
  for (const tile of shown) {
    const phase = (now / GLINT_MS + unit(hashAt(1, tile.x, tile.y))) % 1;
    const { x, y } = easel.at({
      x: tile.x + 0.3 + 0.4 * phase,
      y: tile.y + 0.2 + 0.6 * unit(hashAt(2, tile.x, tile.y)),
    });
    pen.globalAlpha = 0.4 * Math.sin(Math.PI * phase) ** 2;
    pen.beginPath();
    pen.moveTo(x - zoom * 0.25, y);
    pen.bezierCurveTo(x - zoom * 0.08, y - zoom * 0.12, x + zoom * 0.08, y + zoom * 0.12, x + zoom * 0.25, y);
    pen.stroke();
  }
  return shown.length > 0;
}

function drawBadge(easel: Easel, tile: Point, icon: string, size: number, rim: string): void {
  const radius = Math.round(size / 2);
  stamp(easel, `badge/${icon}/${radius}`, easel.middleOf(tile), 3 * radius, 3 * radius, (pen) => {
    disc(pen, radius * 0.1, radius * 0.18, radius * 1.1, "#0005");
    pen.beginPath();
    pen.roundRect(-radius, -radius, 2 * radius, 2 * radius, radius * 0.35);
    Object.assign(pen, { fillStyle: INK, strokeStyle: rim, lineWidth: Math.max(1, radius / 10) });
    pen.fill();
    pen.stroke();
    pen.fillStyle = rim;
    fillIcon(pen, icon, 0, 0, radius * 1.5);
  });
}

function drawBody(easel: Easel, tile: Point): void {
  const radius = Math.round(0.4 * easel.zoom);
  stamp(easel, `body/${radius}`, easel.middleOf(tile), 3 * radius, 3 * radius, (pen) => {
    disc(pen, -radius * 0.25, radius * 0.3, radius * 0.95, "#4a0f0b99");
    disc(pen, radius * 0.1, -radius * 0.05, radius, "#4a0f0bcc");
    pen.rotate(-0.5);
    pen.fillStyle = CREAM;
    fillIcon(pen, "animal-skull", 0, 0, radius * 1.6);
  });
}

/** Returns whether any of it moves. */
export function drawThings(easel: Easel, things: () => Things, openBuilding: string | undefined, now: number): boolean {
  const { pen, zoom } = easel;
  if (zoom < GROUND_ZOOM) return false;
  const { signs, piles, glints } = things();
  const moving = drawGlints(easel, glints, now);
  pen.globalAlpha = smoothstep(GROUND_ZOOM, GROUND_ZOOM + 3, zoom);
  for (const sign of signs) {
    if (sign.building !== openBuilding) drawBadge(easel, sign, sign.icon, Math.max(16, zoom * 0.75), GOLD);
  }
  for (const { at, body } of piles) {
    if (body) drawBody(easel, at);
    const corner = body ? 0.3 : 0.2;
    drawBadge(easel, { x: at.x + corner, y: at.y + corner }, "swap-bag", zoom * (body ? 0.36 : 0.55), CREAM);
  }
  pen.globalAlpha = 1;
  return moving;
}
