/** Some traits, sorted by what they are asked about. One attack asks a dozen things of a hero with forty traits. */
import type { Flag, Modifier, RollKind, Stat } from "./modifier.ts";
import type { Aura, Influence } from "./trait.ts";

/** An influence, and the id of whoever else it comes from. */
export interface Sourced extends Influence {
  readonly source?: string;
  readonly aura?: Aura;
}

/** The number or roll that a modifier changes. Extra dice and defences name none. */
export type Topic = Stat | RollKind | "other";

/** A modifier, with the name and the source of the influence that it is part of. */
interface Labelled {
  readonly modifier: Modifier;
  readonly label: string;
  readonly source: string | undefined;
}

export interface Layer {
  readonly modifiers: ReadonlyMap<Topic, readonly Labelled[]>;
  /** The name of the first influence to give each. */
  readonly flags: ReadonlyMap<Flag, string>;
  /** Those with triggers, and those with an aura. */
  readonly watchful: readonly Sourced[];
  readonly radiant: readonly Sourced[];
}

function topicOf(modifier: Modifier): Topic {
  if (modifier.type === "bonus" || modifier.type === "bonus_die") return modifier.to;
  return modifier.type === "advantage" || modifier.type === "disadvantage" ? modifier.on : "other";
}

export function layerOf(influences: readonly Sourced[]): Layer {
  const modifiers = new Map<Topic, Labelled[]>();
  const flags = new Map<Flag, string>();
  for (const { name: label, source, modifiers: own } of influences) {
    for (const modifier of own) {
      const topic = topicOf(modifier);
      if (modifier.type === "flag") flags.set(modifier.flag, flags.get(modifier.flag) ?? label);
      else modifiers.set(topic, [...modifiers.get(topic) ?? [], { modifier, label, source }]);
    }
  }
  return {
    modifiers,
    flags,
    watchful: influences.filter(({ triggers }) => triggers.length > 0),
    radiant: influences.filter(({ aura }) => aura),
  };
}
