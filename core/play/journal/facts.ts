/** The journal's entries on facts. */
import { capitalised } from "../../rules/words.ts";
import type { Known } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Way } from "../../society/knowledge/fact.ts";
import { subjectsOf } from "../../society/knowledge/subjects.ts";
import { factText, factTopic } from "../../society/knowledge/words.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { isMisdeed } from "../talk/accounts.ts";
import { disputesAmong } from "../talk/proof.ts";
import { certaintyName, sourceOf, tellerOf } from "./words.ts";

export interface FactEntry {
  readonly id: string;
  readonly category: string;
  /** Whether it is someone's own secret, or is told only in the closest trust. */
  readonly isSecret: boolean;
  readonly topic: string;
  readonly text: string;
  /** The party's own lie is `invented`. Only `isDisproved` says more of whether a fact is true. */
  readonly how: Way;
  readonly source: string;
  /** The id of whoever said it. */
  readonly teller?: string;
  /** The name of the settlement where it was learnt, or the nearest. */
  readonly learntAt: string;
  readonly since: number;
  readonly certainty: number;
  readonly certaintyName: string;
  readonly roads: number;
  /** Ids of the people that it is about, `PARTY` among them, and of the places. A site that it points to is first. */
  readonly people: readonly string[];
  readonly places: readonly string[];
  /** Ids of the other entries that cannot be so if this is. */
  readonly contradicts: readonly string[];
  /** Whether it is hearsay or was taken for granted, and contradicts what the party has made sure of or someone has owned up to. */
  readonly isDisproved: boolean;
  /** Whether it is a wrong that the party did. */
  readonly isMisdeed: boolean;
  readonly isUnread: boolean;
}

/** What the party believes, newest first. */
export function notesOf({ state: { journal, society } }: Game): Known[] {
  return journal.facts.toReversed().flatMap((id) => {
    const news = society.news[id];
    const belief = news?.beliefs[PARTY];
    return news && belief ? { fact: news.fact, belief } : [];
  });
}

export function factEntries(game: Game, notes: readonly Known[]): FactEntry[] {
  const { clashes, disproved } = disputesAmong(game, notes);
  const unread = new Set(game.state.journal.unread);
  return notes.map(({ fact, belief }) => {
    const { role, category, secrecy } = defOf(game, fact);
    const { who, whom, town, site } = subjectsOf(game, { fact, belief });
    const { how, since, certainty, roads } = belief;
    const text = factText(game, fact, { roads });
    // Nearly everything is true of some town, which is worth a thread only if the words make something of it.
    const isPlaced = fact.time !== undefined || !role || text.includes(game.census.towns.get(town ?? "")?.name ?? "");
    return {
      id: fact.id,
      category,
      isSecret: role === "secret" || secrecy === "secret",
      topic: capitalised(factTopic(game, fact, belief)),
      text,
      how,
      source: sourceOf(game, { fact, belief }),
      teller: tellerOf(game, { fact, belief })?.id,
      learntAt: game.census.towns.get(belief.town)?.name ?? "",
      since,
      certainty,
      certaintyName: certaintyName(certainty),
      roads,
      people: [who, whom].flatMap((id) => id ?? []),
      places: [site, isPlaced ? town : undefined].flatMap((id) => id ?? []),
      contradicts: [...clashes.get(fact.id) ?? []],
      isDisproved: disproved.has(fact.id),
      isMisdeed: how === "did" && isMisdeed(game, fact),
      isUnread: unread.has(fact.id),
    };
  });
}
