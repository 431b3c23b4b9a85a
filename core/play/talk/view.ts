/** What the party sees of the people beside it, and of the talk in hand. */
import { entry } from "../../math/table.ts";
import type { Look } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { knownAs, titleOf } from "../../society/people/acquaintance.ts";
import { type Mood, moodOf } from "../../society/people/minds.ts";
import type { Trust } from "../../society/people/person.ts";
import type { Game } from "../game.ts";
import { trustOf } from "../townsfolk/trust.ts";
import { openTopics, ranked } from "./agenda.ts";
import { type Attempt, type CheckView, checkView } from "./attempts.ts";
import { type Looks, looksOf, tellsOf } from "./looks.ts";
import { neighbours, whyNotTalk, withinReach } from "./nearby.ts";
import type { Ending, Remark } from "./state.ts";
import { HEADINGS, type Sitting, sittingOf, type Topic, type TopicKind } from "./topic.ts";

/** Something to do about a person. With `refused` it is greyed. */
export interface PersonOption {
  readonly label: "Talk" | "Examine";
  readonly command: { readonly type: "talk" | "examine"; readonly person: string };
  readonly refused?: string;
}

export interface NearbyView {
  readonly id: string;
  /** Their name if the party knows it, and otherwise the title. */
  readonly name: string;
  readonly title: string;
  readonly options: readonly PersonOption[];
}

/** Raise it with `{ type: "say", topic: id }`. With `refused` it is greyed. */
export interface TopicView {
  readonly id: string;
  readonly kind: TopicKind;
  readonly prompt: string;
  /** Whether it has never been raised with this person. */
  readonly isNew: boolean;
  /** The deed that it is one of several things to say about. Those with one subject come together. */
  readonly subject?: string;
  /** Whether it belongs to their own story, and could not be put to just anyone. */
  readonly isStory: boolean;
  /** What the party has to go on, in the journal's words. */
  readonly evidence?: string;
  readonly check?: CheckView;
  /** In fangs, if they accept. */
  readonly cost?: number;
  readonly refused?: string;
}

export interface ConversationView {
  readonly person: string;
  readonly name: string;
  readonly title: string;
  readonly look: Look;
  readonly mood: Mood;
  readonly trust: Trust;
  /** Those that their stress has brought out. */
  readonly tells: readonly string[];
  /** Oldest first. */
  readonly transcript: readonly Remark[];
  /** Five at most. One that stays on show keeps its place. */
  readonly topics: readonly TopicView[];
  /** How many of those belong to their own story, and have never been raised. */
  readonly unasked: number;
  /** Once it has ended there are no topics, and `end_talk` puts it away. */
  readonly ended?: Ending;
}

export interface TalkView {
  /** Those within reach, nearest first. It is empty in a fight. */
  readonly nearby: readonly NearbyView[];
  readonly conversation?: ConversationView;
}

export interface TopicGroup {
  readonly heading: string;
  readonly topics: readonly TopicView[];
}

const STORY: readonly TopicKind[] = ["authored", "life"];

/** Hundreds of topics may share a few checks, so each is worked out once. */
function topicViews(sitting: Sitting, topics: readonly Topic[]): TopicView[] {
  const checks = new Map<string, CheckView>();
  function checkOf(attempt: Attempt): CheckView {
    const key = JSON.stringify(attempt);
    return checks.get(key) ?? checks.set(key, checkView(sitting, attempt)).get(key)!;
  }
  const raised = new Set(sitting.past.raised);
  return topics.map(({ id, kind, prompt, subject, evidence, attempt, cost, refused }) => {
    const [isNew, isStory] = [!raised.has(id), STORY.includes(kind)];
    return { id, kind, prompt, isNew, isStory, subject, evidence, check: attempt && checkOf(attempt), cost, refused };
  });
}

function conversationView(sitting: Sitting): ConversationView {
  const { game, person, talk, past } = sitting;
  const { icon, colour } = entry(game.content.species, person.species);
  const open = openTopics(sitting);
  const shown = ranked(sitting, open);
  return {
    person: person.id,
    name: knownAs(game, person),
    title: titleOf(game, person),
    look: { icon, colour },
    mood: moodOf(game, person),
    trust: trustOf(game, person),
    tells: tellsOf(game, person),
    transcript: [...talk.transcript],
    topics: topicViews(sitting, shown),
    unasked:
      open.filter((one) => STORY.includes(one.kind) && !shown.includes(one) && !past.raised.includes(one.id)).length,
    ended: talk.ended ?? undefined,
  };
}

export function talkView(game: Game, seen: readonly Creature[]): TalkView {
  if (game.state.fight) return { nearby: [] };
  const sitting = sittingOf(game);
  const nearby = withinReach(game, seen).map((neighbour): NearbyView => {
    const { person, person: { id } } = neighbour;
    const options: PersonOption[] = [
      { label: "Talk", command: { type: "talk", person: id }, ...whyNotTalk(game, neighbour) },
      { label: "Examine", command: { type: "examine", person: id } },
    ];
    return { id, name: knownAs(game, person), title: titleOf(game, person), options };
  });
  return { nearby, conversation: sitting && conversationView(sitting) };
}

/** "Ask about": all that can be said in the talk in hand, under headings. No group is empty. */
export function observeTopics(game: Game): TopicGroup[] {
  const sitting = sittingOf(game);
  if (!sitting) return [];
  const groups = Map.groupBy(topicViews(sitting, openTopics(sitting)), ({ kind }) => HEADINGS[kind]);
  return [...new Set(Object.values(HEADINGS))].flatMap((heading) => {
    const topics = groups.get(heading);
    return topics ? [{ heading, topics }] : [];
  });
}

/** What Examine shows of someone who is within reach. */
export function observeLooks(game: Game, id: string): Looks | undefined {
  const found = neighbours(game).find(({ person }) => person.id === id);
  return found && looksOf(game, found.person, found.body);
}
