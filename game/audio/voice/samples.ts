/** The few waves that are worked out sample by sample. Everything else is made by the browser's own nodes. */
import { chanceFrom } from "../chance.ts";

/** Nothing here goes above 12 kHz, and one rate everywhere gives the same levels everywhere. */
export const SAMPLE_RATE = 32_000;

function bufferOf(
  seconds: number,
  channels: number,
  fill: (samples: Float32Array, channel: number) => void,
): AudioBuffer {
  const length = Math.round(seconds * SAMPLE_RATE);
  const buffer = new AudioBuffer({ length, numberOfChannels: channels, sampleRate: SAMPLE_RATE });
  for (let channel = 0; channel < channels; channel++) fill(buffer.getChannelData(channel), channel);
  return buffer;
}

let hiss: AudioBuffer | undefined;

/** White, and as strong as a sine wave of amplitude 1. */
export function noise(): AudioBuffer {
  return hiss ??= bufferOf(6, 1, (samples) => {
    const chance = chanceFrom(1);
    for (let at = 0; at < samples.length; at++) samples[at] = 2.45 * (chance() - 0.5);
  });
}

/** A hall's answer to a clap: noise that dies away, its highs first. */
export function hall(): AudioBuffer {
  return bufferOf(2.2, 2, (samples, channel) => {
    const white = noise().getChannelData(0).subarray(channel * samples.length);
    let dull = 0;
    for (let at = Math.round(0.018 * SAMPLE_RATE); at < samples.length; at++) {
      const left = 1 - at / samples.length;
      dull += (white[at]! - dull) * (0.08 + 0.45 * left * left);
      samples[at] = dull * left * left * left * left;
    }
  });
}

const strings = new Map<number, AudioBuffer>();

/** A plucked string (Karplus and Strong). There is one to an octave, which `playbackRate` tunes. */
export function pluck(hz: number): { buffer: AudioBuffer; playbackRate: number } {
  const period = 2 ** Math.round(Math.log2(SAMPLE_RATE / hz));
  const buffer = strings.get(period) ?? bufferOf(4, 1, (samples) => {
    // A string pulled aside a fifth of the way along: each partial as that shape has it, with a little more edge.
    for (let partial = 1; partial <= Math.min(14, period / 4); partial++) {
      const level = Math.sin(0.21 * Math.PI * partial) / partial ** 1.35;
      for (let at = 0; at <= period; at++) {
        samples[at]! += level * Math.sin(2 * Math.PI * partial * at / (period + 0.5));
      }
    }
    const loss = 0.5 * Math.exp(-1.7 * period / SAMPLE_RATE);
    for (let at = period + 1; at < samples.length; at++) {
      samples[at] = loss * (samples[at - period]! + samples[at - period - 1]!);
    }
  });
  strings.set(period, buffer);
  // Averaging two samples lengthens the string by half of one.
  return { buffer, playbackRate: hz * (period + 0.5) / SAMPLE_RATE };
}
