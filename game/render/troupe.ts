import type { CreatureView, GameEvent, Point, View } from "@theriapolis/core";
import { distance, length } from "../../core/math/grid.ts";
import type { ZoneView } from "../../core/play/observe.ts";
import { pace, PACES } from "../settings.ts";
import { type Beat, beatsOf, middleOf, strollBeat, TIMES } from "./beats.ts";
import { onOneLevel } from "./levels.ts";
import type { Flourish } from "./overlay/flourishes.ts";
import type { Token } from "./overlay/tokens.ts";
import { strollsBetween } from "./strolls.ts";

export { middleOf };

const FADE_MS = 200;

function together(beats: readonly Beat[], duration: number): Beat {
  return { duration, during: (done) => beats.forEach((beat) => beat.during?.(done)) };
}

function leavesLevel(event: GameEvent, level: Point): boolean {
  return (event.type === "moved" || event.type === "thrown_about") &&
    !(onOneLevel(event.from, level) && onOneLevel(event.to, level));
}

/** Acts out events with tokens, one after another. It decides nothing: the game is already at the end of them. */
export class Troupe {
  readonly tokens = new Map<string, Token>();
  flourishes: Flourish[] = [];
  /** These three are as the fight stood when last it was settled. */
  fighting = false;
  active: string | undefined;
  zones: readonly ZoneView[] = [];
  /** How long one leg of a journey takes on screen. */
  legMs = 20;
  /** Told of each event as it begins to be acted, with the seconds that its first movement will take. */
  onAct: ((event: GameEvent, after: View, seconds: number) => void) | undefined;
  readonly #beats: Beat[] = [];
  #beatAge: number | undefined;
  #present = new Set<string>();
  /** The view that everything queued leads up to. */
  #latest: View | undefined;

  /** `onIdle` is called whenever nothing is left to act, and may add more. `isClear` is whether no wall is in a way. */
  constructor(readonly onIdle: () => void, readonly isClear: (from: Point, to: Point) => boolean) {}

  get busy(): boolean {
    return this.#beats.length > 0;
  }

  /** Puts every token where a view has it. Those it lacks fade away. */
  settle(settled: View): void {
    const { creatures, fight } = settled;
    this.#latest ??= settled;
    this.#present = new Set(creatures.map(({ id }) => id));
    for (const view of creatures) Object.assign(this.#cast(view), middleOf(view.at), { view });
    Object.assign(this, { fighting: fight !== undefined, active: fight?.active?.id, zones: fight?.zones ?? [] });
  }

  /** Queues events, and `then` to run once they have been seen. */
  perform(happened: readonly GameEvent[], after: View, then: () => void): void {
    const isJump = !this.fighting && !onOneLevel((this.#latest ?? after).hero.at, after.hero.at);
    if (isJump) this.#beats.push({ duration: 0, begin: () => this.#arrive(after) });
    const events = isJump ? happened.filter((event) => !leavesLevel(event, after.hero.at)) : happened;
    for (const view of after.creatures) {
      this.#cast(view);
      this.#present.add(view.id);
    }
    // Outside a fight, all who move with one step of the hero's move at once, as slowly as their loads make them.
    const abreast = this.fighting ? [] : [...events.filter(({ type }) => type === "moved"), ...this.#patrols(after)];
    const steps = abreast.flatMap((event) => beatsOf(this, event, after));
    const meanwhile = this.#meanwhile(events, after);
    this.#beats.push(...abreast.map((event) => this.#herald(event, after, 0)));
    if (abreast.length > 0) this.#beats.push(together([...steps, ...meanwhile], TIMES.step / after.pace));
    else this.#beats.push(...meanwhile);
    for (const event of events.filter((event) => !abreast.includes(event))) {
      const beats = beatsOf(this, event, after);
      this.#beats.push(this.#herald(event, after, beats[0]?.duration ?? 0), ...beats);
    }
    this.#beats.push({ duration: 0, begin: then });
  }

  say(token: Token, text: string, colour: string): void {
    this.flourishes.push({ type: "words", over: token, text, colour, age: 0, lifetime: TIMES.words });
  }

  /** Moves on by some milliseconds. Time left over from one beat goes to the next, so that a walk is smooth. */
  update(elapsed: number): boolean {
    const haste = this.#haste;
    let left = elapsed * haste;
    if (!this.busy) this.onIdle();
    for (let beat = this.#beats[0]; beat; beat = this.#beats[0]) {
      if (this.#beatAge === undefined) beat.begin?.();
      const age = (this.#beatAge ?? 0) + left;
      beat.during?.(age >= beat.duration ? 1 : age / beat.duration);
      this.#beatAge = age < beat.duration ? age : undefined;
      if (age < beat.duration) break;
      left = age - beat.duration;
      this.#beats.shift();
      if (this.busy) continue;
      this.onIdle();
      // However fast a fight is played, each turn has a frame, so that it can be taken back.
      if (haste > 1) break;
    }
    this.flourishes = this.flourishes.filter((flourish) =>
      (flourish.age += elapsed * (flourish.type === "words" ? Math.min(haste, 1.5) : haste)) < flourish.lifetime
    );
    return this.#fade(elapsed) || this.busy || this.flourishes.length > 0;
  }

  get #haste(): number {
    return this.fighting ? PACES[pace.value] : 1;
  }

  #herald(event: GameEvent, after: View, duration: number): Beat {
    return { duration: 0, begin: () => this.onAct?.(event, after, duration / this.#haste / 1000) };
  }

  /** Puts the party on another level. Whoever was left behind is gone at once. */
  #arrive({ creatures, hero }: View): void {
    for (const view of creatures) if (view.side === "party") Object.assign(this.#cast(view), middleOf(view.at));
    for (const [id, token] of this.tokens) if (!onOneLevel(token, hero.at)) this.tokens.delete(id);
  }

  /** The townspeople's walks since the last view. In town, time is seen to pass even if nobody stirs. */
  #meanwhile(events: readonly GameEvent[], after: View): Beat[] {
    const before = this.#latest ?? after;
    this.#latest = after;
    if (before.journey || after.journey) return [];
    const strolls = strollsBetween(before.creatures, after.creatures, events, this.isClear);
    if (strolls.length === 0 && (this.fighting || after.clock === before.clock)) return [];
    const tiles = Math.max(
      1,
      ...strolls.map(({ before, after, glides }) => glides ? distance(before.at, after.at) : 1),
    );
    const beats = strolls.map((stroll) => strollBeat(this.#cast(stroll.after), stroll));
    return [together(beats, Math.min(TIMES.stroll, tiles * TIMES.step))];
  }

  /** A guard's pacing is no event, since it follows from the clock. */
  #patrols(after: View): GameEvent[] {
    return after.journey ? [] : after.creatures.flatMap(({ id, side, at: to }) => {
      const from = this.tokens.get(id)!.view.at;
      return side === "hostile" && length(from, to) > 0 ? [{ type: "moved", who: id, from, to } as const] : [];
    });
  }

  #fade(elapsed: number): boolean {
    let fading = false;
    for (const [id, token] of this.tokens) {
      token.opacity = Math.min(1, token.opacity + (this.#present.has(id) ? 1 : -1) * elapsed / FADE_MS);
      if (token.opacity < 0) this.tokens.delete(id);
      fading ||= token.opacity < 1;
    }
    return fading;
  }

  #cast(view: CreatureView): Token {
    let token = this.tokens.get(view.id);
    if (!token) this.tokens.set(view.id, token = { view, ...middleOf(view.at), dx: 0, dy: 0, opacity: 0 });
    return token;
  }
}
