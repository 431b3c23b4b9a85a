/** Gathers everything that a creature is under: its traits, its conditions, the weather and the auras round it. */
import { distance } from "../../math/grid.ts";
import { conditionsOn } from "../conditions/condition.ts";
import type { RulesContent } from "../content.ts";
import { areAllies, areFoes, type Creature, isUp } from "../creature.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { sheetOf } from "../sheet.ts";
import { type Layer, layerOf, type Sourced } from "./layer.ts";
import type { Flag } from "./modifier.ts";
import type { Setting } from "./predicate.ts";
import type { Aura, Trait } from "./trait.ts";

/** What a creature is under by itself: its traits, and then its conditions. */
interface Standing {
  readonly traits: readonly Trait[];
  readonly layers: readonly Layer[];
}

/** By sheet, and again by build, which is quicker to come by. */
const plain = new WeakMap<object, Standing & { readonly content: RulesContent }>();
/** By a creature's list of conditions, which is replaced rather than changed. */
const conditioned = new WeakMap<object, Standing & { readonly own: Standing; readonly up: boolean }>();
/** By the trait that has the aura, and then by its owner, since a foe's trait outlasts every foe and game. */
const radiated = new WeakMap<object, WeakMap<Creature, Layer>>();

function standingOf(content: RulesContent, self: Creature): Standing {
  let own = plain.get(self.build);
  if (own?.content !== content) {
    const sheet = sheetOf(content, self.build);
    own = plain.get(sheet) ?? { content, traits: sheet.traits, layers: [layerOf(sheet.traits)] };
    plain.set(sheet, own).set(self.build, own);
  }
  const up = self.life.state === "up" || self.life.state === "dead";
  if (up && self.conditions.length === 0) return own;
  let known = conditioned.get(self.conditions);
  if (known?.own !== own || known.up !== up) {
    const conditions = conditionsOn(content, self);
    known = { own, up, traits: [...own.traits, ...conditions], layers: [...own.layers, layerOf(conditions)] };
    conditioned.set(self.conditions, known);
  }
  return known;
}

export function traitsOf(content: RulesContent, self: Creature): readonly Trait[] {
  return standingOf(content, self).traits;
}

function auraLayer(trait: Sourced, { modifiers, triggers }: Aura, owner: Creature): Layer {
  let byOwner = radiated.get(trait);
  if (!byOwner) radiated.set(trait, byOwner = new WeakMap());
  if (!byOwner.has(owner)) byOwner.set(owner, layerOf([{ name: trait.name, modifiers, triggers, source: owner.id }]));
  return byOwner.get(owner)!;
}

/** Its own traits and conditions come first, then the weather, and then the auras. */
export function layersOn({ content, creatures, board }: Setting, self: Creature): readonly Layer[] {
  let found = standingOf(content, self).layers;
  const weather = board.air?.weatherAt(self.at);
  if (weather) found = [...found, weather];
  let names: string[] | undefined;
  for (const other of creatures) {
    if (other.id === self.id || !isUp(other)) continue;
    for (const { radiant } of standingOf(content, other).layers) {
      for (const trait of radiant) {
        const aura = trait.aura!;
        if (!(aura.affects === "allies" ? areAllies : areFoes)(self, other)) continue;
        // Two auras of one name do not add up.
        if (distance(self.at, other.at) > aura.radius || names?.includes(trait.name)) continue;
        (names ??= []).push(trait.name);
        found = [...found, auraLayer(trait, aura, other)];
      }
    }
  }
  return found;
}

/** Those of the influences on a creature that have triggers. */
export function watchfulOn(scene: Setting, self: Creature): readonly Sourced[] {
  const layers = layersOn(scene, self);
  return layers.length === 1 ? layers[0]!.watchful : layers.flatMap(({ watchful }) => watchful);
}

/** The name of the trait or condition that gives a creature a flag. */
export function flaggedBy(content: RulesContent, self: Creature, flag: Flag): string | undefined {
  const { layers } = standingOf(content, self);
  return layers[0]!.flags.get(flag) ?? layers[1]?.flags.get(flag);
}

export function hasFlag(content: RulesContent, self: Creature, flag: Flag): boolean {
  return flaggedBy(content, self, flag) !== undefined;
}

export function whyHeld(content: RulesContent, self: Creature): Refusal | undefined {
  const held = flaggedBy(content, self, "no_movement");
  return held === undefined ? undefined : refuse(`${self.name} is ${held.toLowerCase()}, and cannot move.`);
}

/** Whether a creature is on its feet, in the fight, and able to act. */
export function isAble(content: RulesContent, self: Creature): boolean {
  return isUp(self) && self.side !== "neutral" && !hasFlag(content, self, "no_actions");
}
