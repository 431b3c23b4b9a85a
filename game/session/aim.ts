import { type Signal, signal } from "@preact/signals";
import { type CreatureView, type Point, previewMoves, type View } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import { middleOf } from "../render/troupe.ts";
import { attackIntent, fightIntent, type Intent, mapIntent, type Tip, walkIntent } from "./intents.ts";
import type { Session } from "./session.ts";

/** What the player is pointing at, by pointer or by keys, and so what a click or F would do. */
export class Aim {
  /** The tooltip, where on the screen it points, and where the one who would act is. */
  readonly tip: Signal<(Tip & { readonly at: Point; readonly actor: Point }) | undefined> = signal();
  /** An index into the active member's attacks. */
  readonly attack: Signal<number> = signal(0);
  /** Whether a click travels rather than walks. */
  readonly onMap: Signal<boolean> = signal(false);
  #pointer: Point | undefined;
  #targetId: string | undefined;
  #intent: Intent | undefined;
  #settled: { view?: View; key: string } = { key: "" };

  constructor(readonly session: Session) {}

  /** Where the pointer is over the canvas, in CSS pixels, or nothing when it has left or keys have taken over. */
  point(pointer: Point | undefined): void {
    this.#pointer = pointer;
    this.refresh();
  }

  choose(attack: number): void {
    this.attack.value = attack;
    this.refresh();
  }

  /** Aims the keys at the next foe. */
  cycleTarget(): void {
    const foes = this.foes();
    this.#targetId = foes[(foes.indexOf(this.#keyTarget()!) + 1) % foes.length]?.id;
    this.point(undefined);
  }

  /** Attacks the foe under the pointer, or else the one that the keys are aimed at. */
  strike(): void {
    const target = this.#keyTarget();
    const { game, view, stage } = this.session;
    if (stage.troupe.busy) return;
    if (!this.#intent?.plans.target) this.#intent = target && attackIntent(game, view.value, this.attack.value, target);
    this.#commit();
  }

  #commit(): void {
    const { pilot, notices } = this.session;
    if (this.#intent?.act) this.#intent.act(pilot);
    else if (this.#intent?.tip?.refused) notices.post({ text: this.#intent.tip.refused, tone: "plain" });
  }

  /** Whether two screen points mean the same tile, so that a second tap confirms the first. */
  aimsAt(screen: Point): boolean {
    return this.#pointer !== undefined && distance(this.#tileAt(this.#pointer), this.#tileAt(screen)) === 0;
  }

  /** Works the intent out again, if anything that it depends on has changed. */
  refresh(): void {
    const { stage, view: { value: view }, dialog, game } = this.session;
    const { camera, troupe } = stage;
    this.onMap.value = camera.zoom < GROUND_ZOOM;
    const resting = !camera.zooming && !dialog.value && !view.over && !(view.fight && troupe.busy);
    const tile = this.#pointer && this.#tileAt(this.#pointer);
    const key = [resting, troupe.busy, tile?.x, tile?.y, this.attack.value, this.#targetId].join();
    if (view !== this.#settled.view || key !== this.#settled.key) {
      this.#settled = { view, key };
      // While the party is moving the ground slides under the pointer, and previews would only flicker.
      const intent = resting && !troupe.busy ? this.#intentAt(tile) : undefined;
      this.#intent = intent;
      const reach = resting && view.fight?.turn ? previewMoves(game)?.tiles() : undefined;
      stage.plan({ reach, ...intent?.plans, ...(view.journey && { route: { points: view.journey, taken: true } }) });
    }
    const tip = this.#intent?.tip;
    const target = this.#intent?.plans.target;
    const at = tip && (this.#pointer ?? (target && camera.toScreen(middleOf({ span: 1, level: 0, ...target }))));
    const shown = this.tip.value;
    if (tip?.title !== shown?.title || tip?.lines !== shown?.lines || at?.x !== shown?.at.x || at?.y !== shown?.at.y) {
      const actor = camera.toScreen(middleOf((view.fight?.active ?? view.hero).at));
      this.tip.value = tip && at && { ...tip, at, actor };
    }
  }

  /** A click acts at once, even on a moving party, for which no preview is kept. */
  click(screen: Point): void {
    this.point(screen);
    if (!this.session.view.value.fight) this.#intent = this.#intentAt(this.#tileAt(screen));
    this.#commit();
  }

  walkTo(tile: Point): void {
    this.#intent = walkIntent(this.session.game, this.session.view.value, tile);
    this.#commit();
  }

  #tileAt(screen: Point): Point {
    const { camera, landmarks } = this.session.stage;
    const point = camera.toWorld(screen);
    const { x, y } = camera.zoom < GROUND_ZOOM && landmarkNear(landmarks, point, camera.zoom) || point;
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Those in sight, nearest first. */
  foes(): CreatureView[] {
    const { creatures, fight, hero } = this.session.view.value;
    const from = (fight?.active ?? hero).at;
    return creatures.filter(({ side, life }) => side === "hostile" && life.state !== "dead")
      .sort((a, b) => distance(from, a.at) - distance(from, b.at));
  }

  #keyTarget(): CreatureView | undefined {
    const foes = this.foes();
    return foes.find(({ id }) => id === this.#targetId) ?? foes[0];
  }

  #intentAt(tile: Point | undefined): Intent | undefined {
    const { game, stage, view: { value: view } } = this.session;
    if (!tile) {
      const target = view.fight?.turn?.action ? this.#keyTarget() : undefined;
      return target && attackIntent(game, view, this.attack.value, target);
    }
    if (view.fight) return fightIntent(game, view, this.attack.value, tile);
    return this.onMap.value ? mapIntent(game, stage.landmarks, tile) : walkIntent(game, view, tile);
  }
}
