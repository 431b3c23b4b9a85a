import { type Signal, signal } from "@preact/signals";
import {
  type CarrierView,
  type Choice,
  type CreatureView,
  type Point,
  previewMoves,
  type View,
} from "@theriapolis/core";
import { enclosing, length, type Rect, samePoint } from "../../core/math/grid.ts";
import { byTouch } from "../input/touch.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import { middleOf } from "../render/troupe.ts";
import { carrierTip, carrierUnder } from "./carriers.ts";
import { reveal } from "./direction.ts";
import { mapIntent, walkIntent } from "./errand_intents.ts";
import { deedIntent, fightIntent, moveIntent } from "./fight_intents.ts";
import { Hand, keyOf, type TrayName } from "./hand.ts";
import { creatureOn, type Intent, type Tip } from "./intent.ts";
import { likeliestMark, type Mark, marksFor, nearestOf, placeOf } from "./marks.ts";
import type { Session } from "./session.ts";

/** In CSS pixels. */
const FINGERTIP = 20;

/** A tooltip, what on the screen it must keep clear of, and what it had better. With no `at`, it sits over the bar. */
export type PlacedTip = Tip & { readonly at?: Rect; readonly tokens: readonly Rect[] };

/** What the player is pointing at, by pointer or by keys, and so what a click or F would do. */
export class Aim {
  readonly tip: Signal<PlacedTip | undefined> = signal();
  readonly hand: Hand = new Hand();
  /** Whether a click travels rather than walks. */
  readonly onMap: Signal<boolean> = signal(false);
  /** Whether a map is shown: the continent's, or underground the floor's, on which a click still walks. */
  readonly zoomedOut: Signal<boolean> = signal(false);
  #pointer: Point | undefined;
  /** Whether the pointer is only where a finger once was. */
  #isTouch = false;
  /** The choice whose button the pointer is over. */
  #considered: Choice | undefined;
  /** What the keys have been aimed at since anything last happened, or a perilous step that waits to be confirmed. */
  #keys: { mark?: Mark; step?: Point } = {};
  /** The creature last aimed at this turn, which stays the target of whatever can reach it. */
  #favourite: string | undefined;
  #intent: Intent | undefined;
  #settled: { view?: View; key: string } = { key: "" };

  constructor(readonly session: Session) {}

  get pointer(): Point | undefined {
    return this.#pointer;
  }

  /** Where the pointer is over the canvas, in CSS pixels, or nothing when it has left or keys have taken over. */
  point(pointer: Point | undefined): void {
    this.#pointer = pointer;
    this.#isTouch = false;
    this.session.attention.pointAt(pointer && this.creatureAt(pointer)?.id);
    this.refresh();
  }

  /** Points as a finger does. It never leaves as a mouse would, so it lapses when what it asked about has changed. */
  touch(pointer: Point | undefined): void {
    this.point(pointer);
    this.#isTouch = pointer !== undefined;
  }

  consider(choice: Choice | undefined): void {
    this.#considered = choice;
    this.refresh();
  }

