import { around, overlaps, type Rect } from "../../core/math/grid.ts";
import { lerp, smoothstep } from "../../core/math/scalar.ts";
import type { Building } from "../../core/world/tiles/chunk.ts";
import { WORLD_SPAN } from "../../core/world/scale.ts";
import { grown } from "../../core/world/tiles/plot.ts";
import { buildingsIn } from "./buildings.ts";
import { type Camera, FLOOR_MAP_ZOOM, GROUND_ZOOM } from "./camera.ts";
import { layFrost } from "./frost.ts";
import { type Lighting, lightMap } from "./light.ts";
import { compose, drawPicture, type Pen, rungScale, tilesIn } from "./patches/compose.ts";
import { areaOf, type PatchCache, type Picture, squaresOver, type Wish } from "./patches/patch_cache.ts";
import type { Chart } from "./underground/chart.ts";
import { SHROUD_GRAIN, shroudOf } from "./underground/shroud.ts";

/** CSS pixels painted beyond the window, so that a step can scroll without anything being painted again. */
const MARGIN = 64;
const ROOF_FADE_MS = 220;
/** A building's inside is painted ahead of time when the hero is this near. */
const DOORSTEP_TILES = 3;
/** Light and fog fade in between these zooms. */
const LIGHT_ZOOMS = [GROUND_ZOOM - 2, 2 * GROUND_ZOOM] as const;
/** The map of a floor keeps only this much of its darkness, so that it can be read. */
const FLOOR_MAP_GLOOM = 0.3;
/** Light is smoothed down to squares of this many device pixels. Smoothing every pixel takes over twice as long. */
const LIGHT_GRAIN = 4;
/** The shroud's edges are steeper than any light's, and would show such squares. */
const SHROUDED_LIGHT_GRAIN = 2;
/** The coarse stand-in that is painted first is this many times smaller. */
const SKETCH = 8;

function encloses(outer: Rect, inner: Rect): boolean {
  return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height;
}

