/** The names and markers of towns, sites and regions. */
import type { Point } from "@theriapolis/core";
import { length, type Rect } from "../../../core/math/grid.ts";
import { smoothstep } from "../../../core/math/scalar.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";
import { dotted } from "../../words.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { describeSite, foundSites } from "../found_sites.ts";
import { fillIcon } from "../icons.ts";
import { BODY_FACE, CAPS_FACE, CREAM, GOLD, INK, LEAF, PARCHMENT } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { textScale } from "../viewing.ts";
import { disc, type Easel, haloed, onScreen, stamp } from "./easel.ts";
import { box, isFree, layOut } from "./place_layout.ts";

interface Style {
  readonly font: string;
  readonly size: number;
  /** Of its marker, in CSS pixels. */
  readonly radius: number;
  readonly icon?: string;
  /** The radius of a dot in its middle, for a marker too small to carry an icon. */
  readonly dot?: number;
  /** Whether it carries a tick. */
  readonly ticked?: boolean;
  readonly disc: string;
  readonly glyph: string;
  /** The zoom from which its name is shown. */
  readonly namedFrom: number;
  /** Paints a marker of its own kind. */
  readonly paint?: (pen: Pen) => void;
}

export interface Landmark extends Point {
  /** Whether it is marked however crowded the map. */
  readonly isKept?: boolean;
  readonly name: string;
  readonly description: string;
  /** A settlement's tier. Sites come after them all. */
  readonly rank: number;
  readonly style: Style;
}

const town = { disc: PARCHMENT, glyph: INK, namedFrom: 0 };
const TIER_STYLES: readonly Style[] = [
  { ...town, font: `700 22px ${CAPS_FACE}`, size: 22, radius: 15, icon: "castle", disc: GOLD },
  { ...town, font: `700 16px ${CAPS_FACE}`, size: 16, radius: 8, dot: 4, disc: GOLD },
  { ...town, font: `14px ${BODY_FACE}`, size: 14, radius: 5 },
  { ...town, font: `13px ${BODY_FACE}`, size: 13, radius: 3.5, namedFrom: 0.12 },
  { ...town, font: `12px ${BODY_FACE}`, size: 12, radius: 2.5, namedFrom: 0.18 },
];
const TIER_NAMES = ["Capital", "City", "Town", "Village", "Hamlet"];
const SITE_STYLE: Style = {
  font: `13px ${BODY_FACE}`,
  size: 13,
  radius: 10,
  disc: "#4a2f26",
  glyph: CREAM,
  namedFrom: 0.2,
};
const CLEARED_STYLE: Partial<Style> = { disc: "#5d6354", ticked: true };
const REGION_FONT = `700 15px ${CAPS_FACE}`;
/** How near a pointer must be to mean a landmark, in CSS pixels. */
const SNAP = 16;

/** Most important first. Sites are shown only once found. */
export function landmarksOf(
  { world, content }: Ground,
  discovered: readonly string[],
  cleared: readonly string[],
): Landmark[] {
  const towns = world.settlements.toSorted((a, b) => a.tier - b.tier).map(({ x, y, name, tier, faction }) => {
    const description = dotted(TIER_NAMES[tier - 1], content.factions.get(faction)?.name);
    return { x, y, name, description, rank: tier, style: TIER_STYLES[tier - 1]! };
  });
  const sites = foundSites(world, discovered).map((site) => {
    const { id, x, y, name } = site;
    const def = content.sites.get(site.kind);
    const ticked = cleared.includes(id);
    return {
      x,
      y,
      name,
      description: describeSite(world, content, site, ticked),
      rank: TIER_STYLES.length + 1,
      style: { ...SITE_STYLE, icon: def?.icon, ...ticked && CLEARED_STYLE },
    };
  });
  return [...towns, ...sites];
}

/** The greatest landmark whose marker covers a point, or else the nearest. */
export function landmarkNear(landmarks: readonly Landmark[], point: Point, zoom: number): Landmark | undefined {
  const gapTo = (landmark: Landmark) => length(landmark, point) * zoom / textScale.peek();
  const near = landmarks.filter((landmark) => gapTo(landmark) <= SNAP);
  return near.find((landmark) => gapTo(landmark) <= landmark.style.radius) ??
    near.sort((a, b) => length(a, point) - length(b, point))[0];
}