  /** Takes a choice in hand. One that needs no aim is done as soon as its odds have been on show. */
  choose(choice: Choice): void {
    const wasShown = [this.#considered, this.hand.choice.value].some((shown) => keyOf(shown) === keyOf(choice));
    if (choice.refused) return this.session.notices.tell(choice.refused);
    this.hand.pick(choice);
    this.#considered = undefined;
    this.#aimKeys({});
    if (wasShown && choice.aim === "nothing") this.#commit();
  }

  openTray(tray: TrayName | undefined): void {
    this.hand.tray.value = tray;
    this.#considered = undefined;
    if (this.#isTouch) this.point(undefined);
    this.refresh();
    this.#reveal();
  }

  /** Puts down whatever is in hand. Returns whether anything was. */
  cancel(): boolean {
    const wasHolding = this.hand.putDown();
    this.#keys = {};
    if (this.#isTouch) this.point(undefined);
    this.consider(undefined);
    return wasHolding;
  }

  /** Aims the keys at the next of those that the choice in hand suits. */
  cycleTarget(step = 1): void {
    const marks = marksFor(this.session.view.value, this.hand.choice.value);
    const now = this.#keyMark();
    const index = marks.findIndex((mark) => now && samePoint(placeOf(mark), placeOf(now)));
    const mark = marks.at((index + step) % marks.length);
    if (mark && "id" in mark) this.#favourite = mark.id;
    this.#considered = undefined;
    this.#aimKeys({ mark });
  }

  /** Moves the aim of an area by one tile. Returns false when there is none in hand. */
  nudge({ x, y }: Point): boolean {
    const choice = this.hand.choice.value;
    const from = choice?.aim === "tile" && choice.spots.length === 0 && this.#keyMark();
    if (from) this.#aimKeys({ mark: { x: placeOf(from).x + x, y: placeOf(from).y + y } });
    return Boolean(from);
  }

  /** A step by key that has a price shows it first. Returns whether the step may go ahead. */
  clears(step: Point): boolean {
    const { game, view } = this.session;
    const wasShown = this.#keys.step !== undefined && samePoint(this.#keys.step, step);
    if (wasShown || !moveIntent(game, view.value, step).tip?.warnings?.length) return true;
    this.#aimKeys({ step });
    return false;
  }

  /** Does what the preview shows, by the pointer if it is aiming at something and otherwise by the keys. */
  strike(): void {
    if (this.session.stage.troupe.busy) return;
    if (!this.#intent?.plans.target) {
      this.#keys.step = this.#considered = undefined;
      this.point(undefined);
    }
    this.#commit();
  }

  /** The creature under a point of the screen or, with none given, the one being aimed at. */
  creatureAt(screen = this.#pointer): CreatureView | undefined {
    const mark = screen ? this.#tileAt(screen) : this.#keyMark() ?? this.foes()[0];
    return mark && creatureOn(this.session.view.value, placeOf(mark));
  }

  /** The point whose preview a second tap confirms: one on the same tile or, on the map, under the same fingertip. */
  confirmedBy(screen: Point): Point | undefined {
    const first = this.#pointer;
    const isSame = first &&
      (samePoint(this.#tileAt(first), this.#tileAt(screen)) || this.onMap.value && length(first, screen) <= FINGERTIP);
    return isSame ? first : undefined;
  }

  /** A click acts at once, even on a moving party, for which no preview is kept. */
  click(screen: Point): void {
    this.point(screen);
    if (!this.session.view.value.fight) this.#intent = this.#intentAt(this.#tileAt(screen));
    this.#commit();
  }

  /** What a click on a tile would do. */
  intentFor({ x, y }: Point): Intent {
    return this.#intentAt({ x, y }) ?? { plans: {} };
  }

  /** Does it, whether or not the tile is in the window. */
  actOn(tile: Point): void {
    this.#intent = this.intentFor(tile);
    this.#commit();
  }

  /** Those in sight, nearest first. */
  foes(): CreatureView[] {
    return nearestOf(this.session.view.value, "hostile");
  }

  /** Works the intent out again, if anything that it depends on has changed. */
  refresh(): void {
    const { stage, view: { value: view }, dialog, game } = this.session;
    const { camera, troupe } = stage;
    const hasChanged = view !== this.#settled.view || this.zoomedOut.peek() !== camera.zoomedOut;
    if (this.#isTouch && hasChanged) return this.point(undefined);
    this.onMap.value = camera.zoom < GROUND_ZOOM;
    this.zoomedOut.value = camera.zoomedOut;
    if (view !== this.#settled.view) this.#takeUp(view);
    // While the party is moving the ground slides under the pointer, and previews would only flicker.
    const resting = (!camera.zooming || view.fight) && !dialog.value && !view.over && !troupe.busy;
    const tile = this.#pointer && this.#tileAt(this.#pointer);
    const carrier = this.#pointer && carrierUnder(stage, this.#pointer);
    const held = [this.hand.choice.value, this.#considered].map(keyOf);
    const key = JSON.stringify([!resting, tile, carrier?.id, held, this.#keys]);
    if (view !== this.#settled.view || key !== this.#settled.key) {
      this.#settled = { view, key };
      const intent = this.#intent = resting ? this.#intentAt(tile, carrier) : undefined;
      const reach = resting && view.fight?.turn ? previewMoves(game)?.tiles() : undefined;
      const spots = resting ? (this.#considered ?? this.hand.choice.value)?.spots : undefined;
      stage.plan({
        reach,
        spots,
        ...intent?.plans,
        ...view.journey && { route: { points: view.journey, taken: true } },
      });
    }
    this.#placeTip(view);
  }

  #takeUp({ fight }: View): void {
    const before = this.#settled.view?.fight;
    const isNewTurn = before?.active?.id !== fight?.active?.id || before?.round !== fight?.round;
    this.hand.deal(this.session.game, fight, isNewTurn);
    this.#keys = {};
    this.#considered = undefined;
    if (isNewTurn) this.#favourite = undefined;
    this.#reveal();
  }

  #aimKeys(keys: { mark?: Mark; step?: Point }): void {
    this.#keys = keys;
    this.point(undefined);
    this.#reveal();
  }

  /** Keeps the member whose turn it is in sight, with whatever the keys are aimed at. */
  #reveal(): void {
    const { stage, view: { value: { fight } } } = this.session;
    if (!fight?.turn || !fight.active) return;
    const choice = this.hand.choice.value;
    const mark = !this.#pointer && choice?.aim !== "nothing" && (this.#keys.mark || !choice?.refused) &&
      this.#keyMark();
    reveal(stage, [fight.active.at, ...mark ? ["id" in mark ? mark.at : mark] : []]);
  }

  #placeTip(view: View): void {
    const { camera } = this.session.stage;
    const tip = this.#intent?.tip;
    const aimed = this.#intent?.plans.target ?? this.#keys.step;
    const point = this.#pointer ?? (aimed && camera.toScreen(middleOf({ span: 1, ...aimed })));
    const area = this.#intent?.plans.area?.map((tile) => camera.toScreen(middleOf({ ...tile, span: 1 }))) ?? [];
    const subject = [...point && !this.#considered ? [point] : [], ...area];
    const at = subject.length > 0 ? enclosing(subject, 0) : undefined;
    const standing = view.creatures.filter(({ life }) => life.state !== "dead").map(({ at }) => at);
    // The walk that comes first is part of what the tip tells.
    const tokens = [...standing, ...this.#intent?.plans.path?.slice(1) ?? []]
      .map(({ x, y, span = 1 }) => ({
        ...camera.toScreen({ x, y }),
        width: span * camera.zoom,
        height: span * camera.zoom,
      }));
    const isInTheWay = this.hand.tray.value && !this.#considered;
    // A finger has asked for no odds until it taps, and on a phone they would hide the fight.
    const isUnasked = byTouch.peek() && !this.#pointer && !this.#considered && !this.#keys.mark && !this.#keys.step &&
      this.hand.choice.value?.aim !== "nothing";
    const next = !tip || isInTheWay || isUnasked ? undefined : { ...tip, at, tokens };
    if (JSON.stringify(next) !== JSON.stringify(this.tip.value)) this.tip.value = next;
  }

  #commit(): void {
    const { pilot, notices } = this.session;
    const intent = this.#intent;
    if (!intent?.act) return intent?.tip?.refused ? notices.tell(intent.tip.refused) : undefined;
    intent.act(pilot);
    if (intent.tip?.outcomes && this.hand.choice.value?.kind !== "attack") this.hand.pick(undefined);
  }

  #tileAt(screen: Point): Point {
    const { camera, overlay: { landmarks } } = this.session.stage;
    const point = camera.toWorld(screen);
    const { x, y } = camera.zoom < GROUND_ZOOM && landmarkNear(landmarks, point, camera.zoom) || point;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  #keyMark(): Mark | undefined {
    const { game, view: { value: view } } = this.session;
    const choice = this.hand.choice.value;
    const mark = this.#keys.mark ?? likeliestMark(game, view, choice, this.#favourite);
    const spot = mark ?? view.fight?.active;
    return choice?.aim === "tile" && spot ? placeOf(spot) : mark;
  }

  #intentAt(tile: Point | undefined, carrier?: CarrierView): Intent | undefined {
    const { game, stage, view: { value: view } } = this.session;
    if (!view.fight) {
      if (!tile || !this.onMap.value) return tile && walkIntent(game, view, tile);
      return {
        ...mapIntent(game, view, stage.overlay.landmarks, tile),
        ...carrier && { tip: carrierTip(carrier, view.clock) },
      };
    }
    const [considered, choice] = [this.#considered, this.hand.choice.value];
    if (considered) {
      const { name: title, cost, text, refused } = considered;
      return considered.aim === "nothing"
        ? deedIntent(game, view, considered)
        : { plans: {}, tip: { title, lines: [cost, text], refused } };
    }
    if (tile) return fightIntent(game, view, choice, tile);
    if (this.#keys.step) return moveIntent(game, view, this.#keys.step);
    if (choice?.aim === "nothing") return deedIntent(game, view, choice);
    const mark = this.#keyMark();
    return choice && !choice.refused && mark ? deedIntent(game, view, choice, mark) : undefined;
  }
}
