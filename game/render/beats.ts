/** How each event is acted out. */
import type { GameEvent, Point, View } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";
import { lerp } from "../../core/math/scalar.ts";
import type { Footing } from "../../core/rules/creature.ts";
import { onOneLevel } from "./levels.ts";
import type { Token } from "./overlay/tokens.ts";
import { CREAM, GOLD, HURT, LEAF, SKY } from "./palette.ts";
import type { Stroll } from "./strolls.ts";
import type { Troupe } from "./troupe.ts";

/** In milliseconds. */
export const TIMES = {
  step: 135,
  /** The longest that townspeople take over a walk that the hero stands still for. */
  stroll: 420,
  lunge: 240,
  shake: 300,
  pause: 320,
  aside: 160,
  burst: 520,
  words: 1300,
  flightPerTile: 28,
  night: 1100,
  warning: 2400,
};

/** One stretch of animation. `during` is given how far along it is, and is always called with 1 at the end. */
export interface Beat {
  readonly duration: number;
  readonly begin?: () => void;
  readonly during?: (done: number) => void;
}

export function middleOf({ x, y, span }: Pick<Footing, "x" | "y" | "span">): Point {
  return { x: x + span / 2, y: y + span / 2 };
}

function glide(token: Token, from: Point, to: Point, duration: number, hop: number): Beat {
  if (!onOneLevel(from, to)) return { duration: 0, during: () => Object.assign(token, to) };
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

/** A townsperson walks more evenly than the party, and from wherever their token has got to. */
export function strollBeat(token: Token, { after, glides }: Stroll): Beat {
  const to = middleOf(after.at);
  let walk: Beat | undefined;
  return {
    duration: TIMES.step,
    during(done) {
      if (!walk && !glides) Object.assign(token, to, { opacity: 0 });
      (walk ??= glide(token, { x: token.x, y: token.y }, to, TIMES.step, 0.04)).during?.(done);
    },
  };
}

function flight(troupe: Troupe, from: Point, to: Point): Beat {
  const duration = TIMES.flightPerTile * length(from, to) + TIMES.step;
  return {
    duration,
    begin: () =>
      troupe.flourishes.push({ type: "missile", from: { ...from }, to: { ...to }, age: 0, lifetime: duration }),
  };
}

function lunge(token: Token, target: Point): Beat {
  return {
    duration: TIMES.lunge,
    during(done) {
      const thrust = 0.55 * Math.sin(Math.PI * done * done) / Math.max(1, length(token, target));
      Object.assign(token, { dx: (target.x - token.x) * thrust, dy: (target.y - token.y) * thrust });
    },
  };
}

export function beatsOf(troupe: Troupe, event: GameEvent, after: View): Beat[] {
  const token = troupe.tokens.get("who" in event ? event.who : after.hero.id);
  if (!token) return [];
  const saying = (text: string, colour: string, duration = TIMES.pause, by: Token = token): Beat => ({
    duration,
    begin: () => troupe.say(by, text, colour),
  });
  const becoming = (change: Partial<Token["view"]>): Beat => ({
    duration: 0,
    begin: () => token.view = { ...token.view, ...change },
  });
  switch (event.type) {
    case "moved":
      return [glide(token, middleOf(event.from), middleOf(event.to), TIMES.step, 0.1)];
    case "thrown_about":
      return [glide(token, middleOf(event.from), middleOf(event.to), TIMES.lunge, event.willing ? 0.9 : 0)];
    case "travelled":
      return [glide(token, { x: token.x, y: token.y }, middleOf(after.hero.at), troupe.legMs, 0)];
    case "attacked": {
      const target = troupe.tokens.get(event.target);
      if (!target) return [];
      const blow = event.ranged ? flight(troupe, token, target) : lunge(token, target);
      const missed = event.outcome === "miss";
      return event.outcome === "hit"
        ? [blow]
        : [blow, saying(missed ? "Miss" : "Critical!", missed ? CREAM : GOLD, TIMES.pause, target)];
    }
    case "damaged": {
      const defence = event.steps.at(-1)?.label;
      const shake = (done: number) => token.dx = 0.12 * (1 - done) * Math.sin(6 * Math.PI * done);
      const text = defence === "Immune" ? defence : `−${event.amount}${defence ? ` ${defence.toLowerCase()}` : ""}`;
      return [becoming({ hp: event.hp }), { ...saying(text, HURT, TIMES.shake), during: shake }];
    }
    case "healed":
      return [becoming({ hp: event.hp, life: { state: "up" } }), saying(`+${event.amount}`, LEAF)];
    case "shielded":
      return [becoming({ tempHp: event.amount }), saying(`+${event.amount}`, SKY, TIMES.aside)];
    case "power_used": {
      const { tiles } = event;
      const burst = () =>
        troupe.flourishes.push({ type: "burst", tiles, from: { ...token }, age: 0, lifetime: TIMES.burst });
      return [saying(event.power, GOLD), ...tiles.length > 0 ? [{ duration: TIMES.burst / 2, begin: burst }] : []];
    }
    case "triggered":
      return [saying(event.trait, event.reaction ? GOLD : CREAM)];
    case "tested":
      // On the map the party is one token, over which every member's result would pile up.
      return event.dc === undefined || after.journey
        ? []
        : [saying(event.passed ? "Passed" : "Failed", CREAM, TIMES.aside)];
    case "condition_gained":
      return [saying(event.condition, event.harmful ? HURT : SKY, TIMES.aside)];
    case "condition_shrugged":
      return [saying("Immune", CREAM, TIMES.aside)];
    case "turn_lost":
      return [saying("Turn lost", CREAM)];
    case "routed":
      return [saying("Routed", GOLD)];
    case "surrendered":
      return [becoming({ side: "neutral" }), saying("Surrenders", GOLD)];
    case "zone_laid":
      return [{ duration: 0, begin: () => troupe.zones = after.fight?.zones ?? troupe.zones }];
    case "fell":
      return [becoming({ life: { state: "stable" } }), { duration: TIMES.pause }];
    case "died":
      return [becoming({ life: { state: "dead" } }), { duration: TIMES.pause }];
    case "death_save":
      return [saying(`Death save: ${event.roll.total}`, CREAM, 2 * TIMES.pause)];
    // An hour of a journey passes in a blink, so it stands still for these, which the player may want to act on.
    case "rested":
      return after.journey ? [{ duration: TIMES.night }] : [];
    case "footsore":
      return after.journey ? [{ duration: TIMES.warning }] : [];
    case "fight_began":
    case "fight_ended":
    case "set_out":
      return [{ duration: TIMES.pause }];
    default:
      return [];
  }
}
