/** Predicates in words. */
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { AttackTag, Role } from "../sheet.ts";
import { capitalised, listed, plural, spoken } from "../words.ts";
import type { Predicate, Question } from "./predicate.ts";

const ROLE_NAMES: Readonly<Record<Role, string>> = { boss: "a boss", healer: "a healer", archer: "able to shoot" };
const USUAL_OTHER = "the target";

/** A subject with its verb, and the rest. Clauses in a row that share the first part say it once. */
type Clause = readonly [subject: string, rest: string];

function tagName(tag: AttackTag): string {
  return tag.replace("_", "-");
}

function near(tiles: number, whom: string): string {
  return tiles === 1 ? `beside ${whom}` : `within ${plural(tiles, "tile")} of ${whom}`;
}

/** What follows "is" or "are". */
function describeQuestion(question: Question, content: RulesContent): string {
  switch (question.test) {
    case "hp_below":
      return `below ${question.percent}% health`;
    case "mp_below":
      return `below ${question.percent}% MP`;
    case "concealed":
      return "behind cover or out of sight";
    case "able":
      return "able to act";
    case "has_condition":
      return entry(content.conditions, question.condition).name;
    case "is":
      return ROLE_NAMES[question.role];
    case "foes_near":
      return near(question.tiles, question.count > 1 ? `${question.count} foes` : "a foe");
    case "allies_near":
      return near(question.tiles, question.count > 1 ? `${question.count} allies` : "an ally");
    default:
      return question.test;
  }
}

/** `yes` is false for the clause that says that it does not hold. `other` is what to call the other party. */
function clauseOf(predicate: Predicate, yes: boolean, content: RulesContent, other: string): Clause {
  const not = yes ? "" : "not ";
  switch (predicate.test) {
    case "not":
      return clauseOf(predicate.of, !yes, content, other);
    case "all":
    case "any":
      return listOf(predicate.of, predicate.test === "all" === yes ? "and" : "or", yes, content, other);
    case "within":
      return [`${other} is`, not + near(predicate.tiles, "you")];
    case "moved":
      return ["you have", `${not}moved ${predicate.tiles > 1 ? `${predicate.tiles} tiles ` : ""}this turn`];
    case "attack_is": {
      const isNoun = predicate.tag === "power" || predicate.tag === "weapon";
      return ["the attack is", `${not}${isNoun ? "by " : ""}${tagName(predicate.tag)}`];
    }
    case "wielding": {
      const kind = predicate.tag === "weapon"
        ? ""
        : `${predicate.tag === "off_hand" ? "second" : tagName(predicate.tag)} `;
      return ["you have", `${yes ? "a" : "no"} ${kind}weapon in hand`];
    }
    case "ability_is":
      return ["the roll is", `${not}of ${predicate.ability}`];
    case "skill_is":
      return ["the roll is", `${not}of ${capitalised(spoken(predicate.skill))}`];
    case "damage_is":
      return ["the damage is", not + predicate.type];
    case "has_advantage":
      return ["you have", yes ? "advantage" : "no advantage"];
    case "unarmoured":
      return ["you are", yes ? "unarmoured" : "in armour"];
    case "wearing":
      return predicate.training === "shields"
        ? ["you have", yes ? "a shield" : "no shield"]
        : ["you are", `${not}in ${predicate.training} armour`];
    case "first_round":
      return ["it is", yes ? "the first round" : "past the first round"];
    case "first_attack":
      return ["you have", yes ? "made no other attack this turn" : "already attacked this turn"];
    case "ally_beside_target":
      return [`${other} is`, `${not}beside an ally of yours`];
    case "target_is_source":
      return [`${other} is`, `${not}whoever caused this`];
    case "target_larger":
      return [`${other} is`, `${not}larger than you`];
    case "can_manhandle":
      return [`${other} is`, yes ? "at most one size larger" : "two sizes larger or more"];
    default: {
      const state = predicate.test === "concealed" && !yes
        ? "in plain view"
        : not + describeQuestion(predicate, content);
      return [predicate.who === "self" ? "you are" : `${other} is`, state];
    }
  }
}

function isList(predicate: Predicate): boolean {
  return predicate.test === "not" ? isList(predicate.of) : "of" in predicate && predicate.of.length > 1;
}

/** A list within a list goes last, and is marked off by "either" or "both", so that the whole has one reading. */
function listOf(
  parts: readonly Predicate[],
  word: "and" | "or",
  yes: boolean,
  content: RulesContent,
  other: string,
): Clause {
  const clauses = parts.toSorted((a, b) => Number(isList(a)) - Number(isList(b))).map((part): Clause => {
    const clause = clauseOf(part, yes, content, other);
    const inner = isList(part) && (clause[1].includes(" or ") ? "either" : "both");
    return inner && parts.length > 1 ? ["", `${inner} ${sentenceOf(clause)}`] : clause;
  });
  // After a "not", a shared subject would leave it unclear how far the "not" reaches.
  const said = clauses.map((clause, i) => {
    const [subject, rest = ""] = clauses[i - 1] ?? [];
    return i === 0 || subject === clause[0] && !rest.startsWith("no") ? clause[1] : sentenceOf(clause);
  });
  return [clauses[0]![0], said.join(` ${word} `)];
}

function sentenceOf(clause: Clause): string {
  return clause.filter(Boolean).join(" ");
}

/** A phrase that can follow any rule, such as "when you are below 50% health". */
export function describePredicate(predicate: Predicate, content: RulesContent, other = USUAL_OTHER): string {
  if (predicate.test === "first_round") return "in the first round";
  return `when ${sentenceOf(clauseOf(predicate, true, content, other))}`;
}

/** A predicate as a limit on something, such as "only in the first round". */
export function describeLimit(predicate: Predicate, content: RulesContent): string {
  return `only ${describePredicate(predicate, content)}`;
}

export type KindOf = "attack" | "roll" | "damage";

function kindName(predicate: Predicate, of: KindOf): string | undefined {
  switch (predicate.test) {
    case "any": {
      const names = predicate.of.map((part) => kindName(part, of));
      return names.every((name) => name !== undefined) ? listed(names, "or") : undefined;
    }
    case "attack_is":
      return of === "attack" ? tagName(predicate.tag) : undefined;
    case "ability_is":
      return of === "roll" ? predicate.ability : undefined;
    case "skill_is":
      return of === "roll" ? capitalised(spoken(predicate.skill)) : undefined;
    case "damage_is":
      return of === "damage" ? predicate.type : undefined;
    default:
      return undefined;
  }
}

/** Takes out of a predicate what only names a kind of attack, roll or damage, as words to go before that noun. */
export function splitKind(when: Predicate | undefined, of: KindOf): { kind: string; rest?: Predicate } {
  const parts = when?.test === "all" ? when.of : when ? [when] : [];
  const names = parts.flatMap((part) => kindName(part, of) ?? []);
  // "Melee weapon attacks" reads well, and "light finesse or ranged attacks" two ways.
  if (names.length > 1 && names.some((name) => name.includes(" or "))) return { kind: "", rest: when };
  const left = parts.filter((part) => !kindName(part, of));
  return {
    kind: names.sort((a, b) => Number(a === "weapon") - Number(b === "weapon")).map((name) => `${name} `).join(""),
    rest: left.length > 1 ? { test: "all", of: left } : left[0],
  };
}
