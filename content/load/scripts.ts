/** Every list of stages, predicate and outcome in the content, with where it is written. */
import type { Content } from "../../core/play/content.ts";
import type { Outcome } from "../../core/society/outcome.ts";
import type { PersonDef } from "../../core/society/people/authored.ts";
import type { MotivationDef, PatternDef } from "../../core/society/people/parts.ts";
import type { SocialPredicate } from "../../core/society/predicate.ts";
import type { Stage } from "../../core/society/story.ts";
import { entryOf, type Where, within } from "./loading.ts";

export interface Written<T> {
  readonly value: T;
  readonly where: Where;
}

export interface Scripts {
  readonly plots: readonly Written<readonly Stage[]>[];
  /** The parts of a joined predicate are listed too. */
  readonly predicates: readonly Written<SocialPredicate>[];
  readonly outcomes: readonly Written<Outcome>[];
}

/** Someone's pattern and motivation, and those that are dormant in them. */
export function partsOf(def: PersonDef): Written<PatternDef | MotivationDef>[] {
  const dormant = def.pattern.type === "nobody" ? def.pattern.dormant : undefined;
  return (["pattern", "motivation"] as const).flatMap((field) => [
    { value: def[field], where: entryOf("people", def, field) },
    ...dormant ? [{ value: dormant[field], where: entryOf("people", def, "pattern", "dormant", field) }] : [],
  ]);
}

export function scriptsOf(content: Content): Scripts {
  const plots: Written<readonly Stage[]>[] = [];
  const predicates: Written<SocialPredicate>[] = [];
  const outcomes: Written<Outcome>[] = [];
  function ask(value: SocialPredicate | undefined, where: Where): void {
    if (!value) return;
    predicates.push({ value, where });
    if (value.test === "not") ask(value.of, within(where, "of"));
    else if (value.test === "all" || value.test === "any") {
      value.of.forEach((part, index) => ask(part, within(where, "of", index)));
    }
  }
  function askEach(list: readonly { readonly when?: SocialPredicate }[], where: Where): void {
    list.forEach(({ when }, index) => when && ask(when, within(where, index, "when")));
  }
  function cause(list: readonly Outcome[], where: Where): void {
    list.forEach((value, index) => outcomes.push({ value, where: within(where, "outcomes", index) }));
  }
  function plot(value: readonly Stage[], where: Where): void {
    plots.push({ value, where });
    value.forEach((stage, index) => {
      for (const field of ["when", "unless"] as const) ask(stage[field], within(where, index, field));
      cause(stage.outcomes, within(where, index));
    });
  }
  for (const kind of ["dialogue", "monologue", "clues", "off_limits", "quests", "remarks", "banter"] as const) {
    for (const def of content[kind].values()) ask(def.when, entryOf(kind, def, "when"));
  }
  for (const def of content.dialogue.values()) cause(def.outcomes, entryOf("dialogue", def));
  for (const def of content.companions.values()) {
    def.milestones.forEach(({ outcomes }, index) => cause(outcomes, entryOf("companions", def, "milestones", index)));
  }
  for (const kind of ["lessons", "laid_trails", "good_turns", "achievements", "trap_aids"] as const) {
    for (const def of content[kind].values()) ask(def.when, entryOf(kind, def, "when"));
  }
  for (const def of content.lessons.values()) {
    for (const list of ["card", "hints"] as const) {
      def[list].forEach(({ when }, nth) => ask(when, entryOf("lessons", def, list, nth, "when")));
    }
    cause(def.outcomes, entryOf("lessons", def));
  }
  for (const def of content.triangles.values()) plot(def.stages, entryOf("triangles", def, "stages"));
  for (const def of content.quests.values()) {
    def.stages.forEach(({ outcomes, objectives, branches, meeting, scene }, index) => {
      const where = entryOf("quests", def, "stages", index);
      cause(outcomes, where);
      askEach(objectives, within(where, "objectives"));
      objectives.forEach(({ leads }, nth) => askEach(leads, within(where, "objectives", nth, "leads")));
      askEach(branches, within(where, "branches"));
      askEach(meeting?.choices ?? [], within(where, "meeting", "choices"));
      if (!scene) return;
      for (const field of ["text", "more", "choices"] as const) askEach(scene[field], within(where, "scene", field));
      scene.choices.forEach(({ result, outcomes }, nth) => {
        askEach(result, within(where, "scene", "choices", nth, "result"));
        cause(outcomes, within(where, "scene", "choices", nth));
      });
    });
  }
  for (const def of content.epilogues.values()) {
    askEach(def.variants, entryOf("epilogues", def, "variants"));
    def.variants.forEach(({ outcomes }, nth) => cause(outcomes, entryOf("epilogues", def, "variants", nth)));
  }
  for (const def of content.papers.values()) askEach(def.spots, entryOf("papers", def, "spots"));
  for (const def of content.contraband.values()) askEach(def.stashes, entryOf("contraband", def, "stashes"));
  for (const def of content.travel_events.values()) {
    ask(def.when, entryOf("travel_events", def, "when"));
    def.choices.forEach(({ needs, cost, trial, result }, index) => {
      const where = entryOf("travel_events", def, "choices", index);
      ask(needs?.when, within(where, "needs", "when"));
      cost.forEach((value, nth) => outcomes.push({ value, where: within(where, "cost", nth) }));
      cause(trial?.failure.outcomes ?? [], within(where, "trial", "failure"));
      cause(result.outcomes, within(where, "result"));
    });
  }
  for (const def of content.endings.values()) askEach(def.text, entryOf("endings", def, "text"));
  for (const { value: part, where } of [...content.people.values()].flatMap(partsOf)) {
    if (part.type === "catalyst") {
      ask(part.arrives, within(where, "arrives"));
      plot(part.chain, within(where, "chain"));
    } else if (part.type === "system") plot(part.procedures, within(where, "procedures"));
    else if (part.type === "handler") plot(part.directives, within(where, "directives"));
    else if (part.type === "turncoat") ask(part.flips, within(where, "flips"));
    else if (part.type === "operator") cause(part.goal.outcomes, within(where, "goal"));
  }
  return { plots, predicates, outcomes };
}
