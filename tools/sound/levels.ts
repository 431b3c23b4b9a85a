/** Measures of a recording, in decibels below full scale. */
export interface Levels {
  readonly peak: number;
  /** The RMS of its loudest fifth of a second, and of the whole, with the deep bass discounted as the ear does. */
  readonly loudest: number;
  readonly mean: number;
  /** The greatest jolt from one sample to the next that is left once all below about 10 kHz is taken out. */
  readonly click: number;
}

const WINDOW_SECONDS = 0.2;
const BASS_HZ = 150;
/** The eighth difference, which passes only the top of the spectrum. A jump of 1 gives a peak of 1. */
const EDGE = [1, -8, 28, -56, 70, -56, 28, -8, 1].map((weight) => weight / 35);

function decibels(amplitude: number): number {
  return Math.round(20 * Math.log10(Math.max(amplitude, 1e-6)));
}

export function levelsOf(sides: readonly Float32Array[], rate: number): Levels {
  const { length } = sides[0]!;
  const window = WINDOW_SECONDS * rate;
  const energy = new Float64Array(length + 1);
  let [peak, click, loudest] = [0, 0, 0];
  const bass = sides.map(() => 0);
  for (let at = 0; at < length; at++) {
    energy[at + 1] = energy[at]!;
    for (let side = 0; side < sides.length; side++) {
      const samples = sides[side]!;
      const sample = samples[at]!;
      bass[side]! += (sample - bass[side]!) * 2 * Math.PI * BASS_HZ / rate;
      energy[at + 1]! += (sample - bass[side]!) ** 2 / sides.length;
      peak = Math.max(peak, Math.abs(sample));
      let edge = 0;
      for (let back = 0; back < EDGE.length && back <= at; back++) edge += EDGE[back]! * samples[at - back]!;
      click = Math.max(click, Math.abs(edge));
    }
    loudest = Math.max(loudest, energy[at + 1]! - energy[Math.max(0, at + 1 - window)]!);
  }
  return {
    peak: decibels(peak),
    loudest: decibels(Math.sqrt(loudest / window)),
    mean: decibels(Math.sqrt(energy[length]! / length)),
    click: decibels(click),
  };
}

/** 16-bit PCM. */
export function wavOf(sides: readonly Float32Array[], rate: number): Uint8Array {
  const frame = 2 * sides.length;
  const size = frame * sides[0]!.length;
  const bytes = new Uint8Array(44 + size);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode(`RIFF....WAVEfmt ${".".repeat(20)}data`));
  const words = {
    4: 36 + size,
    16: 16,
    20: 1 | sides.length << 16,
    24: rate,
    28: rate * frame,
    32: frame | 16 << 16,
    40: size,
  };
  for (const [at, word] of Object.entries(words)) view.setUint32(Number(at), word, true);
  sides.forEach((samples, side) => {
    samples.forEach((sample, at) => view.setInt16(44 + at * frame + 2 * side, 0x7fff * sample, true));
  });
  return bytes;
}
