/** The continent that the next game will begin on. The title shows it, so it is often made before it is asked for. */
import { type Signal, signal } from "@preact/signals";
import type { Content, World } from "@theriapolis/core";
import { parseSeed, type Seed } from "../core/math/seed.ts";
import type { Progress } from "./workers/channel.ts";
import { forClerk, unwrapWorld } from "./workers/parcels.ts";
import { clerk } from "./workers/staff.ts";

const UNBEGUN = { label: "Opening the packs", done: 0 };

export const progress: Signal<Progress> = signal(UNBEGUN);

let chance: string | undefined;
let latest: { readonly content: Content; readonly seed: Seed; readonly world: Promise<World> } | undefined;

/** What was typed, or for a blank a number drawn by chance, which holds until a game begins. */
export function seedTextFor(typed: string): string {
  return typed.trim() || (chance ??= String(crypto.getRandomValues(new Uint32Array(1))[0]));
}

export function makeWorld(content: Content, typed: string): Promise<World> {
  const seed = parseSeed(seedTextFor(typed));
  if (latest?.content === content && latest.seed === seed) return latest.world;
  progress.value = { label: "Unrolling the parchment", done: 0 };
  const world = clerk.call("generate", { seed, content: forClerk(content) }, (note) => progress.value = note)
    .then(unwrapWorld);
  latest = { content, seed, world };
  return world;
}

/** A game has begun, so the next has a continent of its own. */
export function forgetWorld(): void {
  chance = latest = undefined;
  progress.value = UNBEGUN;
}
