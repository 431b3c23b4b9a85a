import type { Effect } from "../score/cues.ts";
import { type Grain, hzOf } from "./grain.ts";
import { bell, clink, flute, hiss, type Recipe, recipe, string, thud, tone, tuned } from "./shapes.ts";

/** These four are in every key that the music has. */
const [D, E, G, A] = [hzOf(62), hzOf(64), hzOf(67), hzOf(69)];

/** A heel, and then a toe. */
function tread(hz: number, decay: number, more?: Partial<Grain>): Grain[] {
  return [
    hiss(hz, decay, 1, { attack: 0.008, ...more }),
    hiss(1.25 * hz, decay, 0.5, { attack: 0.01, ...more, at: 0.055 }),
  ];
}

/** Quick strokes, each weaker than the last. */
function rattle(hz: number, q: number, times: readonly number[]): Grain[] {
  return times.map((at, order) => hiss(hz * (1 + 0.17 * (order % 3)), 0.05, 0.84 ** order, { at, q }));
}

function run(pitches: readonly number[], gap: number, voice: (hz: number, at: number) => Grain | Grain[]): Grain[] {
  return pitches.flatMap((hz, order) => voice(hz, order * gap));
}

const harp = (hz: number, at: number) => string(hz, 1, 1, at);
const chime = (hz: number, at: number) => bell(hz, 1.3, 0.7, at);

