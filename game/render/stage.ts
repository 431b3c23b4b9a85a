import type { CarrierView, Point, View } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import type { TileMask } from "../../core/math/sight.ts";
import { canSee } from "../../core/rules/scene.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { forPainter, wrapWorld } from "../workers/parcels.ts";
import { painters } from "../workers/staff.ts";
import { Backdrop } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { Curtain } from "./curtain.ts";
import { foundSites, siteArea } from "./found_sites.ts";
import { FrameLoop, type Stirring } from "./frame_loop.ts";
import { landBounds } from "./land_bounds.ts";
import { onOneLevel } from "./levels.ts";
import { drawMinimap, minimapWishes } from "./minimap.ts";
import { easelFor } from "./overlay/easel.ts";
import { drawFlourishes } from "./overlay/flourishes.ts";
import { drawNameplates, type Nameplate, nameplatesIn, pickedOut } from "./overlay/folk.ts";
import { type CarrierMark, drawLeads, withLeads } from "./overlay/leads.ts";
import { drawTraps } from "./overlay/traps.ts";
import { drawNodes } from "./overlay/nodes.ts";
import { drawQuestMarks } from "./overlay/quest_marks.ts";
import { drawMapNotes } from "./overlay/map_notes.ts";
import { drawPlaces, type Landmark, landmarksOf } from "./overlay/places.ts";
import { drawMarks, drawPlans, type Plans } from "./overlay/plans.ts";
import { drawThings, type Things, thingsIn } from "./overlay/things.ts";
import { drawZones } from "./overlay/tiles.ts";
import { drawTokens } from "./overlay/tokens.ts";
import { drawTrails } from "./overlay/trails.ts";
import { drawWeather } from "./overlay/weather.ts";
import type { Pen } from "./patches/compose.ts";
import { PatchCache } from "./patches/patch_cache.ts";
import { middleOf, Troupe } from "./troupe.ts";
import { type Chart, chartOf } from "./underground/chart.ts";
import { drawStairSigns } from "./underground/floor_plan.ts";

const MINIMAP_MS = 100;

export interface StageCues {
  /** Nothing is being acted out, so the next command may be sent. */
  onIdle(): void;
  /** The camera may have moved. */
  onFrame(): void;
  /** Whether frames must keep coming though nothing moves. */
  expecting(): boolean;
  remembered(area: Rect): TileMask;
  carriers(): readonly CarrierView[];
}

/** The canvas. It draws a frame only when something has changed or is moving. */
export class Stage {
  readonly canvas: HTMLCanvasElement = document.createElement("canvas");
  readonly minimap: HTMLCanvasElement = document.createElement("canvas");
  readonly camera: Camera;
  readonly troupe: Troupe;
  landmarks: readonly Landmark[] = [];
  /** As they were last drawn. */
  carrierMarks: readonly CarrierMark[] = [];
  /** What the camera follows in place of the hero. */
  watched: Point | undefined;
  readonly #pen: Pen = this.canvas.getContext("2d", { alpha: false })!;
  readonly #cache: PatchCache;
  readonly #backdrop: Backdrop;
  readonly #loop = new FrameLoop((now, elapsed) => this.#advance(now, elapsed));
  readonly #curtain = new Curtain();
  readonly #closing = new AbortController();
  #view: View;
  #chart: Chart | undefined;
  #things: Things | undefined;
  #names: { readonly zoom: number; readonly plates: readonly Nameplate[] } | undefined;
  #plans: Plans = {};
  #minimap = { drawn: 0, current: false };
  #warmed: Point | undefined;
  #marks = new Set<string>();
  readonly #tasks: (() => void)[] = [];
  readonly #followers = new Set<() => void>();

