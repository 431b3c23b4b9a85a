/** The sixth phase: that what the story asks of anyone's knowledge can come about. */
import type { Content } from "../../../core/play/content.ts";
import { subjectsOfThought } from "../../../core/play/senses/content.ts";
import { certaintiesOf } from "../../../core/society/people/authored.ts";
import { suits } from "../../../core/society/people/person.ts";
import { entryOf, type Loading, within } from "../loading.ts";
import { partsOf, type Scripts } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

/** Leaves out being told by the party, which has no need of a line that tells it back. With no `who`, it is anyone. */
type MayKnow = (who: string | undefined, fact: string) => boolean;

function traceKnowledge(content: Content, { outcomes }: Scripts): MayKnow {
  const people = [...content.people.values()];
  const known = new Map(people.map((def) => [def.id, new Set(Object.keys(certaintiesOf(def)))]));
  const inPlainView = new Set([...content.clues.values()].flatMap(({ how, fact }) => how === "saw" ? [fact] : []));
  const passedOn = new Set<string>();
  const mayKnow: MayKnow = (who, id) => {
    const fact = content.facts.get(id)!;
    if (inPlainView.has(id) || passedOn.has(id) && fact.gossip_days > 0) return true;
    const def = content.people.get(who ?? "");
    if (!def) return fact.known_by > 0 || [...known.values()].some((facts) => facts.has(id));
    return known.get(def.id)!.has(id) || fact.known_by > 0 && (fact.town ?? def.town) === def.town &&
        suits(fact, def.trade, content.species.get(def.species)!.clade_id);
  };
  const errands = outcomes.flatMap(({ value }) => value.type === "tell" ? [value] : []);
  // Each round carries a fact one errand further.
  for (let isSpreading = true; isSpreading;) {
    const run = errands.findIndex(({ who, fact }) => who === "party" || mayKnow(who, fact));
    isSpreading = run >= 0;
    for (const { whom, fact } of isSpreading ? errands.splice(run, 1) : []) {
      passedOn.add(fact);
      for (const facts of known.has(whom) ? [known.get(whom)!] : known.values()) facts.add(fact);
    }
  }
  return mayKnow;
}

function checkLines({ content, fault }: Loading, mayKnow: MayKnow): void {
  for (const def of content.dialogue.values()) {
    const speaker = content.people.get(def.speaker ?? "");
    def.grants.forEach((fact, index) => {
      // A liar makes it up.
      if (def.lie || mayKnow(def.speaker, fact)) return;
      const who = speaker ? `${speaker.name} can never` : "Nobody can ever";
      fault(entryOf("dialogue", def, "grants", index), `${who} know "${fact}", so this would never be said.`);
    });
    if (def.lie && speaker?.pattern.type === "mirror") {
      fault(entryOf("dialogue", def, "lie"), `${speaker.name} is a Mirror, and does not lie.`);
    }
  }
}

function checkParts({ content, fault }: Loading, isLearnable: (fact: string) => boolean): void {
  const lost = (fact: string, result: string) => `The party can never learn "${fact}", so ${result}.`;
  for (const { value: part, where } of [...content.people.values()].flatMap(partsOf)) {
    if (part.type === "ghost" && !isLearnable(part.channel)) {
      fault(within(where, "channel"), lost(part.channel, "this hold would never break"));
    }
    const [field, facts, result] = part.type === "friend"
      ? ["contradictions", part.contradictions, "it could never move this arc"]
      : ["needs", part.type === "threshold" ? part.needs : [], "this gate would never open"];
    facts.forEach((fact, index) => isLearnable(fact) || fault(within(where, field, index), lost(fact, result)));
  }
}

function checkThoughts({ content, fault }: Loading): void {
  const subjects = subjectsOfThought(content);
  for (const def of content.monologue.values()) {
    const { about, trigger } = def;
    if (about === undefined || subjects[trigger].includes(about)) continue;
    const message = `"${trigger}" is never about "${about}", so this would never be thought.`;
    fault(entryOf("monologue", def, "about"), message + didYouMean(about, subjects[trigger]));
  }
}

export function verify(loading: Loading, scripts: Scripts): void {
  const { content, fault } = loading;
  const mayKnow = traceKnowledge(content, scripts);
  checkLines(loading, mayKnow);
  checkThoughts(loading);
  const offered = new Set([
    ...[...content.clues.values()].map(({ fact }) => fact),
    ...[...content.dialogue.values()].flatMap(({ lie, grants }) => lie ? grants : []),
  ]);
  const isLearnable = (id: string) => offered.has(id) || !!content.facts.get(id)!.role || mayKnow(undefined, id);
  checkParts(loading, isLearnable);
  const flags = new Set(scripts.outcomes.flatMap(({ value }) => value.type === "flag" ? [value.flag] : []));
  for (const { value, where } of scripts.predicates) {
    if (value.test !== "flag" || flags.has(value.flag)) continue;
    fault(
      within(where, "flag"),
      `No outcome sets the flag "${value.flag}".${didYouMean(value.flag, flags)}`,
      "warning",
    );
  }
  for (const { value, where } of scripts.outcomes) {
    const teller = value.type === "tell" && content.people.get(value.who);
    // Anyone may have it from the party, if the party can have it.
    if (!teller || isLearnable(value.fact)) continue;
    fault(within(where, "fact"), `${teller.name} can never know "${value.fact}", so could never tell it.`);
  }
}
