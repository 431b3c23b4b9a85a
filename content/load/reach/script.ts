/** What a predicate needs, and what an outcome gives. */
import type { Content } from "../../../core/play/content.ts";
import { roleOrigin } from "../../../core/play/quests/content.ts";
import type { Way } from "../../../core/society/knowledge/fact.ts";
import type { Outcome } from "../../../core/society/outcome.ts";
import { suits } from "../../../core/society/people/person.ts";
import type { SocialPredicate } from "../../../core/society/predicate.ts";
import { ROLE_MARK } from "../../../core/society/roles.ts";
import { type Where, within } from "../loading.ts";
import { all, any, type Ledger, type Need, NOTHING, type Route, type Rule } from "./rules.ts";
import { ANYONE, FORTUNE, partyKnows, STATES, THE_PARTY } from "./states.ts";

/** Where a script is written. */
export interface Setting extends Ledger {
  readonly content: Content;
  /** The authored person whom `speaker` stands for. */
  readonly speaker?: string;
  /** The quest whose roles it may name. */
  readonly quest?: string;
}

const SHADOWED = "an earlier variant to fail while it holds";

export const ROUTE_BY_WAY: Readonly<Partial<Record<Way, Route>>> = {
  saw: "sight",
  smelled: "scent",
  examined: "examining",
};

/** The quest that fills a role such as `clerk` or `trail.clerk`, and how. */
export function roleIn({ content, quest = "" }: Setting, name: string): ReturnType<typeof roleOrigin> {
  const [role = "", owner = quest] = name.split(".").reverse();
  return roleOrigin(content.quests, owner, role);
}

function personIn(setting: Setting, who: string): string {
  if (who === "party") return THE_PARTY;
  const role = who.startsWith(ROLE_MARK) ? roleIn(setting, who.slice(ROLE_MARK.length))?.def : undefined;
  const id = role?.is === "person" ? role.id : who === "speaker" ? setting.speaker : who;
  return id !== undefined && setting.content.people.has(id) ? id : ANYONE;
}

/** Leaves out being told by the party, which has no need of a line that tells it back. */
export function knowing({ content }: Setting, who: string, fact: string): Need {
  const [def, person] = [content.facts.get(fact), content.people.get(who)];
  const isTheirLore = def && person && def.known_by > 0 && (def.town ?? person.town) === person.town &&
    suits(def, person.trade, content.species.get(person.species)!.clade_id);
  return def?.role || isTheirLore ? NOTHING : STATES.knows(who, fact);
}

/** What comes of a fact's getting about. */
export function knownToAll({ content }: Setting, fact: string): string[] {
  return [ANYONE, ...content.people.keys()].map((who) => STATES.knows(who, fact));
}

/** A paper that is carried can be had from a pocket or a body. */
export function seizing({ content }: Setting, paper: string): Need {
  return any(...content.papers.get(paper)!.carried_by.map(meeting));
}

export function holding(setting: Setting, paper: string): Need {
  return any(STATES.paper(paper), seizing(setting, paper));
}

function knowingOrTold(setting: Setting, who: string, fact: string): Need {
  return any(knowing(setting, who, fact), partyKnows(fact));
}

export function meeting(who: string): Need {
  return who === ANYONE ? FORTUNE : all(FORTUNE, STATES.present(who));
}

/** Someone who has a stand-in can always be found. */
export function meetingRole(setting: Setting, role: string): Need {
  const def = roleIn(setting, role)?.def;
  return def?.is === "person" && def.stand_in ? NOTHING : meeting(personIn(setting, ROLE_MARK + role));
}

function ofRole(setting: Setting, test: string, name: string): Need {
  const role = roleIn(setting, name);
  if (!role) return NOTHING;
  if (role.def.is === "band" && test === "beaten") return STATES.posted(role.quest, role.role);
  return all(STATES.begun(role.quest), test === "talking" ? meetingRole(setting, name) : NOTHING);
}

function ofPerson(setting: Setting, predicate: Extract<SocialPredicate, { who: string }>): Need {
  const who = personIn(setting, predicate.who);
  if (predicate.test === "knows") return knowingOrTold(setting, who, predicate.fact);
  const person = setting.content.people.get(who);
  if (!person) return NOTHING;
  switch (predicate.test) {
    case "alive":
      return FORTUNE;
    case "present":
    case "doing":
    case "familiar":
      return meeting(who);
    case "arc":
      return any(...predicate.phases.map((phase) => STATES.arc(who, phase)));
    case "discovered":
      return STATES.arc(who, "conflict");
    case "flipped":
      return STATES.flipped(who);
    default:
      return NOTHING;
  }
}