  constructor(readonly ground: Ground, view: View, readonly cues: StageCues) {
    const { world, content, changes } = ground;
    const known = { ...world, sites: foundSites(world, view.discovered) };
    for (const painter of painters) {
      painter.call("show", { ...wrapWorld(known), content: forPainter(content), changes });
    }
    this.#view = view;
    this.camera = new Camera(middleOf(view.hero.at), landBounds(world));
    this.camera.floor = ground.floorAt(view.hero.at.x, view.hero.at.y)?.floor;
    this.troupe = new Troupe(cues.onIdle, (from, to) => canSee(ground, from, to));
    this.troupe.settle(view);
    this.#cache = new PatchCache(painters, (picture) => {
      this.#backdrop.spoil(picture);
      this.#minimap.current = false;
      this.wake();
    });
    this.#backdrop = new Backdrop(this.#cache, this.camera);
    this.landmarks = this.#landmarksIn(view);
    globalThis.addEventListener("resize", () => this.wake(), { signal: this.#closing.signal });
    this.#watchRatio();
    this.canvas.ariaBusy = "true";
    this.wake();
  }

  get hero(): Point {
    return this.troupe.tokens.get(this.#view.hero.id)!;
  }

  /** What is known of the floor, while the party is underground. */
  get chart(): Chart | undefined {
    const { hero: { at }, sight } = this.#view;
    const floor = this.ground.floorAt(at.x, at.y)?.floor;
    return floor && (this.#chart ??= chartOf(this.ground, floor, this.cues.remembered(floor), sight));
  }

  /** Takes the light, the landmarks and the small things from a view. Tokens follow it through the troupe. */
  show(view: View): void {
    const hasDiscovered = view.discovered.length !== this.#view.discovered.length;
    const hasCleared = view.delve.cleared.length !== this.#view.delve.cleared.length;
    if (
      hasDiscovered || hasCleared || JSON.stringify(view.journal.leads) !== JSON.stringify(this.#view.journal.leads)
    ) {
      this.landmarks = this.#landmarksIn(view);
    }
    if (hasDiscovered) {
      const sites = foundSites(this.ground.world, view.discovered);
      for (const painter of painters) painter.call("reveal", sites);
      for (const site of sites) if (!this.#view.discovered.includes(site.id)) this.#cache.spoil(siteArea(site));
    }
    if (!onOneLevel(view.hero.at, this.#view.hero.at)) {
      this.#curtain.close(this.canvas);
      // A dungeon has no tiles until it is first entered.
      this.#sendChanges();
    }
    this.#view = view;
    this.#things = this.#names = this.#chart = undefined;
    this.#minimap.current = false;
    this.#backdrop.spoil();
    this.wake();
  }

  plan(plans: Plans): void {
    this.#plans = plans;
    this.wake();
  }

  /** Call when the ground has changed within an area of tiles. */
  repaint(area: Rect): void {
    this.#sendChanges();
    this.#cache.spoil(area);
  }

  /** Puts a task off until the panels have caught up with what has just happened, and can be measured. */
  beforeNextFrame(task: () => void): void {
    this.#tasks.push(task);
    this.wake();
  }

  /** Runs a task now and whenever tokens or the camera may have moved. Returns what stops it. */
  onEveryFrame(task: () => void): () => void {
    task();
    this.#followers.add(task);
    return () => this.#followers.delete(task);
  }

  wake(): void {
    this.#loop.wake();
  }

  close(): void {
    this.#closing.abort();
    this.#loop.close();
    this.#cache.close();
  }

  #landmarksIn({ discovered, delve, journal }: View): Landmark[] {
    return withLeads(landmarksOf(this.ground, discovered, delve.cleared), journal.leads);
  }

  #sendChanges(): void {
    for (const painter of painters) painter.call("change", this.ground.changes);
  }

  /** The camera is on whichever level the hero's token is. */
  #keepLevel(): void {
    const { x, y } = this.hero;
    const floor = this.ground.floorAt(x, y)?.floor;
    if (floor === this.camera.floor) return;
    if (this.watched && !onOneLevel(this.watched, { x, y })) this.watched = undefined;
    this.camera.cutTo(this.watched ?? { x, y }, floor);
  }

  #watchRatio(): void {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.#watchRatio();
      this.wake();
    }, { once: true, signal: this.#closing.signal });
  }

  #fitWindow(): void {
    const { camera, canvas } = this;
    if (camera.width === innerWidth && camera.height === innerHeight && camera.ratio === devicePixelRatio) return;
    camera.resize(innerWidth, innerHeight, devicePixelRatio);
    const { width, height } = camera.frame;
    Object.assign(canvas, { width, height });
    Object.assign(canvas.style, { width: `${width / camera.ratio}px`, height: `${height / camera.ratio}px` });
  }

  #advance(now: number, elapsed: number): Stirring {
    this.#fitWindow();
    for (const task of this.#tasks.splice(0)) task();
    const acting = this.troupe.update(elapsed);
    this.#keepLevel();
    const before = this.camera.frame;
    const gliding = this.camera.update(elapsed, this.watched ?? { x: this.hero.x, y: this.hero.y });
    if (before.x !== this.camera.frame.x || before.y !== this.camera.frame.y || !this.camera.following) {
      this.#minimap.current = false;
    }
    this.cues.onFrame();
    for (const task of this.#followers) task();
    const { fading, ambient } = this.#draw(now, elapsed);
    const isReady = this.#backdrop.sharp && !fading && onOneLevel(this.hero, this.#view.hero.at);
    const isVeiled = this.#curtain.draw(this.#pen, elapsed, isReady);
    this.#mark("playable");
    if (this.#backdrop.sharp) this.#mark("sharp");

    const moving = acting || gliding || fading || isVeiled || this.troupe.busy || this.#tasks.length > 0 ||
      this.cues.expecting();
    const busy = String(moving || !this.#backdrop.sharp);
    if (this.canvas.ariaBusy !== busy) this.canvas.ariaBusy = busy;
    if (!this.#minimap.current && (!moving || now - this.#minimap.drawn >= MINIMAP_MS)) {
      drawMinimap(this.minimap.getContext("2d", { alpha: false })!, this.#cache, this.camera, this.#view, this.chart);
      this.#minimap = { drawn: now, current: true };
    }
    this.#prewarm();
    return { moving, ambient };
  }

  /** Makes the ground round the hero between frames, a chunk at a time, so that no step waits for it. */
  #prewarm(): void {
    const { hero: { at }, journey } = this.#view;
    if (journey || at === this.#warmed) return;
    this.#warmed = at;
    const next = () => at === this.#warmed && this.ground.prewarm(at.x, at.y) && setTimeout(next);
    setTimeout(next);
  }

  #draw(now: number, elapsed: number): { fading: boolean; ambient: boolean } {
    const { camera, ground, chart } = this;
    const pen = this.#pen;
    const { clock, hero, sight } = this.#view;
    const open = ground.buildingAt(hero.at.x, hero.at.y);
    const lighting = {
      ground,
      clock,
      hero: hero.at,
      sight,
      open,
      sky: this.#view.sky,
      remembered: this.cues.remembered,
    };
    pen.resetTransform();
    this.#backdrop.shroud(chart);
    const fading = this.#backdrop.draw(pen, lighting, now, elapsed, () => minimapWishes(camera, hero.at));
    pen.scale(camera.ratio, camera.ratio);
    const easel = easelFor(pen, camera);
    const ambient = drawThings(easel, () => this.#things ??= thingsIn(ground, this.#view), open?.id, now);
    if (chart) drawStairSigns(easel, chart);
    drawTraps(easel, this.#view);
    drawNodes(easel, this.#view);
    drawZones(easel, this.troupe.zones);
    drawTrails(easel, this.#view);
    drawPlans(easel, this.#plans);
    const taken = drawPlaces(easel, ground, this.landmarks, easel.at(this.hero));
    this.carrierMarks = drawLeads(easel, this.#view, taken, this.cues.carriers);
    drawMapNotes(easel, this.#view, taken);
    drawQuestMarks(easel, this.#view);
    const { tokens, active, fighting } = this.troupe;
    drawTokens(easel, tokens.values(), hero.id, active ? [active] : pickedOut(this.#view), fighting);
    const isFalling = drawWeather(easel, ground, this.#view, now);
    const { zoom } = camera;
    if (this.#names?.zoom !== zoom) this.#names = { zoom, plates: nameplatesIn(this.#view, zoom) };
    drawNameplates(easel, this.#names.plates, tokens);
    drawMarks(easel, this.#plans);
    drawFlourishes(easel, this.troupe.flourishes);
    return { fading, ambient: ambient || isFalling };
  }

  #mark(name: string): void {
    if (!this.#marks.has(name)) performance.mark(name);
    this.#marks.add(name);
  }
}
