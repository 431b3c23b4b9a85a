/** What people know and will tell, and where their parts and triangles can take them. */
import { certaintiesOf } from "../../../core/society/knowledge/authored.ts";
import type { PersonDef } from "../../../core/society/people/authored.ts";
import type { PatternDef } from "../../../core/society/people/parts.ts";
import type { Stage } from "../../../core/society/story.ts";
import { entryOf, type Where, within } from "../loading.ts";
import { partsOf } from "../scripts.ts";
import { all, any, type Need, NOTHING } from "./rules.ts";
import { asking, cause, claim, knowing, meeting, type Setting } from "./script.ts";
import { ANYONE, FORTUNE, partyKnows, STATES, THE_PARTY } from "./states.ts";

/** In a queue, each stage waits for the one before. */
function addPlot(
  setting: Setting,
  plot: string,
  start: Need,
  stages: readonly Stage[],
  where: Where,
  isQueue = false,
): void {
  stages.forEach(({ id, after, when, outcomes }, index) => {
    const earlier = [after, isQueue ? stages[index - 1]?.id : undefined].flatMap((one) => one ?? []);
    const needs = all(start, ...earlier.map((one) => STATES.passed(plot, one)), asking(setting, when));
    claim(setting, needs, within(where, index), "This stage would never pass", STATES.passed(plot, id));
    cause(setting, needs, outcomes, within(where, index));
  });
}

function claimLearnt(setting: Setting, facts: readonly string[], where: Where, otherwise: string): void {
  facts.forEach((fact, index) => claim(setting, knowing(setting, THE_PARTY, fact), within(where, index), otherwise));
}

function addArc(setting: Setting, who: string, friend: Extract<PatternDef, { type: "friend" }>, where: Where): void {
  const { bonded, doubts, contradictions } = friend;
  const bond = bonded === undefined ? NOTHING : STATES.origin(bonded);
  const anyOf = (facts: readonly string[]) => all(bond, any(...facts.map((fact) => knowing(setting, THE_PARTY, fact))));
  setting.rules.push(
    { needs: bond, gives: [STATES.arc(who, "warmth"), STATES.arc(who, "trust")] },
    { needs: anyOf([...doubts, ...contradictions]), gives: [STATES.arc(who, "doubt")] },
    { needs: anyOf(contradictions), gives: [STATES.arc(who, "conflict")] },
  );
  claimLearnt(setting, contradictions, within(where, "contradictions"), "This would never move the arc");
}

function addParts(setting: Setting, def: PersonDef): void {
  const { id, pattern } = def;
  const active = pattern.type === "ghost" ? FORTUNE : meeting(id);
  if (pattern.type !== "ghost" && pattern.type !== "catalyst") {
    setting.rules.push({ needs: NOTHING, gives: [STATES.present(id)] });
  }
  for (const { value: part, where } of partsOf(def)) {
    const plot = (field: string, stages: readonly Stage[], isQueue: boolean) =>
      addPlot(setting, `${field} of ${id}`, active, stages, within(where, field), isQueue);
    if (part.type === "friend") addArc(setting, id, part, where);
    else if (part.type === "threshold") {
      claimLearnt(setting, part.needs, within(where, "needs"), "This would never open");
    } else if (part.type === "system") plot("procedures", part.procedures, false);
    else if (part.type === "handler") plot("directives", part.directives, true);
    else if (part.type === "operator") cause(setting, active, part.goal.outcomes, within(where, "goal"));
    else if (part.type === "ghost") {
      claim(
        setting,
        knowing(setting, THE_PARTY, part.channel),
        within(where, "channel"),
        "This hold would never break",
      );
    } else if (part.type === "turncoat") {
      const needs = all(active, asking(setting, part.flips));
      claim(setting, needs, within(where, "flips"), "They would never change sides", STATES.flipped(id));
    } else if (part.type === "catalyst") {
      const needs = asking(setting, part.arrives);
      claim(setting, needs, within(where, "arrives"), "They would never arrive", STATES.present(id));
      plot("chain", part.chain, true);
    }
  }
}

/** What it takes for the party to have a word with an authored person. */
export function audience(setting: Setting, { id, pattern }: PersonDef): Need {
  const gate = pattern.type === "threshold" ? pattern.needs : [];
  return all(meeting(id), ...gate.map((fact) => knowing(setting, THE_PARTY, fact)));
}

/** With no line to say it in, nobody gives up a secret that is against them, but for a Friend once it is had out. */
function addKnowledge(setting: Setting, def: PersonDef): void {
  const { id, pattern } = def;
  const heard = audience(setting, def);
  for (const fact of Object.keys(certaintiesOf(def))) {
    const { who, secrecy } = setting.content.facts.get(fact)!;
    setting.rules.push({ needs: NOTHING, gives: [STATES.knows(id, fact), STATES.knows(ANYONE, fact)] });
    if (who === id && secrecy === "secret" && pattern.type !== "friend") continue;
    const needs = who === id && secrecy === "secret" ? all(heard, STATES.arc(id, "conflict")) : heard;
    setting.rules.push({ needs, gives: [partyKnows(fact)], route: "talk" });
  }
}

export function addPeople(setting: Setting): void {
  const { content, rules } = setting;
  const lore = [...content.facts.values()].filter(({ role, known_by }) => !role && known_by > 0);
  rules.push(
    { needs: NOTHING, gives: lore.map(({ id }) => STATES.knows(ANYONE, id)) },
    { needs: FORTUNE, gives: lore.map(({ id }) => partyKnows(id)), route: "talk" },
  );
  for (const def of content.people.values()) {
    addKnowledge(setting, def);
    addParts({ ...setting, speaker: def.id }, def);
  }
  for (const def of content.triangles.values()) {
    const [speaker] = Object.keys(def.members);
    addPlot({ ...setting, speaker }, def.id, NOTHING, def.stages, entryOf("triangles", def, "stages"));
  }
}
