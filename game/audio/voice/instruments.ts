import type { Note } from "../score/compose.ts";
import type { Instrument } from "../score/styles.ts";
import { type Grain, hzOf } from "./grain.ts";
import { bell, flute, hiss, string, thud, tone } from "./shapes.ts";

const INSTRUMENTS: Readonly<Record<Instrument, { pan: number; grains: (hz: number, length: number) => Grain[] }>> = {
  lute: { pan: -0.25, grains: (hz, length) => [string(hz, length, 0.14)] },
  flute: { pan: 0.2, grains: (hz, length) => flute(hz, length, 0.085) },
  bell: { pan: 0.3, grains: (hz, length) => bell(hz, 2.5 + length, 0.14) },
  pad: {
    pan: 0,
    grains: (hz, length) => [tone(hz, 2, 0.024, { wave: "reed", attack: 0.4 * length, hold: 0.5 * length, waver: 6 })],
  },
  drum: { pan: 0, grains: () => [thud(125, 0.55, 0.15), hiss(320, 0.14, 0.07)] },
  rim: { pan: 0.35, grains: () => [hiss(1700, 0.09, 0.045, { q: 3 })] },
};

export function voiceOf({ instrument, pitch, length }: Note): { pan: number; grains: Grain[] } {
  const { pan, grains } = INSTRUMENTS[instrument];
  return { pan, grains: grains(hzOf(pitch), length) };
}
