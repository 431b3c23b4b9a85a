import type { Point } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import { clamp } from "../../core/math/scalar.ts";
import { isStill } from "./viewing.ts";

/** Zooms are CSS pixels per tile. */
export const PLAY_ZOOM = 40;
const MAX_ZOOM = 96;
/** From here in, a click walks. Further out, it travels. */
export const GROUND_ZOOM = 7;
/** Underground the camera never leaves the ground, and between these zooms it shows the floor as a map. */
const FURTHEST_FLOOR_ZOOM = GROUND_ZOOM + 1;
export const FLOOR_MAP_ZOOM = 18;

/** The share of the way that a glide has left after one millisecond. */
const ZOOM_LAG = 0.988;
const PAN_LAG = 0.99;
/** The fastest that the zoom may change, in doublings a millisecond, so that a long dive can be watched. */
const ZOOM_SPEED = 0.009;

/** CSS pixels that the window may reach past the southern bound, so that the action bar hides none of it. */
const FOOTROOM = 90;
/** CSS pixels. In a window that is narrower or lower than this, the panels cover whole edges. */
const SMALL_WINDOW = { width: 704, height: 544 };

/** CSS pixels that the window may reach past the bounds, so that no edge of the land is stuck under a panel. */
function overreach(width: number, height: number): { head: number; foot: number; side: number } {
  if (width >= SMALL_WINDOW.width && height >= SMALL_WINDOW.height) return { head: 0, foot: FOOTROOM, side: 0 };
  return height > width
    ? { head: height / 3, foot: height / 4, side: 0 }
    : { head: 0, foot: FOOTROOM, side: width / 4 };
}

/** One camera for the whole range, from the continent to a table. Screen points are in CSS pixels. */
export class Camera {
  width = 1;
  height = 1;
  /** Device pixels per CSS pixel. */
  ratio = 1;
  zoom = PLAY_ZOOM;
  goalZoom = PLAY_ZOOM;
  /** Whether it keeps to what it is told to watch, rather than where the player dragged it. */
  following = true;
  /** The floor that it keeps to while it is underground. */
  floor: Rect | undefined;
  /** The point that it would centre if the map had no edge. */
  #aim: Point;
  /** How far it trails the watched point, in CSS pixels, so that a glide takes as long at any zoom. */
  #lag: Point = { x: 0, y: 0 };
  #anchor: Point | undefined;

  /** `bounds` are the tiles that the furthest zoom fits into the window, and that the camera keeps within. */
  constructor(watched: Point, readonly bounds: Rect) {
    this.#aim = watched;
  }

  get minZoom(): number {
    if (this.floor) return FURTHEST_FLOOR_ZOOM;
    return Math.min(
      Math.max(FOOTROOM, this.width) / this.bounds.width,
      Math.max(FOOTROOM, this.height - FOOTROOM) / this.bounds.height,
    );
  }

  /** Whether it shows a map, of the continent or of a floor, or is on its way to one. */
  get zoomedOut(): boolean {
    return this.floor ? this.goalZoom <= FLOOR_MAP_ZOOM : this.goalZoom < GROUND_ZOOM;
  }

  get zooming(): boolean {
    return this.zoom !== this.goalZoom;
  }

  /** Device pixels per tile. */
  get scale(): number {
    return this.zoom * this.ratio;
  }

  get centre(): Point {
    if (this.floor) {
      const { x, y, width, height } = this.floor;
      return { x: clamp(this.#aim.x, x, x + width), y: clamp(this.#aim.y, y, y + height) };
    }
    const within = (value: number, pixels: number, start: number, span: number) => {
      const half = Math.min(span / 2, pixels / 2 / this.zoom);
      return clamp(value, start + half, start + span - half);
    };
    const { x, y, width, height } = this.bounds;
    const { head, foot, side } = overreach(this.width, this.height);
    return {
      x: within(this.#aim.x, this.width, x - side / this.zoom, width + 2 * side / this.zoom),
      y: within(this.#aim.y, this.height, y - head / this.zoom, height + (head + foot) / this.zoom),
    };
  }

  /** The window in whole device pixels of the world picture at the present scale. */
  get frame(): Rect {
    const width = Math.round(this.width * this.ratio);
    const height = Math.round(this.height * this.ratio);
    const { x, y } = this.centre;
    return { x: Math.round(x * this.scale - width / 2), y: Math.round(y * this.scale - height / 2), width, height };
  }

  toWorld(screen: Point): Point {
    const { x, y } = this.frame;
    return { x: (x + screen.x * this.ratio) / this.scale, y: (y + screen.y * this.ratio) / this.scale };
  }

  toScreen(world: Point): Point {
    const { x, y } = this.frame;
    return { x: (world.x * this.scale - x) / this.ratio, y: (world.y * this.scale - y) / this.ratio };
  }

  resize(width: number, height: number, ratio: number): void {
    Object.assign(this, { width, height, ratio });
    this.zoomTo(this.goalZoom);
  }

  /** Glides to a zoom. Unless the camera is following, the world stays still under `anchor`. */
  zoomTo(zoom: number, anchor?: Point): void {
    this.goalZoom = clamp(zoom, this.minZoom, MAX_ZOOM);
    this.#anchor = anchor;
  }

  /** Drags the world by so many CSS pixels. */
  pan(dx: number, dy: number): void {
    const { x, y } = this.centre;
    this.following = false;
    this.#aim = { x: x - dx / this.zoom, y: y - dy / this.zoom };
  }

  /** Follows again, or starts to follow something else, gliding from where it is. */
  glideTo(watched: Point): void {
    this.following = true;
    this.#lag = { x: (this.#aim.x - watched.x) * this.zoom, y: (this.#aim.y - watched.y) * this.zoom };
  }

  /** Jumps to a point on a floor or, with none, on the surface, and looks at it from close by. */
  cutTo(watched: Point, floor: Rect | undefined): void {
    if (this.zoomedOut) this.goalZoom = PLAY_ZOOM;
    Object.assign(this, { floor, zoom: this.goalZoom, following: true });
    this.#aim = watched;
    this.#lag = { x: 0, y: 0 };
  }

  /** Moves on by some milliseconds. Returns whether it is still gliding. */
  update(elapsed: number, watched: Point): boolean {
    if (isStill.peek()) this.#lag = { x: 0, y: 0 };
    if (this.zooming) this.#stepZoom(elapsed);
    if (!this.following) return this.zooming;
    const left = Math.hypot(this.#lag.x, this.#lag.y) < 1 ? 0 : PAN_LAG ** elapsed;
    this.#lag = { x: this.#lag.x * left, y: this.#lag.y * left };
    this.#aim = { x: watched.x + this.#lag.x / this.zoom, y: watched.y + this.#lag.y / this.zoom };
    return this.zooming || left > 0;
  }

  #stepZoom(elapsed: number): void {
    const gap = Math.log2(this.goalZoom / this.zoom);
    const step = clamp(gap * (1 - ZOOM_LAG ** elapsed), -ZOOM_SPEED * elapsed, ZOOM_SPEED * elapsed);
    const zoom = isStill.peek() || Math.abs(gap) < 0.01 ? this.goalZoom : this.zoom * 2 ** step;
    if (this.#anchor && !this.following) {
      const { x, y } = this.centre;
      const shift = 1 / this.zoom - 1 / zoom;
      this.#aim = {
        x: x + (this.#anchor.x - this.width / 2) * shift,
        y: y + (this.#anchor.y - this.height / 2) * shift,
      };
    }
    this.zoom = zoom;
  }
}