/** What is true of the hour, the weather, a mood or the purse is taken to be possible. */
function ofQuestion(setting: Setting, predicate: SocialPredicate): Need {
  switch (predicate.test) {
    case "flag":
      return STATES.flag(predicate.flag);
    case "stage":
      return STATES.passed(predicate.triangle, predicate.stage);
    case "hero_is":
      return predicate.what === "origin" ? STATES.origin(predicate.id) : NOTHING;
    case "has_paper":
      return holding(setting, predicate.paper);
    case "with_companion":
      return STATES.companion(predicate.companion);
    case "ending":
      return any(
        ...(predicate.among?.length ? predicate.among : [...setting.content.endings.keys()]).map(STATES.ending),
      );
    case "quest": {
      const { quest, is, stage } = predicate;
      return all(
        is === "done" || is === "failed" ? STATES.ended(quest, is) : STATES.begun(quest),
        stage === undefined ? NOTHING : STATES.entered(quest, stage),
      );
    }
    default:
      if ("who" in predicate) return ofPerson(setting, predicate);
      return "role" in predicate ? ofRole(setting, predicate.test, predicate.role) : NOTHING;
  }
}

/** What it takes for a predicate to hold, or to fail. Anything but the hero's origin is taken to be able to fail. */
export function asking(setting: Setting, predicate: SocialPredicate | undefined, holds = true): Need {
  if (!predicate) return NOTHING;
  if (predicate.test === "not") return asking(setting, predicate.of, !holds);
  if (predicate.test === "all" || predicate.test === "any") {
    const parts = predicate.of.map((part) => asking(setting, part, holds));
    return (predicate.test === "all") === holds ? { all: parts } : { any: parts };
  }
  if (holds) return ofQuestion(setting, predicate);
  if (predicate.test !== "hero_is" || predicate.what !== "origin") return NOTHING;
  return any(...[...setting.content.origins.keys()].filter((id) => id !== predicate.id).map(STATES.origin));
}

function givenBy(setting: Setting, outcome: Outcome): string | undefined {
  switch (outcome.type) {
    case "flag":
      return STATES.flag(outcome.flag);
    case "quest":
      return STATES.begun(outcome.quest);
    case "arrive":
      return STATES.present(personIn(setting, outcome.who));
    case "paper":
      return STATES.paper(outcome.paper);
    case "join":
      return STATES.companion(outcome.companion);
    case "ending":
      return STATES.ending(outcome.ending);
    case "post_foes": {
      const band = roleIn(setting, outcome.role);
      return band && STATES.posted(band.quest, band.role);
    }
    default:
      return undefined;
  }
}

function passOn(setting: Setting, needs: Need, errand: Extract<Outcome, { type: "tell" }>, where: Where): void {
  const { fact } = errand;
  const [teller, hearer] = [personIn(setting, errand.who), personIn(setting, errand.whom)];
  const isGossip = setting.content.facts.get(fact)!.gossip_days > 0;
  const known = knowingOrTold(setting, teller, fact);
  setting.claims.push({ needs: known, where: within(where, "fact"), otherwise: "This would never be told" });
  const told = all(needs, known, FORTUNE);
  setting.rules.push({
    needs: told,
    gives: isGossip ? knownToAll(setting, fact) : [STATES.knows(hearer, fact), STATES.knows(ANYONE, fact)],
  });
  if (isGossip && teller !== THE_PARTY) setting.rules.push({ needs: told, gives: [partyKnows(fact)], route: "talk" });
}

/** Notes what some outcomes bring about. A fact that they teach comes by `route`, or else by the way that they name. */
export function cause(
  setting: Setting,
  needs: Need,
  outcomes: readonly Outcome[],
  where: Where,
  route?: Rule["route"],
): void {
  outcomes.forEach((outcome, index) => {
    if (outcome.type === "tell") return passOn(setting, needs, outcome, within(where, "outcomes", index));
    if (outcome.type === "learn") {
      return setting.rules.push({
        needs,
        gives: [partyKnows(outcome.fact)],
        route: route ?? ROUTE_BY_WAY[outcome.how],
      });
    }
    const state = givenBy(setting, outcome);
    if (state) setting.rules.push({ needs, gives: [state] });
  });
}

/** Notes that something must be able to happen, and what follows when it does. */
export function claim(setting: Setting, needs: Need, where: Where, otherwise: string, gives?: string): void {
  if (needs !== NOTHING) setting.claims.push({ needs, where, otherwise });
  if (gives) setting.rules.push({ needs, gives: [gives] });
}

/** Notes that something which outcomes bring about must be able to come about. */
export function claimArises(setting: Setting, own: string, where: Where, otherwise: string, needs: Need = own): void {
  setting.claims.push({ needs, where, otherwise, own });
}

/** Of some variants, the first that holds is the one shown. */
export function claimVariants(
  setting: Setting,
  needs: Need,
  variants: readonly { readonly when?: SocialPredicate }[],
  where: Where,
): void {
  // A lone variant is shown whenever its owner is.
  if (variants.length === 1 && !variants[0]!.when) return;
  const asked = new Set<string>();
  let comeTo = needs;
  variants.forEach(({ when }, index) => {
    const question = JSON.stringify(when ?? null);
    const shown = all(comeTo, asked.has(question) || asked.has("null") ? SHADOWED : asking(setting, when));
    claim(setting, shown, within(where, index), "This would never be shown");
    asked.add(question);
    comeTo = all(comeTo, asking(setting, when, false));
  });
}