function insideOf(building: Building, scale: number, ratio: number): Wish {
  const { x, y, width, height } = grown(building, 1);
  const [left, top] = [Math.floor(x * scale), Math.floor(y * scale)];
  const patch = { scale, ratio, left, top, width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
  return { key: `${scale}/${ratio}/${building.id}`, patch, openBuilding: building.id };
}

/** The shroud hides what is unknown, so the light need not, and would only muddy the walls if it did. */
function underShroud(lighting: Lighting, { sight }: Chart): Lighting {
  const remembered = (area: Rect) => ({ ...area, flags: new Uint8Array(area.width * area.height).fill(1) });
  return { ...lighting, sight, remembered };
}

/** The whole continent, small enough to keep, so that a zoom never meets a blank. */
function overview(ratio: number): Wish[] {
  return squaresOver({ x: 0, y: 0, width: WORLD_SPAN, height: WORLD_SPAN }, rungScale(0.08, 1), ratio);
}

/** The lit ground. Lighting costs more than all the rest of a frame, so it is done off screen and only on a change. */
export class Backdrop {
  readonly #sheet: Pen = document.createElement("canvas").getContext("2d", { alpha: false })!;
  readonly #light: Pen = document.createElement("canvas").getContext("2d")!;
  readonly #softLight: Pen = document.createElement("canvas").getContext("2d")!;
  readonly #shroud: Pen = document.createElement("canvas").getContext("2d")!;
  #chart: Chart | undefined;
  #frame: Rect = { x: 0, y: 0, width: 0, height: 0 };
  #scale = 0;
  #current = false;
  /** How far each building's roof has faded, from 0 to 1. */
  readonly #unroofed = new Map<string, number>();
  #squares: readonly Wish[] = [];

  constructor(readonly cache: PatchCache, readonly camera: Camera) {}

  /** Whether everything in the window is painted at its own scale. */
  get sharp(): boolean {
    return !this.camera.zooming && this.#squares.every(({ key }) => this.cache.get(key));
  }

  /** Call when the light has changed, or when a picture has arrived. */
  spoil(picture?: Picture): void {
    if (!picture || overlaps(areaOf(picture.patch), tilesIn(this.#frame, this.#scale))) this.#current = false;
  }

  /** Blacks out all that a chart lacks or, given none, stops doing so. */
  shroud(chart: Chart | undefined): void {
    if (chart === this.#chart) return;
    this.#chart = chart;
    this.spoil();
    if (!chart) return;
    const [width, height] = [chart.width * SHROUD_GRAIN, chart.height * SHROUD_GRAIN];
    Object.assign(this.#shroud.canvas, { width, height });
    this.#shroud.putImageData(new ImageData(new Uint8ClampedArray(shroudOf(chart).buffer), width), 0, 0);
  }

  /** Draws the window. Returns whether something in it is still fading. */
  draw(pen: Pen, lighting: Lighting, now: number, elapsed: number, alsoWanted: () => readonly Wish[]): boolean {
    const { frame, scale, ratio } = this.camera;
    if (!this.#current || scale !== this.#scale || !encloses(this.#frame, frame)) {
      this.#frame = grown(frame, Math.round(MARGIN * ratio));
      this.#scale = scale;
      this.cache.wishFor([...this.#wishes(lighting), ...alsoWanted(), ...overview(ratio)]);
      this.#current = !this.#paint(lighting, now, elapsed);
    }
    pen.drawImage(this.#sheet.canvas, this.#frame.x - frame.x, this.#frame.y - frame.y);
    return !this.#current;
  }

  #wishes({ ground, hero }: Lighting): Wish[] {
    const { frame, scale, ratio, zoom, zooming } = this.camera;
    const area = tilesIn(frame, scale);
    const rung = rungScale(scale, ratio);
    const chart = this.#chart;
    const cover = (area: Rect, scale: number): Wish[] =>
      squaresOver(area, scale, ratio).filter(({ patch }) => !chart || overlaps(chart, areaOf(patch)));
    const sketch = cover(area, rung / SKETCH);
    const wanted = zooming ? rung : scale;
    this.#squares = cover(area, wanted);
    const near = zoom < GROUND_ZOOM ? [] : buildingsIn(ground, around(hero, DOORSTEP_TILES));
    const ahead = zooming ? [] : cover(tilesIn(grown(this.#frame, MARGIN * ratio), scale), scale);
    const insides = near.map((building) => insideOf(building, wanted, ratio));
    return [...(zoom > 1 ? sketch : []), ...this.#squares, ...insides, ...ahead];
  }

  #paint(lighting: Lighting, now: number, elapsed: number): boolean {
    const sheet = this.#sheet;
    const { width, height } = this.#frame;
    if (sheet.canvas.width !== width || sheet.canvas.height !== height) Object.assign(sheet.canvas, { width, height });
    const groundFading = compose(sheet, this.cache, this.#frame, this.#scale, now);
    const roofsFading = this.#liftRoofs(lighting.open, elapsed);
    this.#shine(lighting);
    return groundFading || roofsFading;
  }

  #liftRoofs(open: Building | undefined, elapsed: number): boolean {
    const wanted = this.camera.zoom >= GROUND_ZOOM ? open?.id : undefined;
    if (wanted && !this.#unroofed.has(wanted)) this.#unroofed.set(wanted, 0);
    let fading = false;
    for (const [id, before] of this.#unroofed) {
      const inside = [...this.cache.all()].findLast(({ openBuilding }) => openBuilding === id);
      const share = Math.min(1, before + (id === wanted ? 1 : -1) * elapsed / ROOF_FADE_MS);
      if (share < 0) this.#unroofed.delete(id);
      if (share < 0 || !inside) continue;
      this.#unroofed.set(id, share);
      fading ||= share < 1 || id !== wanted;
      this.#sheet.globalAlpha = share;
      drawPicture(this.#sheet, inside, this.#frame, this.#scale);
    }
    this.#sheet.globalAlpha = 1;
    return fading;
  }

  #shine(lighting: Lighting): void {
    const [{ zoom }, chart] = [this.camera, this.#chart];
    const strength = chart
      ? lerp(FLOOR_MAP_GLOOM, 1, smoothstep(FLOOR_MAP_ZOOM, 1.5 * FLOOR_MAP_ZOOM, zoom))
      : smoothstep(...LIGHT_ZOOMS, zoom);
    if (strength === 0) return;
    const scale = this.#scale;
    const tiles = tilesIn(this.#frame, scale);
    const area = grown({
      x: Math.floor(tiles.x),
      y: Math.floor(tiles.y),
      width: Math.ceil(tiles.width) + 1,
      height: Math.ceil(tiles.height) + 1,
    }, 1);
    Object.assign(this.#light.canvas, { width: area.width, height: area.height });
    this.#light.putImageData(
      chart ? lightMap(underShroud(lighting, chart), area, 1) : lightMap(lighting, area, strength),
      0,
      0,
    );
    const grain = Math.ceil(scale / (chart ? SHROUDED_LIGHT_GRAIN : LIGHT_GRAIN));
    const soft = Object.assign(this.#softLight.canvas, { width: area.width * grain, height: area.height * grain });
    if (chart) this.#softLight.globalAlpha = strength;
    this.#softLight.drawImage(this.#light.canvas, 0, 0, soft.width, soft.height);
    if (chart) this.#layShroud(chart, area, grain);
    else layFrost(this.#sheet, lighting, strength, this.#frame, scale);
    Object.assign(this.#sheet, { globalCompositeOperation: "multiply", imageSmoothingEnabled: false });
    const [left, top] = [area.x * scale - this.#frame.x, area.y * scale - this.#frame.y];
    this.#sheet.drawImage(soft, left, top, area.width * scale, area.height * scale);
    Object.assign(this.#sheet, { globalCompositeOperation: "source-over", imageSmoothingEnabled: true });
  }

  /** The shroud's own border is black, and so is all beyond it. */
  #layShroud(chart: Chart, area: Rect, grain: number): void {
    const pen = this.#softLight;
    pen.globalAlpha = 1;
    pen.setTransform(grain, 0, 0, grain, (chart.x - area.x) * grain, (chart.y - area.y) * grain);
    pen.drawImage(this.#shroud.canvas, 0, 0, chart.width, chart.height);
    pen.beginPath();
    pen.rect(area.x - chart.x, area.y - chart.y, area.width, area.height);
    pen.rect(1, 1, chart.width - 2, chart.height - 2);
    pen.fill("evenodd");
  }
}
