/** When a line can be said, and a thought be had. */
import type { DialogueDef, Situation } from "../../../core/society/dialogue/definitions.ts";
import { firstImpressionOf, type PersonDef } from "../../../core/society/people/authored.ts";
import { suits } from "../../../core/society/people/person.ts";
import { sharedSlotsIn } from "../../../core/society/roles.ts";
import { entryOf } from "../loading.ts";
import { audience } from "./people.ts";
import { all, any, type Need, NOTHING } from "./rules.ts";
import { asking, cause, claim, knowing, meeting, roleIn, type Setting } from "./script.ts";
import { ANYONE, FORTUNE, partyKnows, STATES, THE_PARTY } from "./states.ts";

const OVERHEARD: readonly Situation[] = ["gossip", "gossip_reply", "small_talk", "small_reply"];
/** A Threshold says these though they will not talk. */
const UNBIDDEN: readonly Situation[] = [...OVERHEARD, "hail", "refuse"];
/** In these, the fact that a line is `about` is one that the speaker has, or one that the party puts to them. */
const TOLD: readonly Situation[] = ["tell_seen", "tell_heard", "tell_known"];
const PUT: readonly Situation[] = ["admit", "deny", "believe", "doubt", "knew_it"];

/** Anyone can be made hostile, and a Turncoat comes to count the party as their own. */
function onFooting({ content }: Setting, { access }: DialogueDef, speaker: PersonDef): Need {
  if (access.length === 0 || access.includes("hostile")) return NOTHING;
  const origins = [...content.origins.keys()].filter((origin) => {
    const footing = firstImpressionOf(speaker, origin).access;
    return footing === undefined || access.includes(footing);
  });
  const ways = [...origins.map(STATES.origin), ...access.includes("insider") ? [STATES.flipped(speaker.id)] : []];
  return ways.length > 0 ? any(...ways) : `${speaker.id} to give the party that access`;
}

function bySpeaker(setting: Setting, def: DialogueDef, speaker: PersonDef): Need {
  const isSuited = suits(def, speaker.trade, setting.content.species.get(speaker.species)!.clade_id) &&
    (def.tempers.length === 0 || def.tempers.some((temper) => speaker.personality.includes(temper)));
  if (!isSuited) return `${speaker.id} to have another trade, clade or temper`;
  if (OVERHEARD.includes(def.situation)) return meeting(speaker.id);
  const heard = UNBIDDEN.includes(def.situation) ? meeting(speaker.id) : audience(setting, speaker);
  return all(heard, onFooting(setting, def, speaker));
}

function onSubject(setting: Setting, { about, situation, speaker = ANYONE }: DialogueDef): Need {
  if (about === undefined || !setting.content.facts.has(about)) return NOTHING;
  if (PUT.includes(situation)) return knowing(setting, THE_PARTY, about);
  return TOLD.includes(situation) ? knowing(setting, speaker, about) : NOTHING;
}

/** A group that names a quest's role is not spoken until the quest has begun. */
function withRoles(setting: Setting, { prompt = "", lines }: DialogueDef): Need {
  const text = prompt + lines.join();
  if (!text.includes("{")) return NOTHING;
  return all(
    ...sharedSlotsIn(text).flatMap(({ name }) => roleIn(setting, name) ?? []).map(({ quest }) => STATES.begun(quest)),
  );
}

function isAlwaysSaid({ when, once, trust, grants, access, moods, tempers, trades, clades }: DialogueDef): boolean {
  return !when && !once && trust === "surface" &&
    [grants, access, moods, tempers, trades, clades].every(({ length }) => length === 0);
}

function spokenBy({ content, rules, claims }: Setting, speaker?: string): Setting {
  return { content, rules, claims, speaker };
}

export function addDialogue(base: Setting): void {
  /** By speaker and prompt, a topic group that answers whenever those before it do not. */
  const lastWords = new Map<string, string>();
  for (const def of base.content.dialogue.values()) {
    const { id, situation, speaker, about, when, grants, outcomes, lie } = def;
    if (!speaker && !about && !when && situation !== "topic" && grants.length + outcomes.length === 0) continue;
    const setting = spokenBy(base, speaker);
    const where = entryOf("dialogue", def);
    const person = base.content.people.get(speaker ?? "");
    const topic = situation === "topic" ? `${speaker} ${def.prompt}` : undefined;
    const earlier = topic && lastWords.get(topic);
    if (topic && !earlier && isAlwaysSaid(def)) lastWords.set(topic, id);
    const needs = all(
      earlier ? `"${earlier}", which has the same prompt, to give way` : NOTHING,
      person ? bySpeaker(setting, def, person) : FORTUNE,
      // A liar makes it up.
      lie || grants.length === 0 ? NOTHING : all(...grants.map((fact) => knowing(setting, speaker ?? ANYONE, fact))),
      asking(setting, when),
      onSubject(setting, def),
      withRoles(setting, def),
    );
    const route = OVERHEARD.includes(situation) ? "overhearing" : "talk";
    claim(setting, needs, where, "This would never be said");
    if (grants.length > 0) setting.rules.push({ needs, gives: grants.map(partyKnows), route });
    cause(setting, needs, outcomes, where, route);
  }
}

export function addMonologue(base: Setting): void {
  const { content } = base;
  for (const def of content.monologue.values()) {
    const { origin, trigger, about = "", when } = def;
    const speaker = content.people.has(about) ? about : undefined;
    const isOfFact = trigger === "discover_evidence" && content.facts.has(about);
    const subject = isOfFact ? knowing(base, THE_PARTY, about) : speaker ? meeting(speaker) : NOTHING;
    const needs = all(STATES.origin(origin), subject, asking(spokenBy(base, speaker), when));
    claim(base, needs, entryOf("monologue", def), "This would never be thought");
  }
}
