/** What two people say to each other. It is worked out only when the party is there to hear it. */
import { below, mix, pickWeighted } from "../../math/hash.ts";
import { entry, type Table } from "../../math/table.ts";
import { chooseLine, type Cue, fittingGroups, type Line, lineFrom } from "../../society/dialogue/choose.ts";
import type { DialogueDef, Situation } from "../../society/dialogue/definitions.ts";
import { backgroundOf } from "../../society/knowledge/background.ts";
import { beliefOf } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { type Fact, factOf, type FactRole } from "../../society/knowledge/fact.ts";
import type { Chat } from "../../society/knowledge/gossip.ts";
import { isAtLeast, trustBetween } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { isOwnerInEarshot } from "../talk/disclosure.ts";
import { occasionOf } from "../townsfolk/occasions.ts";

/** How many chats with no news turn to something that the speaker has always known. */
const REMINISCING_PERCENT = 65;
/** How likely each kind of thing is to come up. */
const INTEREST: Partial<Record<FactRole | "lore", number>> = { secret: 12, site: 8, lore: 4, town: 2, carrier: 1 };
/** The salts of the choices made from a chat's key. The meeting itself has used the first few. */
export const SALTS = { reminiscing: 100, subject: 101, tongue: 102, fragments: 103 };

/** A line that one of the two would speak. */
export interface Remark {
  readonly cue: Cue;
  readonly line: Line;
  /** What fills its `fact` slot. */
  readonly fact?: Fact;
}

function cueOf(game: Game, { speaker, listener, trust }: Chat, situation: Situation, about?: string): Cue {
  return { ...occasionOf(game, speaker, listener), speaker, situation, access: "public", trust, about };
}

function turnedRound(chat: Chat): Chat {
  const { speaker: listener, listener: speaker } = chat;
  return {
    ...chat,
    speaker,
    listener,
    trust: trustBetween(speaker, listener),
  };
}

/** Something from the speaker's background that the listener may be trusted with, and that is about neither. */
export function reminiscence(game: Game, { speaker, listener, trust, key }: Chat): Fact | undefined {
  if (below(mix(key, SALTS.reminiscing), 100) >= REMINISCING_PERCENT) return undefined;
  const facts = [...backgroundOf(game, speaker).values()].map(({ fact }) => fact);
  return pickWeighted(mix(key, SALTS.subject), facts, (fact) => {
    const { role, known_by, secrecy } = defOf(game, fact);
    // What only a story's cast knows comes out in the scenes written for it.
    const isFit = (role !== undefined || known_by > 0) && isAtLeast(trust, secrecy) &&
      fact.who !== speaker.id && fact.who !== listener.id && !beliefOf(game, speaker.id, fact)?.hush;
    return isFit ? INTEREST[role ?? "lore"] ?? 0 : 0;
  });
}

/** The one fact that an authored group of lines is on, if it has one. */
function subjectOf({ content }: Game, { about, grants }: DialogueDef): Fact | undefined {
  const def = content.facts.get(about ?? grants[0] ?? "");
  return def && !def.role ? factOf(def) : undefined;
}

const scenesBySpeaker = new WeakMap<Table<DialogueDef>, Map<string | undefined, DialogueDef[]>>();

function scenesOf({ content: { dialogue } }: Game, speaker: string): readonly DialogueDef[] {
  if (!scenesBySpeaker.has(dialogue)) {
    const scenes = [...dialogue.values()].filter(({ situation, when, grants }) =>
      (situation === "small_talk" || situation === "gossip") && (when || grants.length > 0)
    );
    scenesBySpeaker.set(dialogue, Map.groupBy(scenes, (def) => def.speaker));
  }
  return scenesBySpeaker.get(dialogue)!.get(speaker) ?? [];
}

function ownScene(game: Game, chat: Chat): Remark | undefined {
  const { speaker } = chat;
  const written = scenesOf(game, speaker.id);
  if (written.length === 0) return undefined;
  const cueFor = ({ situation, about }: DialogueDef) => cueOf(game, chat, situation, about);
  const isNews = ({ grants }: DialogueDef) =>
    grants.some((id) => !beliefOf(game, PARTY, factOf(entry(game.content.facts, id))));
  const isUnheard = ({ id, lines }: DialogueDef) =>
    lines.some((_, index) => !game.state.society.said.includes(`${id}/${index}`));
  function canBeSpoken(def: DialogueDef): boolean {
    if (def.situation !== "gossip") return true;
    const subject = subjectOf(game, def);
    return subject !== undefined &&
      (def.lie && def.grants.includes(subject.id) || !!beliefOf(game, speaker.id, subject));
  }
  const scenes = written.filter((def) =>
    canBeSpoken(def) &&
    fittingGroups(cueFor(def), speaker.id, def.about).includes(def)
  );
  const line = lineFrom(game, speaker, scenes.filter(scenes.some(isNews) ? isNews : isUnheard));
  return line && { cue: cueFor(line.def), line, fact: subjectOf(game, line.def) };
}

/** The opening of a scene written for these two, whichever of them has it, unless the party has had all that it holds. */
export function sceneBetween(game: Game, chat: Chat): Remark | undefined {
  return ownScene(game, chat) ?? ownScene(game, turnedRound(chat));
}

/** The news that passed, or else an old story, or else nothing much. No secret is said aloud before its owner. */
export function openingOf(game: Game, chat: Chat): Remark | undefined {
  const subject = chat.fact ?? reminiscence(game, chat);
  const fact = subject && !isOwnerInEarshot(game, subject, chat.speaker) ? subject : undefined;
  const cue = cueOf(game, chat, fact ? "gossip" : "small_talk", fact?.kind);
  const line = chooseLine(cue);
  return line && { cue, line, fact };
}

export function replyTo(game: Game, chat: Chat, { cue: opening, line: { def }, fact }: Remark): Remark | undefined {
  const back = opening.speaker === chat.speaker ? turnedRound(chat) : chat;
  const situation = def.situation === "gossip" ? "gossip_reply" : "small_reply";
  const cue = cueOf(game, back, situation, def.about ?? fact?.kind);
  const line = chooseLine(cue);
  return line && { cue, line };
}

/** The news that someone who made out every word has been told, besides what the line grants. */
export function factSpoken({ line: { def, text }, fact }: Remark): Fact | undefined {
  const isSpoken = fact && def.situation === "gossip" && (text.includes("{fact}") || def.about === fact.kind);
  return isSpoken ? fact : undefined;
}
