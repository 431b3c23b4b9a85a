import type { Ambience } from "../score/ambience.ts";
import { type Channel, CHANNELS, type Volumes } from "../volumes.ts";
import { hall } from "./samples.ts";

/** How much of the effects and ambience goes to the hall, and the pitch above which the weather is shut out. */
const COVERS: Readonly<Record<Ambience["cover"], { echo: number; muffle: number; outside: number }>> = {
  sky: { echo: 0.12, muffle: 12_000, outside: 1 },
  roof: { echo: 0.22, muffle: 650, outside: 0.6 },
  rock: { echo: 0.8, muffle: 650, outside: 0.6 },
};
const MUSIC_ECHO = 0.9;

/** The nodes that last: a fader for each channel, one reverb that they share, and the master. */
export class Mixer {
  readonly channels: Readonly<Record<Channel, GainNode>>;
  /** The part of the ambience that a roof muffles. */
  readonly outside: GainNode;
  readonly #master: GainNode;
  readonly #echo: GainNode;
  readonly #walls: BiquadFilterNode;
  #cover: Ambience["cover"] = "sky";

  constructor(readonly context: BaseAudioContext) {
    const fader = (gain: number) => new GainNode(context, { gain });
    const reverb = new ConvolverNode(context, { buffer: hall() });
    const { effects, ambience, music } = this.channels = { effects: fader(0), ambience: fader(0), music: fader(0) };
    this.#master = fader(0);
    this.#echo = fader(COVERS.sky.echo);
    this.#walls = new BiquadFilterNode(context, { frequency: COVERS.sky.muffle, Q: -3 });
    this.outside = fader(1);
    this.outside.connect(this.#walls).connect(ambience);
    for (const channel of [effects, ambience]) channel.connect(this.#echo).connect(reverb);
    music.connect(fader(MUSIC_ECHO)).connect(reverb);
    for (const node of [effects, ambience, music, reverb]) node.connect(this.#master);
    // Only everything at once, at full volume, reaches the limiter. It adds about 5 dB to whatever is below it.
    const limiter = new DynamicsCompressorNode(context, { threshold: -9, knee: 0, ratio: 20, attack: 0.001 });
    this.#master.connect(limiter).connect(context.destination);
  }

  /** Squared, so that equal moves of a slider sound about equal. */
  setVolumes(volumes: Volumes): void {
    const faders = { ...this.channels, master: this.#master };
    for (const name of ["master", ...CHANNELS] as const) {
      faders[name].gain.setTargetAtTime((volumes[name] / 100) ** 2, this.context.currentTime, 0.02);
    }
  }

  setCover(cover: Ambience["cover"]): void {
    if (cover === this.#cover) return;
    const { echo, muffle, outside } = COVERS[this.#cover = cover];
    const now = this.context.currentTime;
    this.#echo.gain.setTargetAtTime(echo, now, 0.3);
    this.#walls.frequency.setTargetAtTime(muffle, now, 0.2);
    this.outside.gain.setTargetAtTime(outside, now, 0.3);
  }
}
