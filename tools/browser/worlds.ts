import { type Content, generateWorld, parseSeed, type World } from "../../core/mod.ts";

const made = new WeakMap<Content, Map<string, World>>();

/** Generated once, however many games are staged in it. */
export function worldFor(content: Content, seed: string): World {
  const worlds = made.get(content) ?? new Map<string, World>();
  const world = worlds.get(seed) ?? generateWorld(parseSeed(seed), content);
  made.set(content, worlds.set(seed, world));
  return world;
}