function paintMarker(pen: Pen, { radius, icon, dot, disc: face, glyph, ticked }: Style): void {
  disc(pen, 0.5, 1.5, radius + 2, "#0004");
  disc(pen, 0, 0, radius + 1.3, INK);
  disc(pen, 0, 0, radius, face);
  if (dot) disc(pen, 0, 0, dot, glyph);
  pen.fillStyle = glyph;
  if (icon) fillIcon(pen, icon, 0, 0, radius * 1.35);
  if (!ticked) return;
  pen.translate(radius * 0.7, radius * 0.7);
  disc(pen, 0, 0, 6.5, INK);
  disc(pen, 0, 0, 5.3, LEAF);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1.8, lineCap: "round", lineJoin: "round" });
  pen.stroke(new Path2D("M-2.7 0.2L-0.8 2.2L2.7 -2"));
}

const widths = new Map<string, number>();

function widthOf(pen: Pen, text: string, font: string): number {
  let width = widths.get(font + text);
  if (width === undefined) {
    pen.font = font;
    widths.set(font + text, width = pen.measureText(text).width);
  }
  return width;
}

function drawName(easel: Easel, { name, style }: Landmark, spot: Point, width: number): void {
  stamp(
    easel,
    style.font + name,
    spot,
    width + 4,
    2 * style.size,
    (pen) => haloed(pen, name, { x: 0, y: 0 }, style.font, INK, `${PARCHMENT}dd`, 3.5),
  );
}

function drawRegions(easel: Easel, taken: Rect[], ground: Ground): void {
  easel.pen.globalAlpha = smoothstep(0.15, 0.16, easel.zoom) * smoothstep(1, 0.6, easel.zoom);
  if (easel.pen.globalAlpha === 0) return;
  for (const region of ground.world.regions) {
    const text = [...region.name].join("\u200a\u200a");
    const width = widthOf(easel.pen, text, REGION_FONT) + 8;
    const { x, y } = easel.at(region);
    const spots = [0, -24, 24].map((shift) => ({ x, y: y + shift }));
    const spot = spots.find((spot) => isFree(box(spot, width, 20), easel, taken));
    if (spot) {
      taken.push(box(spot, width, 20));
      stamp(
        easel,
        text,
        spot,
        width,
        28,
        (pen) => haloed(pen, text, { x: 0, y: 0 }, REGION_FONT, "#fff6dcdd", "#2b1d1288", 3),
      );
    }
  }
}

/** `hero` is where the hero's token is on the screen. Names keep clear of it and of `flags`. Returns the room taken up. */
export function drawPlaces(
  easel: Easel,
  ground: Ground,
  landmarks: readonly Landmark[],
  hero: Point,
  flags: readonly Rect[],
): Rect[] {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM + 1, GROUND_ZOOM - 2, zoom);
  if (presence === 0) return [];
  const pins = landmarks.flatMap((landmark) => {
    const { rank, isKept, style: { radius, font, size, namedFrom } } = landmark;
    const at = easel.middleOf(landmark);
    if (!onScreen(easel, at, 20)) return [];
    const name = zoom >= namedFrom ? { width: widthOf(pen, landmark.name, font) + 6, height: size } : undefined;
    return { landmark, at, rank, isKept, radius, name };
  });
  const { shown, taken } = layOut(pins, easel, hero, flags);
  pen.globalAlpha = presence;
  for (const { pin: { landmark: { style }, at } } of shown) {
    const side = 2 * style.radius + 10;
    stamp(
      easel,
      `${style.icon}/${style.radius}/${style.ticked}`,
      at,
      side,
      side,
      style.paint ?? ((own) => paintMarker(own, style)),
    );
  }
  for (const { pin, nameAt } of shown) if (pin.name && nameAt) drawName(easel, pin.landmark, nameAt, pin.name.width);
  drawRegions(easel, taken, ground);
  pen.globalAlpha = 1;
  return taken;
}
