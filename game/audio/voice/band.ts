import { about, type Chance, chanceFrom } from "../chance.ts";
import { type Ambience, type Bed, BEDS, type Call, CALLS } from "../score/ambience.ts";
import type { Cue } from "../score/cues.ts";
import { Gate } from "../score/gate.ts";
import { Programme } from "../score/programme.ts";
import type { Mood } from "../score/styles.ts";
import { SoundingBed } from "./beds.ts";
import { CALL_RECIPES } from "./calls.ts";
import { EFFECTS } from "./effects.ts";
import { sound } from "./grain.ts";
import { voiceOf } from "./instruments.ts";
import { Mixer } from "./mixer.ts";
import { gainOf } from "./shapes.ts";

/** How often `advance` is to be called, and how far it plans, in seconds. The rest is slack for a busy page. */
export const TICK = 0.25;
const AHEAD = 1;
/** Nothing is set to begin sooner, since an attack that lay partly in the past would click. */
const SOONEST = 0.02;
/** A bed below this level is not worth its nodes. */
const FAINTEST = 0.05;
const UNDER_THE_ROOF: readonly (Bed | Call)[] = ["crowd", "fire", "cave", "crackle", "drip"];

/** Plays the score on a context, whether live or offline. */
export class Band {
  readonly mixer: Mixer;
  readonly #gate = new Gate();
  readonly #programme: Programme;
  readonly #chance: Chance;
  readonly #beds = new Map<Bed, SoundingBed>();
  /** The notes of one mood go through this, to be faded together. */
  #desk: GainNode | undefined;

  /** `key` decides the themes, and every other chance. */
  constructor(readonly context: BaseAudioContext, key: number) {
    this.mixer = new Mixer(context);
    this.#programme = new Programme(key);
    this.#chance = chanceFrom(key);
  }

  /** Plays what fits of the cues of one frame, each a little differently from the last time. */
  cue(cues: readonly Cue[]): void {
    const [now, chance] = [this.context.currentTime + SOONEST, this.#chance];
    for (const { effect, delay = 0, pan = 0, strength = 1 } of this.#gate.admit(cues, now)) {
      const { db, grains, isTuned } = EFFECTS[effect];
      const level = gainOf(db) * strength * about(chance, 0.15);
      const tuning = isTuned ? 1 : about(chance, 0.1);
      sound(this.mixer.channels.effects, grains, { when: now + delay, level, pan, tuning }, chance);
    }
  }

  advance(ambience: Ambience, mood: Mood | undefined): void {
    const now = this.context.currentTime + SOONEST;
    this.mixer.setCover(ambience.cover);
    this.#layBeds(ambience, now);
    this.#call(ambience, now);
    this.#playMusic(mood, now);
  }

  #outputOf(name: Bed | Call): AudioNode {
    return UNDER_THE_ROOF.includes(name) ? this.mixer.channels.ambience : this.mixer.outside;
  }

  #layBeds({ beds }: Ambience, now: number): void {
    for (const bed of BEDS) {
      const wanted = beds[bed] ?? 0;
      const level = wanted < FAINTEST ? 0 : wanted;
      if (level > 0 && !this.#beds.has(bed)) {
        this.#beds.set(bed, new SoundingBed(bed, this.#outputOf(bed), this.#chance));
      }
      if (!this.#beds.get(bed)?.advance(level, now, now + AHEAD)) this.#beds.delete(bed);
    }
  }

  #call({ calls }: Ambience, now: number): void {
    const chance = this.#chance;
    for (const call of CALLS) {
      if (chance() >= (calls[call] ?? 0) * TICK / 60) continue;
      const { db, grains } = CALL_RECIPES[call](chance);
      const [level, pan, tuning] = [gainOf(db - 9 * chance()), 1.6 * (chance() - 0.5), about(chance, 0.05)];
      sound(this.#outputOf(call), grains, { when: now + TICK * chance(), level, pan, tuning }, chance);
    }
  }

  #playMusic(mood: Mood | undefined, now: number): void {
    if (this.#programme.follow(mood, now)) {
      // Once its last note has ended nothing holds the old desk, and the browser lets it go.
      this.#desk?.gain.setTargetAtTime(0, now, 0.4);
      this.#desk = new GainNode(this.context);
      this.#desk.connect(this.mixer.channels.music);
    }
    if (!this.#desk) return;
    for (const note of this.#programme.take(now, now + AHEAD)) {
      const { grains, pan } = voiceOf(note);
      sound(this.#desk, grains, { when: note.at, level: note.strength, pan, tuning: 1 }, this.#chance);
    }
  }
}
