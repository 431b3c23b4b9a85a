import { length, type Point } from "../../core/math/grid.ts";
import { lerp } from "../../core/math/scalar.ts";
import type { GameEvent } from "../../core/play/events.ts";
import type { CreatureView, View } from "../../core/play/observe.ts";
import type { Footing } from "../../core/rules/creature.ts";
import type { Flourish } from "./overlay/flourishes.ts";
import type { Token } from "./overlay/tokens.ts";
import { CREAM, GOLD, LEAF } from "./palette.ts";

/** In milliseconds. */
const TIMES = { step: 135, lunge: 240, shake: 300, pause: 320, words: 1100, fade: 200, flightPerTile: 28 };
const HURT = "#ff8a7a";

/** One stretch of animation. `during` is given how far along it is, and is always called with 1 at the end. */
interface Beat {
  readonly duration: number;
  readonly begin?: () => void;
  readonly during?: (done: number) => void;
}

export function middleOf({ x, y, span }: Footing): Point {
  return { x: x + span / 2, y: y + span / 2 };
}

/** Acts out events with tokens, one after another. It decides nothing: the game is already at the end of them. */
export class Troupe {
  readonly tokens = new Map<string, Token>();
  flourishes: Flourish[] = [];
  /** How long one leg of a journey takes on screen. */
  legMs = 20;
  readonly #beats: Beat[] = [];
  #beatAge: number | undefined;
  #present = new Set<string>();

  /** `onIdle` is called whenever nothing is left to act, and may add more. */
  constructor(readonly onIdle: () => void) {}

  get busy(): boolean {
    return this.#beats.length > 0;
  }

  /** Puts every token where a view has it. Those it lacks fade away. */
  settle({ creatures }: View): void {
    this.#present = new Set(creatures.map(({ id }) => id));
    for (const view of creatures) Object.assign(this.#cast(view), middleOf(view.at), { view, hp: view.hp });
  }

  /** Queues events, and `then` to run once they have been seen. */
  perform(events: readonly GameEvent[], after: View, then: () => void): void {
    for (const view of after.creatures) {
      this.#cast(view);
      this.#present.add(view.id);
    }
    const beats = events.flatMap((event) => this.#beatsOf(event, after));
    // Two who swap places move at once.
    const together = events.length > 1 && !after.fight && events.every(({ type }) => type === "moved");
    if (together) {
      this.#beats.push({
        duration: TIMES.step,
        during: (done) => beats.forEach((beat) => beat.during?.(done)),
      });
    } else this.#beats.push(...beats);
    this.#beats.push({ duration: 0, begin: then });
  }

  /** Moves on by some milliseconds. Time left over from one beat goes to the next, so that a walk is smooth. */
  update(elapsed: number): boolean {
    let left = elapsed;
    if (!this.busy) this.onIdle();
    for (let beat = this.#beats[0]; beat; beat = this.#beats[0]) {
      if (this.#beatAge === undefined) beat.begin?.();
      const age = (this.#beatAge ?? 0) + left;
      beat.during?.(age >= beat.duration ? 1 : age / beat.duration);
      this.#beatAge = age < beat.duration ? age : undefined;
      if (age < beat.duration) break;
      left = age - beat.duration;
      this.#beats.shift();
      if (!this.busy) this.onIdle();
    }
    this.flourishes = this.flourishes.filter((flourish) => (flourish.age += elapsed) < flourish.lifetime);
    return this.#fade(elapsed) || this.busy || this.flourishes.length > 0;
  }

  #fade(elapsed: number): boolean {
    let fading = false;
    for (const [id, token] of this.tokens) {
      token.opacity = Math.min(1, token.opacity + (this.#present.has(id) ? 1 : -1) * elapsed / TIMES.fade);
      if (token.opacity < 0) this.tokens.delete(id);
      fading ||= token.opacity < 1;
    }
    return fading;
  }

  #cast(view: CreatureView): Token {
    let token = this.tokens.get(view.id);
    if (!token) this.tokens.set(view.id, token = { view, ...middleOf(view.at), hp: view.hp, dx: 0, dy: 0, opacity: 0 });
    return token;
  }

  #say({ x, y }: Point, text: string, colour: string): void {
    this.flourishes.push({ type: "words", at: { x, y }, text, colour, age: 0, lifetime: TIMES.words });
  }

  #glide(token: Token, from: Point, to: Point, duration: number, hop: number): Beat {
    return {
      duration,
      during(done) {
        Object.assign(token, {
          x: lerp(from.x, to.x, done),
          y: lerp(from.y, to.y, done),
          dy: -hop * Math.sin(Math.PI * done),
        });
      },
    };
  }

  #strike(token: Token, target: Token, ranged: boolean): Beat {
    if (ranged) {
      const duration = TIMES.flightPerTile * length(token, target) + TIMES.step;
      return {
        duration,
        begin: () =>
          this.flourishes.push({ type: "missile", from: { ...token }, to: { ...target }, age: 0, lifetime: duration }),
      };
    }
    return {
      duration: TIMES.lunge,
      during(done) {
        const thrust = 0.55 * Math.sin(Math.PI * done * done) / length(token, target);
        Object.assign(token, { dx: (target.x - token.x) * thrust, dy: (target.y - token.y) * thrust });
      },
    };
  }

  #beatsOf(event: GameEvent, after: View): Beat[] {
    const token = this.tokens.get("who" in event ? event.who : after.hero.id);
    if (!token) return [];
    const pause = (begin: () => void, duration = TIMES.pause): Beat[] => [{ duration, begin }];
    switch (event.type) {
      case "moved":
        return [this.#glide(token, middleOf(event.from), middleOf(event.to), TIMES.step, 0.1)];
      case "travelled":
        return [this.#glide(token, { x: token.x, y: token.y }, middleOf(after.hero.at), this.legMs, 0)];
      case "attacked": {
        const target = this.tokens.get(event.target);
        if (!target) return [];
        const blow = this.#strike(token, target, event.ranged);
        if (event.outcome === "hit") return [blow];
        const missed = event.outcome === "miss";
        return [blow, ...pause(() => this.#say(target, missed ? "Miss" : "Critical!", missed ? CREAM : GOLD))];
      }
      case "damaged":
        return [{
          duration: TIMES.shake,
          begin: () => {
            token.hp = event.hp;
            this.#say(token, `−${event.amount}`, HURT);
          },
          during: (done) => token.dx = 0.12 * (1 - done) * Math.sin(6 * Math.PI * done),
        }];
      case "healed":
        return pause(() => {
          token.hp = event.hp;
          this.#say(token, `+${event.amount}`, LEAF);
        });
      case "fell":
      case "died":
        return pause(() => token.view = { ...token.view, life: { state: "dead" } });
      case "death_save":
        return pause(() => this.#say(token, `Death save: ${event.d20.natural}`, CREAM), TIMES.words);
      case "fight_began":
      case "set_out":
        return [{ duration: TIMES.pause }];
      default:
        return [];
    }
  }
}
