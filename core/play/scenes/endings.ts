/** Coming to an ending, and what is then told of everyone. */
import { entry } from "../../math/table.ts";
import type { Look } from "../../rules/content.ts";
import { fill } from "../../society/knowledge/words.ts";
import type { Person } from "../../society/people/person.ts";
import { isSo, type Occasion } from "../../society/predicate.ts";
import { firstThatHolds, type Variant } from "../../society/variants.ts";
import type { CompanionDef } from "../companions/content.ts";
import { creatureIdOf } from "../companions/state.ts";
import { type Game, heroOf } from "../game.ts";
import { sharedSlots } from "../quests/words.ts";
import { report } from "../report.ts";
import { bringAllAbout } from "../story/outcomes.ts";
import { lookOf } from "../townsfolk/bodies.ts";
import type { EpilogueDef, Fate } from "./content.ts";
import type { EpiloguePage } from "./state.ts";

const FACTION_ICON = "scroll-unfurled";

type Subject = Omit<EpiloguePage, "paragraphs">;

export function portraitOf({ content }: Game, { species }: Pick<Person, "species">): Look {
  const { icon, colour } = entry(content.species, species);
  return { icon, colour };
}

export function lookOfCompanion(game: Game, def: CompanionDef): Look {
  return { ...portraitOf(game, def), colour: def.colours.disc, figure: def.colours.figure };
}

function subjectOf(game: Game, { person, companion, faction }: EpilogueDef): Subject {
  const { content, state } = game;
  if (person) {
    const def = entry(content.people, person);
    return { title: def.name, look: portraitOf(game, def), isDead: state.gone.includes(person) };
  }
  if (companion) {
    const def = entry(content.companions, companion);
    return { title: def.name, look: lookOfCompanion(game, def), isDead: state.gone.includes(creatureIdOf(companion)) };
  }
  if (faction) {
    const { name, colour } = entry(content.factions, faction);
    return { title: name, look: { icon: FACTION_ICON, colour }, isDead: false };
  }
  return { title: heroOf(game).name, look: lookOf(game, heroOf(game)), isDead: false };
}

function told(variants: readonly Variant[], occasion: Occasion): string[] {
  return firstThatHolds(variants, occasion).map((text) => fill(text, sharedSlots(occasion, text)));
}

function hasComeAmong({ world, state }: Game, faction: string): boolean {
  return world.settlements.some((town) => town.faction === faction && state.discovered.includes(town.id));
}

interface Telling {
  readonly def: EpilogueDef;
  readonly fate: Fate;
  readonly paragraphs: readonly string[];
}

function tellingOf(game: Game, def: EpilogueDef, occasion: Occasion): Telling[] {
  const fate = def.variants.find(({ when }) => isSo(when, occasion));
  if (!fate || def.faction && !hasComeAmong(game, def.faction)) return [];
  return [{ def, fate, paragraphs: told([fate], occasion) }];
}

function pageOf(game: Game, { def, paragraphs }: Telling): EpiloguePage {
  const { title, look, isDead } = subjectOf(game, def);
  return { title: def.title ?? title, look: { ...look, icon: def.icon ?? look.icon }, isDead, paragraphs };
}

/** A game has one ending. All of it is worded before any of it comes true, so the hanged are not told of as murdered. */
export function reachEnding(game: Game, id: string, occasion: Occasion): void {
  const { content, state: { scenes, clock } } = game;
  if (scenes.ending) return;
  const { title, icon, text } = entry(content.endings, id);
  // The texts ask which ending it is.
  const bare = scenes.ending = { id, title, icon, clock, paragraphs: [], pages: [] };
  const paragraphs = told(text, occasion);
  const tellings = [...content.epilogues.values()].flatMap((def) => tellingOf(game, def, occasion));
  for (const { def, fate } of tellings) bringAllAbout(game, occasion, `epilogue ${def.id}`, fate.outcomes);
  scenes.ending = { ...bare, paragraphs, pages: tellings.map((telling) => pageOf(game, telling)) };
  report(game, { type: "ending_reached", ending: id, title });
}

export function hasEnded({ state: { scenes: { ending } } }: Game, among: readonly string[] = []): boolean {
  return ending !== null && (among.length === 0 || among.includes(ending.id));
}
