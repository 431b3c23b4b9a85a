import type { Signal } from "@preact/signals";
import { setting } from "../settings.ts";

export const CHANNELS = ["effects", "ambience", "music"] as const;

export type Channel = typeof CHANNELS[number];
export type Fader = Channel | "master";

/** From 0 to 100. */
export type Volumes = Readonly<Record<Fader, number>>;

const USUAL_VOLUMES: Volumes = { master: 80, effects: 90, ambience: 70, music: 55 };

function isVolume(value: unknown): value is number {
  return typeof value === "number" && value >= 0 && value <= 100;
}

function volume(fader: Fader): Signal<number> {
  return setting(`volume.${fader}`, USUAL_VOLUMES[fader], isVolume);
}

export const volumes: Readonly<Record<Fader, Signal<number>>> = {
  master: volume("master"),
  effects: volume("effects"),
  ambience: volume("ambience"),
  music: volume("music"),
};

export function volumesNow(): Volumes {
  const { master, effects, ambience, music } = volumes;
  return { master: master.value, effects: effects.value, ambience: ambience.value, music: music.value };
}

export function isMuted(now: Volumes): boolean {
  return now.master === 0 || CHANNELS.every((channel) => now[channel] === 0);
}
