/** The fields of a save that name an entry of a pack. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Need } from "../../../core/play/set_aside.ts";
import type { Content } from "../../../core/play/content.ts";
import { dialogueBehind } from "../../../core/play/talk/topics/authored.ts";
import { text } from "./file.ts";

/** What the player calls an entry of each kind that a save can name. */
const NOUNS = {
  classes: "class",
  subclasses: "subclass",
  species: "species",
  clades: "clade",
  backgrounds: "background",
  origins: "origin",
  talents: "talent",
  powers: "power",
  companions: "companion",
  items: "item",
  mounts: "mount",
  quests: "quest",
  papers: "paper",
  people: "person",
  npc_templates: "creature",
  conditions: "condition",
  zones: "zone",
  facts: "fact",
  lore: "inscription",
  achievements: "achievement",
  traps: "trap",
  trades: "trade",
  quirks: "quirk",
  dialogue: "topic",
  travel_events: "travel event",
  weathers: "weather",
} as const satisfies Partial<Record<keyof Content, string>>;

export type Kind = keyof typeof NOUNS;

/** What touches the party most comes first. */
export const KINDS: readonly Kind[] = Object.keys(NOUNS).filter(isKind);

export function isKind(kind: string): kind is Kind {
  return Object.hasOwn(NOUNS, kind);
}

export function nounFor(kind: Kind): string {
  return NOUNS[kind];
}

export type Loaded = (need: Need) => boolean;

/** For checking a shape, whatever it names. */
export const ANYTHING: Loaded = () => true;

export function loadedIn(content: Content): Loaded {
  return ({ kind, id }) => isKind(kind) && content[kind].has(id);
}

/** A fault carries the `Need` as its `params`. */
function naming(has: Loaded, kind: Kind, idOf: (text: string) => string | undefined): Schema<string> {
  return text.check(z.check(({ value, issues }) => {
    const id = idOf(value);
    if (id === undefined || has({ kind, id })) return;
    const message = `uses the ${NOUNS[kind]} "${id}", which no loaded pack has`;
    issues.push({ code: "custom", input: value, message, params: { kind, id } });
  }));
}

export function idIn(has: Loaded, kind: Kind): Schema<string> {
  return naming(has, kind, (id) => id);
}

/** Whoever the seed makes has the id of a town, a slash and more. */
export function isAuthored(person: string): boolean {
  return !person.includes("/");
}

export function personIn(has: Loaded): Schema<string> {
  return naming(has, "people", (id) => isAuthored(id) ? id : undefined);
}

export function topicIn(has: Loaded): Schema<string> {
  return naming(has, "dialogue", dialogueBehind);
}
