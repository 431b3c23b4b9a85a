/** The one thing that effects, calls and notes are all made of. */
import type { Chance } from "../chance.ts";
import { noise, pluck, SAMPLE_RATE } from "./samples.ts";

/** A wave that swells, may hold, and dies away. Times are in seconds. */
export interface Grain {
  readonly wave: "sine" | "triangle" | "reed" | "string" | "noise";
  /** Its pitch, or the middle of the band of noise. */
  readonly hz: number;
  readonly level: number;
  readonly decay: number;
  readonly at?: number;
  readonly attack?: number;
  readonly hold?: number;
  /** What `hz` glides to. */
  readonly to?: number;
  /** How narrow the band of noise is. */
  readonly q?: number;
  /** Vibrato, in cents, which comes on as the note is held. */
  readonly waver?: number;
}

/** Even the sharpest takes this long to begin, or it would click. */
const LEAST_ATTACK = 0.003;
/** A decay is so many time constants, by the end of which it is 60 dB down. */
const FALLS = 7;
const VIBRATO_HZ = 4.8;
const REED = [0, 1, 0.3, 0.14, 0.05, 0.025];

export function hzOf(midiNote: number): number {
  return 440 * 2 ** ((midiNote - 69) / 12);
}

/** A band of endless noise, and the gain that makes up for what the filter took. */
export function noiseBand(context: BaseAudioContext, hz: number, q: number) {
  const source = new AudioBufferSourceNode(context, { buffer: noise(), loop: true });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: hz, Q: q });
  // Without this, the wide skirt of a low band would be heard as hiss.
  const skirt = new BiquadFilterNode(context, { frequency: Math.min(4 * hz, 9000), Q: -3 });
  source.connect(filter).connect(skirt);
  return { source, output: skirt, pitch: filter.frequency, makeUp: Math.sqrt(SAMPLE_RATE * q / (Math.PI * hz)) };
}

interface Source {
  readonly source: AudioBufferSourceNode | OscillatorNode;
  readonly output?: AudioNode;
  readonly pitch?: AudioParam;
  readonly makeUp?: number;
}

const reeds = new WeakMap<BaseAudioContext, PeriodicWave>();

function sourceOf(context: BaseAudioContext, { wave, q = 1 }: Grain, hz: number): Source {
  if (wave === "noise") return noiseBand(context, hz, q);
  if (wave === "string") return { source: new AudioBufferSourceNode(context, pluck(hz)) };
  if (!reeds.has(context)) reeds.set(context, new PeriodicWave(context, { imag: REED }));
  const shape = wave === "reed" ? { periodicWave: reeds.get(context) } : { type: wave };
  const source = new OscillatorNode(context, { ...shape, frequency: hz });
  return { source, pitch: source.frequency };
}

export interface Take {
  readonly when: number;
  readonly level: number;
  readonly pan: number;
  /** Multiplies every pitch. */
  readonly tuning: number;
}

/** Sounds grains into `output`. Their nodes are let go when the last has ended. */
export function sound(output: AudioNode, grains: readonly Grain[], take: Take, chance: Chance): void {
  const { context } = output;
  const panner = new StereoPannerNode(context, { pan: take.pan });
  panner.connect(output);
  let left = grains.length;
  for (const grain of grains) {
    const { at = 0, attack = LEAST_ATTACK, hold = 0, decay, to, waver } = grain;
    const { source, output = source, pitch, makeUp = 1 } = sourceOf(context, grain, grain.hz * take.tuning);
    const start = take.when + at;
    const end = start + attack + hold + decay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start)
      .linearRampToValueAtTime(take.level * grain.level * makeUp, start + attack)
      .setTargetAtTime(0, start + attack + hold, decay / FALLS);
    if (to) {
      // By then it is all but gone, so the whole glide is heard.
      pitch?.setValueAtTime(grain.hz * take.tuning, start).exponentialRampToValueAtTime(
        to * take.tuning,
        end - decay / 2,
      );
    }
    if (waver) {
      const vibrato = new OscillatorNode(context, { frequency: VIBRATO_HZ });
      const depth = new GainNode(context, { gain: 0 });
      depth.gain.setValueAtTime(0, start).linearRampToValueAtTime(waver, end);
      vibrato.connect(depth).connect(source.detune);
      vibrato.start(start);
      vibrato.stop(end);
    }
    output.connect(envelope).connect(panner);
    source.start(start, grain.wave === "noise" ? chance() * noise().duration : 0);
    source.stop(end);
    source.onended = () => --left === 0 && panner.disconnect();
  }
}
