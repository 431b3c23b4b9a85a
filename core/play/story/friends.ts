/** A Friend's arc. It moves by what the party has learnt and by talks, and never goes back. */
import { isHearsay, knowledgeOf, type Known } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { friendOf } from "../../society/people/parts.ts";
import type { Person } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import type { Arc, FriendPhase } from "../../society/story.ts";
import { HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { occasionOf } from "../townsfolk/occasions.ts";

/** Talks closer together than this count as one. */
const TALK_GAP = HOUR;
/** The talks that end warmth, with a hint and without, and those that a doubt held at first hand can last. */
const TALKS = { hinted: 1, unhinted: 3, strained: 3 };

function isAmong(game: Game, person: Person, kinds: readonly string[], fact: Fact): boolean {
  return kinds.includes(fact.kind) && (!defOf(game, fact).role || fact.who === person.id);
}

function arcOf({ state }: Game, { id }: Person): Arc {
  return state.story.arcs[id] ??= { phase: "warmth", talks: 0, talkedAt: 0, discovered: false };
}

function enter(game: Game, person: Person, phase: Exclude<FriendPhase, "warmth">): void {
  Object.assign(arcOf(game, person), { phase, talks: 0 });
  report(game, { type: "arc_moved", who: person.id, phase });
}

/** Brings an arc up to what the party knows. Anyone who is not the hero's Friend has none. */
export function reviewArc(game: Game, person: Person): void {
  const friend = friendOf(occasionOf(game), person);
  if (!friend) return;
  const known = knowledgeOf(game, PARTY);
  const among = (kinds: readonly string[]): Known[] => known.filter(({ fact }) => isAmong(game, person, kinds, fact));
  const against = among(friend.contradictions);
  const arc = arcOf(game, person);
  arc.discovered ||= against.some(({ belief }) => !isHearsay(belief));
  if (arc.phase === "doubt") {
    if (arc.discovered && arc.talks >= TALKS.strained) enter(game, person, "conflict");
  } else if (arc.phase !== "conflict" && against.length + among(friend.doubts).length > 0) enter(game, person, "doubt");
  else if (arc.phase === "warmth" && arc.talks >= TALKS[among(friend.hints).length > 0 ? "hinted" : "unhinted"]) {
    enter(game, person, "trust");
  }
}

export function countTalk(game: Game, person: Person): void {
  if (!friendOf(occasionOf(game), person)) return;
  const arc = arcOf(game, person);
  if (game.state.clock - arc.talkedAt < TALK_GAP) return;
  arc.talks++;
  arc.talkedAt = game.state.clock;
  reviewArc(game, person);
}

/** The party faces a Friend with a fact, or with its doubts in general. */
export function haveItOut(game: Game, person: Person, fact?: Fact): void {
  const friend = friendOf(occasionOf(game), person);
  if (!friend || arcOf(game, person).phase !== "doubt") return;
  if (!fact || isAmong(game, person, friend.contradictions, fact)) enter(game, person, "conflict");
}
