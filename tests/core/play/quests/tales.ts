/** Small packs of quests, and games played under them. */
import { type Content, type Game, observeJournal } from "../../../../core/mod.ts";
import { messages, packOf, unproved } from "../../../content/packs.ts";
import { startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

export const END = { id: "end", text: "Over.", ends: "done" };

export function flagged(flag: string): object {
  return { test: "flag", flag };
}

/** A stage that lasts until a flag of its own name is set. */
export function waiting(id: string, next = "end"): object {
  return { id, text: `Wait for ${id}.`, objectives: [{ text: "Wait", when: flagged(id) }], next };
}

export function quest(id: string, more: object): object {
  return { id, icon: "rat", wordings: [{ title: id, text: "Please." }], stages: [END], ...more };
}

export function load(quests: object[], dialogue: object[] = []): ReturnType<typeof unproved> {
  return unproved(packOf("tale", { "quests.json": quests, "dialogue.json": dialogue }, ["base"]));
}

export function contentOf(quests: object[], dialogue?: object[]): Content {
  const loaded = load(quests, dialogue);
  return present(loaded.content, messages(loaded).join("\n"));
}

export function gameUnder(content: Content, seed?: string): Game {
  return startGame({}, worldOf(seed), content);
}

export function statesIn(game: Game): string[] {
  return observeJournal(game).quests.map(({ def, state }) => `${def} ${state}`).sort();
}
