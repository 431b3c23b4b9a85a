/**
 * One analysis of all that can come about in a story. It follows two games for each origin: an ordinary one, and a
 * bleak one in which nobody is alive and every check fails.
 */
import type { Content } from "../../../core/play/content.ts";
import { addClues, addCompanions, addLessons, addPapers, addTravelEvents } from "./findings.ts";
import { addDialogue, addMonologue } from "./lines.ts";
import { addPeople } from "./people.ts";
import { addQuests } from "./quests.ts";
import {
  byState,
  gamesWith,
  leadingTo,
  type Ledger,
  type Reach,
  type Route,
  ROUTES,
  type Rule,
  solve,
} from "./rules.ts";
import type { Setting } from "./script.ts";
import { FORTUNE, partyKnows, STATES } from "./states.ts";

/** A set of games is the bits of one number. Origins beyond so many share their games with earlier ones. */
const MOST_ORIGINS = 15;

/** The bits of one origin's two games. */
export interface Games {
  readonly origin: string;
  readonly ordinary: number;
  readonly bleak: number;
}

export interface Analysis extends Ledger {
  readonly games: readonly Games[];
  /** What holds from the start. */
  readonly given: Reach;
  readonly reach: Reach;
}

/** How a hero of one origin can come by a fact. */
export interface Routes {
  readonly fact: string;
  readonly origin: string;
  readonly isKnownAtStart: boolean;
  readonly kinds: readonly Route[];
  /** Those that need nobody alive and no check. */
  readonly sure: readonly Route[];
}

export function analyse(content: Content): Analysis {
  const setting: Setting = { content, rules: [], claims: [] };
  for (
    const add of [
      addPeople,
      addClues,
      addPapers,
      addTravelEvents,
      addQuests,
      addCompanions,
      addLessons,
      addDialogue,
      addMonologue,
    ]
  ) {
    add(setting);
  }
  const games = [...content.origins.keys()].map((origin, index): Games => {
    const ordinary = 1 << 2 * (index % MOST_ORIGINS);
    return { origin, ordinary, bleak: ordinary << 1 };
  });
  const given = new Map(games.map(({ origin, ordinary, bleak }) => [STATES.origin(origin), ordinary | bleak]));
  given.set(FORTUNE, games.reduce((bits, { ordinary }) => bits | ordinary, 0));
  const { rules, claims } = setting;
  return { rules, claims, games, given, reach: solve(rules, given) };
}

function routesAmong(ways: readonly Rule[], unaided: Reach, games: readonly Games[], fact: string): Routes[] {
  const isOpen = (route: Route | undefined, game: number) =>
    ways.some((way) => way.route === route && (gamesWith(unaided, way.needs) & game) !== 0);
  return games.map(({ origin, ordinary, bleak }) => ({
    fact,
    origin,
    isKnownAtStart: isOpen(undefined, ordinary),
    kinds: ROUTES.filter((route) => isOpen(route, ordinary)),
    sure: ROUTES.filter((route) => isOpen(route, bleak)),
  }));
}

/** By fact. A route that opens only to a party that already has the fact does not count. */
export function routesTo({ rules, games, given, reach }: Analysis, facts: readonly string[]): Map<string, Routes[]> {
  const givers = byState(rules, ({ gives }) => gives);
  // What comes about without any of the facts need not be worked out again for each.
  const floor = solve(rules, given, facts.map(partyKnows));
  const isSettled = (state: string) => floor.get(state) === reach.get(state);
  return new Map(facts.map((fact) => {
    const known = partyKnows(fact);
    const unaided = solve(leadingTo(known, givers, isSettled), floor, [known]);
    return [fact, routesAmong(givers.get(known) ?? [], unaided, games, fact)];
  }));
}
