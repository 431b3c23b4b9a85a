/** All that is drawn over the ground, in the order that it is stacked. */
import type { CarrierView, Point, View } from "@theriapolis/core";
import type { Ground } from "../../../core/world/ground/ground.ts";
import type { Troupe } from "../troupe.ts";
import type { Chart } from "../underground/chart.ts";
import { drawFloorSigns } from "../underground/floor_plan.ts";
import { isStill, textScale } from "../viewing.ts";
import { type Easel, magnified } from "./easel.ts";
import { Film } from "./film.ts";
import { drawFlourishes } from "./flourishes.ts";
import { drawNameplates, type Nameplate, nameplatesIn, pickedOut } from "./folk.ts";
import { type CarrierMark, drawLeads, withLeads } from "./leads.ts";
import { drawGlints } from "./glints.ts";
import { drawMapNotes } from "./map_notes.ts";
import { drawMounts } from "./mounts.ts";
import { drawNodes } from "./nodes.ts";
import { drawPlaces, type Landmark, landmarksOf } from "./places.ts";
import { drawMarks, drawPlans, type Plans } from "./plans.ts";
import { drawQuestMarks, questPinAreas } from "./quest_marks.ts";
import { drawThings, type Things, thingsIn } from "./things.ts";
import { drawZones } from "./tiles.ts";
import { drawTokens } from "./tokens.ts";
import { drawTrails } from "./trails.ts";
import { drawTraps } from "./traps.ts";
import { drawWeather } from "./weather.ts";

function landmarksIn(ground: Ground, { discovered, delve, journal }: View): Landmark[] {
  return withLeads(landmarksOf(ground, discovered, delve.cleared), journal.leads);
}

function haveSameLandmarks(a: View, b: View): boolean {
  return a.discovered.length === b.discovered.length && a.delve.cleared.length === b.delve.cleared.length &&
    JSON.stringify(a.journal.leads) === JSON.stringify(b.journal.leads);
}

export class Overlay {
  landmarks: readonly Landmark[];
  /** As they were last drawn. */
  carrierMarks: readonly CarrierMark[] = [];
  plans: Plans = {};
  readonly #trails = new Film();
  #view: View;
  #things: Things | undefined;
  #names: { readonly zoom: number; readonly scale: number; readonly plates: readonly Nameplate[] } | undefined;

  constructor(
    readonly ground: Ground,
    readonly troupe: Troupe,
    view: View,
    readonly carriers: () => readonly CarrierView[],
  ) {
    this.#view = view;
    this.landmarks = landmarksIn(ground, view);
  }

  show(view: View): void {
    if (!haveSameLandmarks(view, this.#view)) this.landmarks = landmarksIn(this.ground, view);
    this.#view = view;
    this.#things = this.#names = undefined;
  }

  /** `hero` is where the hero's token is. Returns whether anything drawn moves by itself. */
  draw(easel: Easel, hero: Point, chart: Chart | undefined, time: number): boolean {
    const now = isStill.peek() ? 0 : time;
    const { ground, plans, troupe: { tokens, active, fighting, zones, flourishes } } = this;
    const view = this.#view;
    const open = ground.buildingAt(view.hero.at.x, view.hero.at.y);
    const isGlinting = drawThings(easel, () => this.#things ??= thingsIn(ground, view), open?.id, now);
    if (chart) drawFloorSigns(easel, chart, view);
    drawTraps(easel, view);
    drawNodes(easel, view);
    drawGlints(easel, view);
    drawZones(easel, zones);
    drawTrails(easel, this.#trails, view);
    drawPlans(easel, plans);
    const scale = textScale.peek();
    magnified(easel, scale, (large) => this.#drawSigns(large, hero, scale));
    drawTokens(easel, tokens.values(), view.hero.id, active ? [active] : pickedOut(view), fighting);
    if (!fighting) drawMounts(easel, view, tokens);
    const isFalling = drawWeather(easel, ground, view, now);
    const { zoom } = easel;
    if (this.#names?.zoom !== zoom || this.#names.scale !== scale) {
      this.#names = { zoom, scale, plates: nameplatesIn(view, zoom, scale) };
    }
    const { plates } = this.#names;
    magnified(easel, scale, (large) => drawNameplates(large, plates, tokens));
    drawMarks(easel, plans);
    drawFlourishes(easel, flourishes);
    return !isStill.peek() && (isGlinting || isFalling);
  }

  /** The map's markers and names. `easel` is magnified by `scale`. */
  #drawSigns(easel: Easel, hero: Point, scale: number): void {
    const view = this.#view;
    const taken = drawPlaces(easel, this.ground, this.landmarks, easel.at(hero), questPinAreas(easel, view));
    this.carrierMarks = drawLeads(easel, view, taken, this.carriers).map((
      { carrier, area: { x, y, width, height } },
    ) => ({ carrier, area: { x: x * scale, y: y * scale, width: width * scale, height: height * scale } }));
    drawMapNotes(easel, view, taken);
    drawQuestMarks(easel, view);
  }
}
