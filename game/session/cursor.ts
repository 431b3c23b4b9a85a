import { type Signal, signal } from "@preact/signals";
import { interactions, type Point } from "@theriapolis/core";
import { length, samePoint } from "../../core/math/grid.ts";
import { clamp } from "../../core/math/scalar.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import type { Session } from "./session.ts";

/** A press moves it a tile, or on the map this many CSS pixels, which is enough to come away from a marker. */
const MAP_STRIDE = 24;
/** The share of the window at each edge, where the panels are, that the camera keeps it out of. */
const MARGIN = 0.25;

function tileOf({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** A pointer that is moved without a mouse. It shows and does just what the mouse would in the same place. */
export class Cursor {
  /** Where it is in the window, while it is up. */
  readonly shown: Signal<Point | undefined> = signal();
  #tile: Point | undefined;
  #wasOnMap = false;

  constructor(readonly session: Session) {}

  get isUp(): boolean {
    return this.shown.value !== undefined;
  }

  raise(): void {
    this.#moveTo(this.#home());
  }

  drop(): void {
    if (this.session.aim.pointer === this.shown.peek()) this.session.aim.point(undefined);
    this.#tile = this.shown.value = undefined;
  }

  /** Returns whether it took the press. On the map a press raises it. */
  nudge({ x, y }: Point): boolean {
    if (!this.#from()) return false;
    const { aim, stage: { camera: { zoom } } } = this.session;
    const stride = aim.onMap.value ? Math.ceil(MAP_STRIDE / zoom) : 1;
    this.shift({ x: x * stride, y: y * stride });
    return true;
  }

  /** By tiles. This raises it. */
  shift({ x, y }: Point): void {
    const from = this.#tile ?? this.#home();
    const { bounds, floor } = this.session.stage.camera;
    const area = floor ?? bounds;
    const within = (value: number, now: number, start: number, span: number) =>
      clamp(value, Math.min(now, start), Math.max(now, start + span - 1));
    this.#moveTo({
      x: within(from.x + x, from.x, area.x, area.width),
      y: within(from.y + y, from.y, area.y, area.height),
    });
  }

  /** Goes to the next place or thing, outwards from the hero. Returns as `nudge` does. */
  jump(step = 1): boolean {
    const from = this.#from();
    if (!from) return false;
    const home = this.#home();
    const stops = this.#sights().map(tileOf)
      .filter((one, index, all) => !samePoint(one, home) && all.findIndex((other) => samePoint(one, other)) === index)
      .sort((a, b) => length(home, a) - length(home, b));
    const index = stops.findIndex((stop) => samePoint(stop, from));
    this.#moveTo(stops.at((index < 0 ? Math.min(0, step) : index + step) % stops.length) ?? from);
    return true;
  }

  /** Where it was raised, a click only puts it away again, unless there is something there to do. */
  click(): void {
    const { aim, game, view } = this.session;
    const [screen, tile] = [this.shown.peek(), this.#tile];
    if (!screen || !tile) return;
    const isIdle = samePoint(tile, this.#home()) && !view.value.fight &&
      !interactions(game).some(({ at }) => samePoint(at, tile));
    if (!isIdle) aim.click(screen);
    this.drop();
  }

  /** Keeps to its tile as the camera moves. It gives way to the mouse, and to a change between map and ground. */
  refresh(): void {
    if (!this.#tile) return;
    const { aim, view } = this.session;
    if (aim.pointer !== this.shown.peek() || aim.onMap.value !== this.#wasOnMap || view.value.journey) this.drop();
    else this.#show(this.#tile);
  }

  #home(): Point {
    const { fight, hero } = this.session.view.value;
    return tileOf((fight?.active ?? hero).at);
  }

  #from(): Point | undefined {
    const { aim, view: { value: { journey, fight } } } = this.session;
    return this.#tile ?? (aim.onMap.value && !journey && !fight ? this.#home() : undefined);
  }

  #sights(): readonly Point[] {
    const { aim, game, stage: { overlay: { landmarks }, camera }, view: { value: view } } = this.session;
    if (aim.onMap.value) return landmarks.filter((one) => landmarkNear(landmarks, one, camera.zoom) === one);
    const { floor, mouths } = view.delve;
    const standing = view.creatures.filter(({ life }) => life.state !== "dead");
    if (view.fight) return standing.map(({ at }) => at);
    return [
      ...[...standing, ...view.piles, ...view.crafts.nodes, ...view.traps.known, ...interactions(game)]
        .map(({ at }) => at),
      ...view.papers.glints,
      ...floor ? [...floor.stairs, ...floor.locks, ...floor.caches, ...floor.inscriptions, ...floor.climbs] : mouths,
    ].filter((one) => floor || length(one, view.hero.at) * camera.zoom < camera.width);
  }

  #moveTo(tile: Point): void {
    const { aim, stage } = this.session;
    const { camera } = stage;
    const { x, y } = camera.toScreen(tile);
    const back = (value: number, span: number) => clamp(value, MARGIN * span, (1 - MARGIN) * span) - value;
    const [dx, dy] = [back(x, camera.width), back(y, camera.height)];
    if (dx !== 0 || dy !== 0) camera.pan(dx, dy);
    this.#tile = tile;
    this.#wasOnMap = aim.onMap.value;
    this.#show(tile);
    stage.wake();
  }

  #show({ x, y }: Point): void {
    const { aim, stage } = this.session;
    const [before, screen] = [this.shown.peek(), stage.camera.toScreen({ x: x + 0.5, y: y + 0.5 })];
    if (before && samePoint(before, screen) && aim.pointer === before) return;
    this.shown.value = screen;
    aim.point(screen);
  }
}
