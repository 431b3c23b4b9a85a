/** How someone's pattern and motivation bear on a talk. Nothing here changes the game. */
import { beliefOf, isHearsay } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { factionOf, friendOf, gaugeOf, ghostsOver, motivationOf, patternOf } from "../../society/people/parts.ts";
import type { Person } from "../../society/people/person.ts";
import { knows } from "../../society/predicate.ts";
import { PARTY } from "../../society/society.ts";
import { reputationWith } from "../../society/standing.ts";
import { FRIEND_PHASES, isActive, phaseOf } from "../../society/story.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import { accessOf, goodwillOf } from "../townsfolk/trust.ts";

export type Candour = "open" | "shut";

/** From this pressure, those whom a Handler manages keep quiet about them. */
const SILENCING_PRESSURE = 50;
/** The reputation with their faction that opens an official's mouth, or shuts it, for each rank of authority. */
const REPUTATION_PER_RANK = 15;
const SCEPTICISM = 5;

/** Why a Threshold will not talk to the party yet. */
export function whyBarred(game: Game, person: Person): string | undefined {
  const pattern = patternOf(game, person);
  if (pattern.type !== "threshold") return undefined;
  return pattern.needs.every((fact) => knows(game, PARTY, fact)) ? undefined : pattern.reason;
}

/** Whether a fact is about a person, or about an official of a faction. */
function concerns(game: Game, { who, whom }: Fact, side: string): boolean {
  return [who, whom].some((id) => {
    const person = id === undefined ? undefined : game.census.person(id);
    const pattern = person && patternOf(game, person);
    return id === side || pattern?.type === "system" && pattern.faction === side;
  });
}

function isLeantOn(game: Game, person: Person, { who, whom }: Fact): boolean {
  return [who, whom].flatMap((id) => id && game.census.person(id) || []).some((other) => {
    const motivation = motivationOf(game, other);
    return motivation.type === "handler" && motivation.manages.includes(person.id) && isActive(game, other) &&
      (gaugeOf(game, other, "pressure") ?? 0) >= SILENCING_PRESSURE;
  });
}

function isHaunted(game: Game, person: Person, fact: Fact): boolean {
  return ghostsOver(game, person.id).some(({ id, channel }) =>
    concerns(game, fact, id) && !knows(game, PARTY, channel)
  );
}

function byMotivation(game: Game, person: Person, fact: Fact): Candour | undefined {
  const motivation = motivationOf(game, person);
  switch (motivation.type) {
    case "witness": {
      const belief = fact.time === undefined ? undefined : beliefOf(game, person.id, fact);
      if (!motivation.facts.includes(fact.kind) && (!belief || isHearsay(belief))) return undefined;
      const fear = gaugeOf(game, person, "fear") ?? 0;
      return motivation.willingness + goodwillOf(game, person) > fear ? "open" : "shut";
    }
    case "turncoat":
      if (game.state.story.flipped.includes(person.id)) return fact.who === person.id ? undefined : "open";
      return defOf(game, fact).secrecy !== "surface" && concerns(game, fact, motivation.allegiance)
        ? "shut"
        : undefined;
    case "skeptic":
      return concerns(game, fact, motivation.target) ? "open" : undefined;
    default:
      return undefined;
  }
}

function byPattern(game: Game, person: Person, fact: Fact): Candour | undefined {
  const pattern = patternOf(game, person);
  const { secrecy } = defOf(game, fact);
  if (pattern.type === "mirror") return "open";
  if (pattern.type === "friend" && pattern.contradictions.includes(fact.kind) && fact.who === person.id) {
    return friendOf(occasionOf(game), person) && (phaseOf(game, person.id) === "conflict" ? "open" : "shut");
  }
  if (pattern.type !== "system" || secrecy === "secret" || fact.who === person.id) return undefined;
  const reputation = reputationWith(game, pattern.faction);
  if (reputation <= -REPUTATION_PER_RANK) return "shut";
  const outranks = accessOf(game, person) === "authority" && pattern.faction === factionOf(game, person);
  return outranks || reputation >= REPUTATION_PER_RANK * pattern.authority ? "open" : undefined;
}

/** Whether someone tells a fact whatever its secrecy, or withholds it whatever their trust. Mostly it is neither. */
export function candour(game: Game, person: Person, fact: Fact): Candour | undefined {
  const isFree = game.state.story.flipped.includes(person.id) || person.pattern === "mirror";
  if (!isFree && (isHaunted(game, person, fact) || isLeantOn(game, person, fact))) return "shut";
  return byMotivation(game, person, fact) ?? byPattern(game, person, fact);
}

/** How many of a Friend's tells the party has learnt to see, whatever their stress. */
export function tellStage(game: Game, person: Person): number {
  return FRIEND_PHASES.indexOf(phaseOf(game, person.id));
}

/** What is added to the DC of getting someone to believe a fact. */
export function scepticism(game: Game, person: Person, fact: Fact): number {
  const motivation = motivationOf(game, person);
  if (motivation.type !== "skeptic") return 0;
  return concerns(game, fact, motivation.target) ? -SCEPTICISM : SCEPTICISM;
}
