import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Choice, choicesOf, type CreatureView, type Point, previewMoves, type View } from "@theriapolis/core";
import { distance, enclosing, type Rect, samePoint } from "../../core/math/grid.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import { middleOf } from "../render/troupe.ts";
import { mapIntent, walkIntent } from "./errand_intents.ts";
import { deedIntent, fightIntent, moveIntent } from "./fight_intents.ts";
import { creatureOn, type Intent, type Tip } from "./intent.ts";
import type { Session } from "./session.ts";

export function keyOf(choice: Choice | undefined): string {
  return JSON.stringify(choice?.deed);
}

/** A tooltip, what on the screen it must keep clear of, and what it had better. With no `at`, it sits over the bar. */
export type PlacedTip = Tip & { readonly at?: Rect; readonly tokens: readonly Rect[] };

/** What the player is pointing at, by pointer or by keys, and so what a click or F would do. */
export class Aim {
  readonly tip: Signal<PlacedTip | undefined> = signal();
  /** What the member whose turn it is could do, and which of those is in hand: the one picked, or else an attack. */
  readonly choices: Signal<readonly Choice[]> = signal([]);
  readonly #picked: Signal<string | undefined> = signal();
  readonly choice: ReadonlySignal<Choice | undefined> = computed(() => {
    const choices = this.choices.value;
    const attacks = choices.filter(({ kind }) => kind === "attack");
    return choices.find((choice) => keyOf(choice) === this.#picked.value) ?? attacks.find(({ refused }) => !refused) ??
      attacks[0];
  });
  readonly trayOpen: Signal<boolean> = signal(false);
  /** Whether a click travels rather than walks. */
  readonly onMap: Signal<boolean> = signal(false);
  #pointer: Point | undefined;
  /** The choice whose button the pointer is over. */
  #considered: Choice | undefined;
  /** What the keys are aimed at: a creature, a tile for an area, or a perilous step that waits to be confirmed. */
  #keys: { creature?: string; tile?: Point; step?: Point } = {};
  #intent: Intent | undefined;
  #settled: { view?: View; key: string } = { key: "" };

  constructor(readonly session: Session) {}

  /** Where the pointer is over the canvas, in CSS pixels, or nothing when it has left or keys have taken over. */
  point(pointer: Point | undefined): void {
    this.#pointer = pointer;
    this.refresh();
  }

  consider(choice: Choice | undefined): void {
    this.#considered = choice;
    this.refresh();
  }

  /** Takes a choice in hand. One that needs no aim is done as soon as its odds have been on show. */
  choose(choice: Choice): void {
    const wasShown = [this.#considered, this.choice.value].some((shown) => keyOf(shown) === keyOf(choice));
    if (choice.refused) return this.session.notices.tell(choice.refused);
    this.#picked.value = keyOf(choice);
    this.#considered = undefined;
    this.#keys = { creature: this.#keys.creature };
    this.point(undefined);
    if (wasShown && choice.aim === "nothing") this.#commit();
  }

  /** Puts down whatever is in hand. Returns whether anything was. */
  cancel(): boolean {
    const wasHolding = this.#picked.value !== undefined && this.choice.value?.kind !== "attack" || this.trayOpen.value;
    this.#picked.value = undefined;
    this.trayOpen.value = false;
    this.refresh();
    return wasHolding;
  }

  /** Aims the keys at the next of those that the choice in hand suits. */
  cycleTarget(): void {
    const marks = this.#marks();
    const now = this.#keyMark();
    const next = marks[(marks.findIndex((mark) => now && samePoint(placeOf(mark), placeOf(now))) + 1) % marks.length];
    this.#keys = !next ? {} : "id" in next ? { creature: next.id } : { tile: next };
    this.point(undefined);
  }

  /** Moves the aim of an area by one tile. Returns false when there is none in hand. */
  nudge({ x, y }: Point): boolean {
    const choice = this.choice.value;
    const from = choice?.aim === "tile" && choice.spots.length === 0 && this.#keyMark();
    if (!from) return false;
    this.#keys = { tile: { x: placeOf(from).x + x, y: placeOf(from).y + y } };
    this.point(undefined);
    return true;
  }

  /** A step by key that has a price shows it first. Returns whether the step may go ahead. */
  clears(step: Point): boolean {
    const { game, view } = this.session;
    const wasShown = this.#keys.step !== undefined && samePoint(this.#keys.step, step);
    if (wasShown || !moveIntent(game, view.value, step).tip?.warnings?.length) return true;
    this.#keys = { ...this.#keys, step };
    this.point(undefined);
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

  /** Whether two screen points mean the same tile, so that a second tap confirms the first. */
  aimsAt(screen: Point): boolean {
    return this.#pointer !== undefined && distance(this.#tileAt(this.#pointer), this.#tileAt(screen)) === 0;
  }

  /** A click acts at once, even on a moving party, for which no preview is kept. */
  click(screen: Point): void {
    this.point(screen);
    if (!this.session.view.value.fight) this.#intent = this.#intentAt(this.#tileAt(screen));
    this.#commit();
  }

  /** Those in sight, nearest first. */
  foes(): CreatureView[] {
    return this.#nearest(({ side, life }) => side === "hostile" && life.state !== "dead");
  }

  /** Works the intent out again, if anything that it depends on has changed. */
  refresh(): void {
    const { stage, view: { value: view }, dialog, game } = this.session;
    const { camera, troupe } = stage;
    this.onMap.value = camera.zoom < GROUND_ZOOM;
    if (view !== this.#settled.view) this.#takeUp(view);
    // While the party is moving the ground slides under the pointer, and previews would only flicker.
    const resting = (!camera.zooming || view.fight) && !dialog.value && !view.over && !troupe.busy;
    const tile = this.#pointer && this.#tileAt(this.#pointer);
    const key = JSON.stringify([!resting, tile, keyOf(this.choice.value), keyOf(this.#considered), this.#keys]);
    if (view !== this.#settled.view || key !== this.#settled.key) {
      this.#settled = { view, key };
      const intent = this.#intent = resting ? this.#intentAt(tile) : undefined;
      const reach = resting && view.fight?.turn ? previewMoves(game)?.tiles() : undefined;
      const spots = resting ? (this.#considered ?? this.choice.value)?.spots : undefined;
      stage.plan({
        reach,
        spots,
        ...intent?.plans,
        ...view.journey && { route: { points: view.journey, taken: true } },
      });
    }
    this.#placeTip(view);
  }

  #takeUp(view: View): void {
    const before = this.#settled.view?.fight;
    this.choices.value = view.fight?.turn ? choicesOf(this.session.game) : [];
    this.#keys = { creature: this.#keys.creature };
    this.#considered = undefined;
    const sameTurn = before?.active?.id === view.fight?.active?.id && before?.round === view.fight?.round;
    if (!sameTurn || this.choice.value?.refused) this.#picked.value = undefined;
    if (!sameTurn) this.trayOpen.value = false;
  }

  #placeTip(view: View): void {
    const { camera } = this.session.stage;
    const tip = this.#intent?.tip;
    const aimed = this.#intent?.plans.target ?? this.#keys.step;
    const point = this.#pointer ?? (aimed && camera.toScreen(middleOf({ span: 1, ...aimed })));
    const area = this.#intent?.plans.area?.map((tile) => camera.toScreen(middleOf({ ...tile, span: 1 }))) ?? [];
    const subject = [...point && !this.#considered ? [point] : [], ...area];
    const at = subject.length > 0 ? enclosing(subject, 0) : undefined;
    const tokens = view.creatures.filter(({ life }) => life.state !== "dead")
      .map(({ at }) => ({ ...camera.toScreen(at), width: at.span * camera.zoom, height: at.span * camera.zoom }));
    const isInTheWay = this.trayOpen.value && !this.#considered;
    const next = !tip || isInTheWay ? undefined : { ...tip, at, tokens };
    if (JSON.stringify(next) !== JSON.stringify(this.tip.value)) this.tip.value = next;
  }

  #commit(): void {
    const { pilot, notices } = this.session;
    const intent = this.#intent;
    if (!intent?.act) return intent?.tip?.refused ? notices.tell(intent.tip.refused) : undefined;
    intent.act(pilot);
    if (intent.tip?.outcomes && this.choice.value?.kind !== "attack") this.#picked.value = undefined;
  }

  #tileAt(screen: Point): Point {
    const { camera, landmarks } = this.session.stage;
    const point = camera.toWorld(screen);
    const { x, y } = camera.zoom < GROUND_ZOOM && landmarkNear(landmarks, point, camera.zoom) || point;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  #nearest(fits: (creature: CreatureView) => boolean): CreatureView[] {
    const { creatures, fight, hero } = this.session.view.value;
    const from = (fight?.active ?? hero).at;
    return creatures.filter(fits).sort((a, b) => distance(from, a.at) - distance(from, b.at));
  }

  /** What the keys can aim the choice in hand at, the likeliest first. */
  #marks(): readonly (CreatureView | Point)[] {
    const choice = this.choice.value;
    if (choice?.spots.length) return choice.spots;
    if (choice?.aim !== "ally") return this.foes();
    return this.#nearest(({ side, life }) => side === "party" && life.state !== "dead").sort((a, b) =>
      a.hp / a.maxHp - b.hp / b.maxHp
    );
  }

  #keyMark(): CreatureView | Point | undefined {
    const marks = this.#marks();
    const mark = this.#keys.tile ?? marks.find((mark) => "id" in mark && mark.id === this.#keys.creature) ?? marks[0];
    const spot = mark ?? this.session.view.value.fight?.active;
    return this.choice.value?.aim === "tile" && spot ? { x: placeOf(spot).x, y: placeOf(spot).y } : mark;
  }

  #intentAt(tile: Point | undefined): Intent | undefined {
    const { game, stage, view: { value: view } } = this.session;
    if (!view.fight) {
      return tile && (this.onMap.value ? mapIntent(game, stage.landmarks, tile) : walkIntent(game, view, tile));
    }
    const [considered, choice] = [this.#considered, this.choice.value];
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

function placeOf(mark: CreatureView | Point): Point {
  return "id" in mark ? mark.at : mark;
}
