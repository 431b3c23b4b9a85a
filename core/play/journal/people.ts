/** The journal's entries on people. */
import { compareIds } from "../../math/scalar.ts";
import { entry } from "../../math/table.ts";
import type { Look } from "../../rules/content.ts";
import { capitalised } from "../../rules/words.ts";
import type { Known } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { FactRole } from "../../society/knowledge/fact.ts";
import { slainIn, subjectsOf } from "../../society/knowledge/subjects.ts";
import { isNamed, knownAs, titleOf } from "../../society/people/acquaintance.ts";
import type { Person } from "../../society/people/person.ts";
import { type Run, runsOf } from "../../society/people/runs.ts";
import type { Game } from "../game.ts";
import { isOldAcquaintance } from "../talk/accounts.ts";
import { knownCarriers } from "./carriers.ts";
import type { Acquaintance, Sighting, Stance } from "./state.ts";

export interface PersonEntry {
  readonly id: string;
  readonly name: string;
  /** The name of the settlement that they are filed under. */
  readonly town: string;
  /** Once the party has laid eyes on them. */
  readonly look?: Look;
  /** Their kind and trade, or their trade alone, as far as is known and their name does not say it. */
  readonly title?: string;
  readonly workplace?: string;
  readonly seen?: Sighting;
  readonly met?: Stance;
  /** For a carrier whose timetable is known. */
  readonly run?: Run;
  readonly ties: readonly { readonly with: string; readonly kind: string }[];
  /** Whether the party knows of their killing, or has only heard tell of it. */
  readonly death?: "known" | "rumoured";
  readonly isUnread: boolean;
}

function personEntry(game: Game, person: Person, kept: Acquaintance, notes: readonly Known[]): PersonEntry {
  const { id } = person;
  const withRole = (role: FactRole) => notes.filter(({ fact }) => defOf(game, fact).role === role);
  const [work] = [...withRole("work"), ...withRole("carrier")].map(({ fact }) => fact);
  const killings = notes.filter((note) => slainIn(game, note) === id);
  // Nobody is known by their looks alone without having been seen.
  const isFamiliar = kept.seen || kept.met || isOldAcquaintance(game, person) || !isNamed(game, id) ||
    notes.some(({ belief }) => belief.how === "background");
  const { icon, colour } = entry(game.content.species, person.species);
  const title = isFamiliar ? titleOf(game, person) : work?.thing && capitalised(work.thing);
  const name = knownAs(game, person);
  return {
    id,
    name,
    town: game.census.towns.get(kept.met ? person.town : work?.town ?? kept.town)?.name ?? "",
    look: isFamiliar ? { icon, colour } : undefined,
    title: title === name ? undefined : title,
    workplace: kept.workplace ?? work?.place,
    seen: kept.seen,
    met: kept.met,
    ties: withRole("tie").flatMap((note) => {
      const [{ who, whom }, { thing }] = [subjectsOf(game, note), note.fact];
      const other = who === id ? whom : who;
      return other && thing ? { with: other, kind: thing } : [];
    }),
    death: killings.some(({ belief }) => !belief.from) ? "known" : killings.length > 0 ? "rumoured" : undefined,
    isUnread: game.state.journal.unread.includes(id),
  };
}

/** In order of name. */
export function personEntries(game: Game, notes: readonly Known[]): PersonEntry[] {
  const carriers = knownCarriers(game);
  const mentioned = notes.filter(({ belief }) => belief.how !== "invented").flatMap((note) => {
    const { who, whom } = subjectsOf(game, note);
    return [...new Set([who, whom])].map((id) => ({ id, note }));
  });
  const byPerson = Map.groupBy(mentioned, ({ id }) => id);
  return Object.entries(game.state.journal.people).flatMap(([id, kept]) => {
    const person = game.census.person(id);
    if (!person) return [];
    const own = byPerson.get(id)?.map(({ note }) => note) ?? [];
    return {
      ...personEntry(game, person, kept, own),
      run: carriers.includes(person) ? runsOf(game, person)[0] : undefined,
    };
  }).sort((a, b) => compareIds(a.name, b.name) || compareIds(a.id, b.id));
}
