import { about, type Chance } from "../chance.ts";
import type { Bed } from "../score/ambience.ts";
import { noiseBand } from "./grain.ts";
import { gainOf } from "./shapes.ts";

/** A band of noise that wanders at random, louder as it is higher, as a gust is. */
interface Band {
  readonly hz: number;
  readonly q: number;
  readonly level: number;
  /** The seconds from one turn to the next, and how far its level and its pitch go, as shares. */
  readonly every: number;
  readonly swell: number;
  readonly sweep: number;
}

function band(hz: number, q: number, level: number, every: number, swell: number, sweep: number): Band {
  return { hz, q, level, every, swell, sweep };
}

const BANDS: Readonly<Record<Bed, { readonly db: number; readonly bands: readonly Band[] }>> = {
  wind: { db: -28, bands: [band(330, 0.9, 1, 3, 0.6, 0.35), band(520, 1.2, 0.6, 4, 0.8, 0.35)] },
  gale: {
    db: -29,
    bands: [band(480, 7, 1, 2, 0.7, 0.35), band(760, 10, 0.6, 1.6, 0.9, 0.3), band(200, 0.8, 1, 2, 0.5, 0.3)],
  },
  leaves: { db: -32, bands: [band(2600, 0.8, 1, 2.2, 0.85, 0.2), band(3600, 0.9, 0.6, 1.4, 0.9, 0.2)] },
  rain: {
    db: -28,
    bands: [band(2800, 0.5, 1, 4, 0.15, 0.1), band(2200, 0.5, 1, 5, 0.15, 0.1), band(500, 0.6, 0.7, 3, 0.2, 0.1)],
  },
  sand: { db: -30, bands: [band(4200, 1, 1, 1.1, 0.7, 0.25), band(1800, 1, 0.7, 1.7, 0.7, 0.3)] },
  surf: { db: -29, bands: [band(420, 0.5, 1, 3.6, 0.9, 0.5), band(1500, 0.5, 0.5, 4.4, 1, 0.5)] },
  stream: {
    db: -34,
    bands: [band(750, 5, 1, 0.13, 0.7, 0.4), band(1500, 6, 0.7, 0.11, 0.8, 0.4), band(1100, 0.6, 0.6, 2, 0.2, 0.1)],
  },
  crowd: {
    db: -35,
    bands: [band(300, 4, 1, 0.24, 0.8, 0.25), band(560, 5, 0.8, 0.19, 0.9, 0.3), band(1150, 5, 0.25, 0.22, 1, 0.3)],
  },
  fire: { db: -31, bands: [band(170, 0.8, 1, 0.3, 0.5, 0.25), band(1400, 0.6, 0.15, 0.4, 0.7, 0.2)] },
  cave: { db: -27, bands: [band(90, 2, 1, 5, 0.4, 0.12), band(230, 9, 0.5, 6, 0.9, 0.15)] },
};

/** The time constant of a cross-fade, in seconds. */
const FADE = 0.9;

/** One bed, from when it is first wanted until it has faded away. */
export class SoundingBed {
  readonly #fader: GainNode;
  readonly #strands;
  #level = 0;
  #changedAt = 0;

  constructor(readonly bed: Bed, output: AudioNode, readonly chance: Chance) {
    const { context } = output;
    this.#fader = new GainNode(context, { gain: 0 });
    this.#fader.connect(output);
    this.#strands = BANDS[bed].bands.map((band, order) => {
      const { source, output, pitch, makeUp } = noiseBand(context, band.hz, band.q);
      const peak = band.level * makeUp * gainOf(BANDS[bed].db);
      const gust = new GainNode(context, { gain: peak });
      output.connect(gust).connect(new StereoPannerNode(context, { pan: [-0.5, 0.5][order] ?? 0 })).connect(
        this.#fader,
      );
      // Each reads the noise from its own place at its own speed, so that the loop is not heard.
      source.playbackRate.value = about(chance, 0.1);
      source.start(0, chance() * source.buffer!.duration);
      return { band, source, pitch, gust, peak, turnsAt: 0 };
    });
  }

  /** Heads for a level, and plans its gusts up to `until`. False once it has fallen silent and let its nodes go. */
  advance(level: number, now: number, until: number): boolean {
    if (level !== this.#level) {
      this.#fader.gain.setTargetAtTime(level, now, FADE);
      [this.#level, this.#changedAt] = [level, now];
    }
    if (level === 0 && now > this.#changedAt + 7 * FADE) {
      for (const { source } of this.#strands) source.stop();
      this.#fader.disconnect();
      return false;
    }
    for (const strand of this.#strands) {
      const { band: { hz, every, swell, sweep }, pitch, gust, peak } = strand;
      for (; strand.turnsAt < until; strand.turnsAt += every * about(this.chance, 0.4)) {
        const at = strand.turnsAt = Math.max(strand.turnsAt, now);
        const force = 2 * this.chance() - 1;
        gust.gain.setTargetAtTime(peak * (1 + swell * force), at, every / 2.5);
        pitch.setTargetAtTime(hz * (1 + sweep * force), at, every / 2.5);
      }
    }
    return true;
  }
}