export const EFFECTS: Readonly<Record<Effect, Recipe>> = {
  step_grass: recipe(-26, tread(1500, 0.16, { attack: 0.025, q: 0.7 }), thud(110, 0.12, 1)),
  step_leaves: recipe(-28, tread(2600, 0.2, { attack: 0.02, q: 0.8 }), thud(110, 0.12, 1)),
  step_earth: recipe(-24, tread(480, 0.13), thud(120, 0.13, 1)),
  step_grit: recipe(-25, rattle(1900, 1, [0, 0.02, 0.045, 0.075, 0.1]), thud(120, 0.1, 0.8)),
  step_mud: recipe(-28, hiss(300, 0.22, 1, { attack: 0.03, to: 950, q: 4 }), thud(100, 0.14, 1)),
  step_snow: recipe(-24, rattle(950, 2.5, [0, 0.025, 0.05, 0.07, 0.1, 0.125])),
  step_stone: recipe(-22, tread(1150, 0.07, { attack: 0.003, q: 2 }), thud(170, 0.07, 0.9)),
  step_wood: recipe(-24, tread(340, 0.14, { attack: 0.003, q: 4 }), thud(160, 0.16, 1)),
  step_water: recipe(-29, hiss(800, 0.34, 1, { attack: 0.04, to: 2200 }), tone(420, 0.12, 0.6, { to: 800, at: 0.08 })),

  dice: recipe(-15, rattle(2100, 7, [0, 0.07, 0.125, 0.2, 0.245, 0.275]), thud(420, 0.05, 0.5)),
  swing: recipe(-23, hiss(450, 0.2, 1, { attack: 0.1, to: 1700, q: 2 })),
  shot: recipe(-15, string(170, 0.01, 1), hiss(3000, 0.3, 0.3, { attack: 0.04, to: 1400, q: 4 })),
  miss: recipe(-17, hiss(1900, 0.36, 1, { attack: 0.03, to: 520, q: 3 })),
  critical: recipe(-12, clink(880, 0.9, 0.6), clink(1245, 0.6, 0.35), thud(130, 0.45, 1), hiss(2400, 0.12, 0.5)),
  fall: recipe(-12, thud(130, 0.35, 1), thud(105, 0.4, 0.7, 0.14), hiss(420, 0.45, 0.4, { to: 200 })),

  bludgeoning: recipe(-10, thud(170, 0.28, 1), hiss(520, 0.15, 0.7)),
  piercing: recipe(-9, hiss(2300, 0.07, 0.7, { q: 3 }), thud(290, 0.17, 1, 0.01)),
  slashing: recipe(-10, hiss(3800, 0.24, 0.7, { to: 1300, q: 2 }), thud(190, 0.17, 1)),
  fire: recipe(-18, hiss(300, 0.75, 1, { attack: 0.05, to: 950, q: 0.7 }), rattle(2800, 2, [0.06, 0.15, 0.21, 0.33])),
  cold: recipe(
    -16,
    hiss(4800, 0.4, 0.3, { q: 2 }),
    run([2350, 3100, 1900], 0.045, (hz, at) => clink(hz, 0.4, 0.5, at)),
  ),
  lightning: recipe(-12, rattle(2700, 0.8, [0, 0.03, 0.05, 0.1]), tone(1500, 0.3, 0.5, { wave: "reed", to: 110 })),
  poison: recipe(
    -15,
    hiss(3200, 0.5, 0.15),
    run([310, 440, 350, 520], 0.07, (hz, at) => tone(hz, 0.16, 1, { at, to: 1.7 * hz })),
  ),
  necrotic: recipe(
    -16,
    run([196, 208], 0, (hz) => tone(hz, 0.8, 0.6, { wave: "reed", attack: 0.07, to: 0.6 * hz })),
    hiss(900, 0.7, 0.4, { to: 260, q: 4 }),
  ),
  radiant: tuned(-20, run([2 * D, 2 * A, 4 * E], 0.015, chime), hiss(5200, 0.5, 0.15, { attack: 0.04 })),
  thunder: recipe(-17, hiss(190, 1.1, 1, { to: 80 }), hiss(1000, 0.25, 0.5), thud(100, 0.6, 0.8)),
  force: recipe(-13, tone(520, 0.4, 1, { wave: "reed", to: 90 }), hiss(700, 0.15, 0.4)),
  psychic: recipe(-21, run([740, 790], 0, (hz) => tone(hz, 0.7, 1, { attack: 0.05, to: 1.3 * hz, waver: 300 }))),

  power: tuned(
    -19,
    hiss(500, 0.5, 0.6, { attack: 0.16, to: 2800, q: 5 }),
    run([D, A], 0.05, (hz, at) => tone(hz, 0.8, 0.6, { wave: "reed", attack: 0.13, at, waver: 30 })),
  ),
  heal: tuned(-22, run([A, 2 * D, 2 * E], 0.08, (hz, at) => tone(hz, 1, 1, { attack: 0.04, at }))),
  boon: tuned(-22, run([2 * D, 2 * A], 0.07, (hz, at) => bell(hz, 0.6, 1, at))),
  bane: recipe(-18, run([330, 233], 0.09, (hz, at) => tone(hz, 0.45, 1, { wave: "triangle", at, to: 0.94 * hz }))),

  door: recipe(
    -17,
    hiss(1500, 0.05, 0.7, { q: 5 }),
    hiss(430, 0.2, 0.5, { at: 0.04, attack: 0.1, to: 640, q: 22 }),
    thud(140, 0.25, 1, 0.25),
    hiss(380, 0.14, 0.6, { at: 0.25, q: 3 }),
  ),
  lock: recipe(-17, rattle(2600, 9, [0, 0.06]), clink(1150, 0.2, 0.6, 0.16), thud(260, 0.1, 0.8, 0.16)),
  trap: recipe(-14, rattle(2000, 4, [0, 0.04]), clink(410, 0.5, 0.8, 0.07), thud(150, 0.3, 1, 0.07)),
  knock: recipe(-16, run([250, 220], 0.17, (hz, at) => [thud(hz, 0.14, 1, at), hiss(3 * hz, 0.08, 0.7, { at, q: 3 })])),
  coin: recipe(-20, clink(2350, 0.3, 1), clink(2900, 0.25, 0.7, 0.06), clink(2600, 0.4, 0.6, 0.14)),
  gear: recipe(-22, tread(900, 0.2, { attack: 0.03 }), clink(1700, 0.12, 0.3, 0.09)),
  page: recipe(-22, hiss(1700, 0.14, 0.6, { attack: 0.05, to: 3400 }), hiss(3000, 0.14, 1, { at: 0.1, attack: 0.02 })),
  tap: recipe(-19, tone(640, 0.06, 1, { to: 520 }), hiss(1900, 0.03, 0.3, { q: 2 })),
  refusal: recipe(-18, run([233, 196], 0.1, (hz, at) => tone(hz, 0.18, 1, { wave: "triangle", at }))),

  level: tuned(
    -18,
    run([D / 2, A / 2, D, E, A, 2 * D], 0.09, harp),
    flute(2 * E, 0.2, 0.7, 0.55),
    flute(2 * A, 0.9, 0.7, 0.75),
    chime(4 * D, 0.75),
  ),
  triumph: tuned(
    -18,
    run([D / 2, A / 2, D], 0.04, harp),
    run([A, G, A], 0.15, (hz, at) => flute(hz, 0.14, 0.7, at)),
    flute(2 * D, 0.8, 0.8, 0.45),
    harp(A, 0.45),
  ),
  defeat: tuned(
    -18,
    run([A, G, E], 0.4, (hz, at) => flute(hz, 0.4, 0.6, at)),
    flute(D, 1.1, 0.6, 1.2),
    harp(D / 2, 1.2),
    harp(A / 4, 0),
  ),
  alarm: tuned(
    -16,
    run([125, 125, 110], 0.16, (hz, at) => thud(hz, 0.5, 1.3, at)),
    flute(D / 2, 0.5, 0.6, 0.32),
    flute(A / 2, 0.5, 0.6, 0.32),
  ),
  discovery: tuned(-18, run([D, A, 2 * E], 0.13, harp), chime(2 * A, 0.42)),
  notice: tuned(-19, run([A, 2 * D], 0.12, (hz, at) => string(hz, 0.5, 1, at))),
};
