/// <reference lib="dom" />
/** Runs in a page: renders each sound alone through the game's own band, with every volume at its highest. */
import { chanceFrom } from "../../game/audio/chance.ts";
import { type Ambience, BEDS, CALLS } from "../../game/audio/score/ambience.ts";
import type { Effect } from "../../game/audio/score/cues.ts";
import { MOODS } from "../../game/audio/score/styles.ts";
import { Band, TICK } from "../../game/audio/voice/band.ts";
import { CALL_RECIPES } from "../../game/audio/voice/calls.ts";
import { EFFECTS } from "../../game/audio/voice/effects.ts";
import { sound } from "../../game/audio/voice/grain.ts";
import { SAMPLE_RATE } from "../../game/audio/voice/samples.ts";
import { gainOf } from "../../game/audio/voice/shapes.ts";
import { timed } from "../bench/measure.ts";
import { type Levels, levelsOf, wavOf } from "./levels.ts";

interface Track {
  readonly seconds: number;
  /** Called at every tick, once the faders are open. */
  readonly play: (band: Band, tick: number) => void;
}

/** Time on the page's own thread. */
interface Cost {
  readonly startMs: number;
  readonly msPerSecond: number;
}

export interface Booth {
  readonly names: readonly string[];
  /** The WAV file is in base 64. */
  record(name: string, withWav: boolean): Promise<{ levels: Levels; cost: Cost; wav?: string }>;
}

const QUIET: Ambience = { beds: {}, calls: {}, cover: "sky" };
const STORM: Ambience = {
  beds: { wind: 1, gale: 1, rain: 1, surf: 1 },
  calls: { thunder: 20, drop: 200 },
  cover: "sky",
};
const ALL_EFFECTS = Object.keys(EFFECTS).filter((name): name is Effect => name in EFFECTS);

function once(seconds: number, play: (band: Band) => void): Track {
  return { seconds, play: (band, tick) => tick === 0 && play(band) };
}

const TRACKS = new Map<string, Track>([
  ...ALL_EFFECTS.map((effect) => [`effect/${effect}`, once(4, (band) => band.cue([{ effect }]))] as const),
  ...CALLS.map((call) => {
    const chance = chanceFrom(0);
    const { db, grains } = CALL_RECIPES[call](chance);
    const take = { when: 2 * TICK, level: gainOf(db), pan: 0, tuning: 1 };
    return [`call/${call}`, once(8, ({ mixer }) => sound(mixer.outside, grains, take, chance))] as const;
  }),
  ...BEDS.map((bed): [string, Track] => [`bed/${bed}`, {
    seconds: 20,
    play: (band) => band.advance({ ...QUIET, beds: { [bed]: 1 } }, undefined),
  }]),
  ...MOODS.map((
    mood,
  ): [string, Track] => [`music/${mood}`, { seconds: 60, play: (band) => band.advance(QUIET, mood) }]),
  ["all/uproar", {
    seconds: 20,
    play(band) {
      band.advance(STORM, "fight");
      band.cue(ALL_EFFECTS.map((effect) => ({ effect })));
    },
  }],
]);

async function record(name: string, withWav: boolean): ReturnType<Booth["record"]> {
  const { seconds, play } = TRACKS.get(name)!;
  const context = new OfflineAudioContext(2, seconds * SAMPLE_RATE, SAMPLE_RATE);
  const began = performance.now();
  const band = new Band(context, 1);
  const cost = { startMs: performance.now() - began, msPerSecond: 0 };
  band.mixer.setVolumes({ master: 100, effects: 100, ambience: 100, music: 100 });
  for (let tick = 0; (tick + 1) * TICK < seconds; tick++) {
    context.suspend((tick + 1) * TICK).then(() => {
      cost.msPerSecond += timed(() => play(band, tick)) / seconds;
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const sides = [rendered.getChannelData(0), rendered.getChannelData(1)];
  return {
    cost,
    levels: levelsOf(sides, SAMPLE_RATE),
    wav: withWav ? wavOf(sides, SAMPLE_RATE).toBase64() : undefined,
  };
}

export const booth: Booth = { names: [...TRACKS.keys()], record };
