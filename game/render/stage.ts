import type { CarrierView, Point, View } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import type { TileMask } from "../../core/math/sight.ts";
import { canSee } from "../../core/rules/scene.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { Backdrop } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { Curtain } from "./curtain.ts";
import { FrameLoop, type Stirring } from "./frame_loop.ts";
import { allIcons } from "./icons.ts";
import { landBounds } from "./land_bounds.ts";
import { onOneLevel } from "./levels.ts";
import { drawMinimap, minimapWishes } from "./minimap.ts";
import { easelFor } from "./overlay/easel.ts";
import { Overlay } from "./overlay/overlay.ts";
import type { Plans } from "./overlay/plans.ts";
import type { Pen } from "./patches/compose.ts";
import { Studio } from "./studio.ts";
import { middleOf, Troupe } from "./troupe.ts";
import { type Chart, chartOf } from "./underground/chart.ts";
import { isStill, textScale } from "./viewing.ts";
import { fitWindow, watchWindow } from "./window_fit.ts";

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
  readonly overlay: Overlay;
  /** What the camera follows in place of the hero. */
  watched: Point | undefined;
  /** Not until the first ground has been painted, nor behind the curtain between levels. */
  showsGround = false;
  readonly #pen: Pen = this.canvas.getContext("2d", { alpha: false })!;
  readonly #studio: Studio;
  readonly #backdrop: Backdrop;
  readonly #loop = new FrameLoop((now, elapsed) => this.#advance(now, elapsed));
  readonly #curtain = new Curtain();
  readonly #closing = new AbortController();
  #view: View;
  #chart: Chart | undefined;
  #minimap = { drawn: 0, current: false };
  #marks = new Set<string>();
  readonly #tasks: (() => void)[] = [];
  readonly #followers = new Set<() => void>();

  constructor(readonly ground: Ground, view: View, readonly cues: StageCues) {
    this.#view = view;
    this.camera = new Camera(middleOf(view.hero.at), landBounds(ground.world));
    this.camera.floor = ground.floorAt(view.hero.at.x, view.hero.at.y)?.floor;
    this.troupe = new Troupe(cues.onIdle, (from, to) => canSee(ground, from, to));
    this.troupe.settle(view);
    this.#studio = new Studio(ground, view, (picture) => {
      this.#backdrop.spoil(picture);
      this.#minimap.current = false;
      this.wake();
    });
    this.#backdrop = new Backdrop(this.#studio.cache, this.camera);
    this.overlay = new Overlay(ground, this.troupe, view, cues.carriers);
    watchWindow(() => this.wake(), this.#closing.signal);
    for (const look of [textScale, isStill, allIcons]) {
      const stop = look.subscribe(() => {
        this.#minimap.current = false;
        this.wake();
      });
      this.#closing.signal.addEventListener("abort", stop);
    }
    this.canvas.ariaBusy = "true";
    Object.assign(this.canvas, { role: "img", ariaLabel: "The world. Nearby lists what is in sight." });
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
    if (!onOneLevel(view.hero.at, this.#view.hero.at)) this.#curtain.close(this.canvas);
    this.#studio.show(view);
    this.overlay.show(view);
    this.#view = view;
    this.#chart = undefined;
    this.#minimap.current = false;
    this.#backdrop.spoil();
    this.wake();
  }

  plan(plans: Plans): void {
    this.overlay.plans = plans;
    this.wake();
  }

  /** Call when the ground has changed within an area of tiles. */
  repaint(area: Rect): void {
    this.#studio.repaint(area);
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
    this.#studio.cache.close();
  }

  /** The camera is on whichever level the hero's token is. */
  #keepLevel(): void {
    const { x, y } = this.hero;
    const floor = this.ground.floorAt(x, y)?.floor;
    if (floor === this.camera.floor) return;
    if (this.watched && !onOneLevel(this.watched, { x, y })) this.watched = undefined;
    this.camera.cutTo(this.watched ?? { x, y }, floor);
  }

  #advance(now: number, elapsed: number): Stirring {
    fitWindow(this.canvas, this.camera);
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
    this.showsGround = this.#marks.has("sharp") && !isVeiled;

    const moving = acting || gliding || fading || isVeiled || this.troupe.busy || this.#tasks.length > 0 ||
      this.cues.expecting();
    const busy = String(moving || !this.#backdrop.sharp || !allIcons.peek());
    if (this.canvas.ariaBusy !== busy) this.canvas.ariaBusy = busy;
    if (!this.#minimap.current && (!moving || now - this.#minimap.drawn >= MINIMAP_MS)) {
      const pen = this.minimap.getContext("2d", { alpha: false })!;
      drawMinimap(pen, this.#studio.cache, this.camera, this.#view, this.chart);
      this.#minimap = { drawn: now, current: true };
    }
    this.#studio.prewarm();
    return { moving, ambient };
  }

  #draw(now: number, elapsed: number): { fading: boolean; ambient: boolean } {
    const { camera, ground, chart, cues: { remembered } } = this;
    const pen = this.#pen;
    const { clock, hero: { at }, sight, sky } = this.#view;
    const lighting = { ground, clock, hero: at, sight, open: ground.buildingAt(at.x, at.y), sky, remembered };
    pen.resetTransform();
    this.#backdrop.shroud(chart);
    const fading = this.#backdrop.draw(pen, lighting, now, elapsed, () => minimapWishes(camera, at));
    pen.scale(camera.ratio, camera.ratio);
    return { fading, ambient: this.overlay.draw(easelFor(pen, camera), this.hero, chart, now) };
  }

  #mark(name: string): void {
    if (!this.#marks.has(name)) performance.mark(name);
    this.#marks.add(name);
  }
}
