import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import type { Role } from "../sheet.ts";
import { plural, spoken } from "../words.ts";
import type { Predicate, Question } from "./predicate.ts";

const ROLE_NAMES: Readonly<Record<Role, string>> = {
  boss: "a boss",
  healer: "a healer",
  archer: "able to shoot",
};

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
      return `within ${plural(question.tiles, "tile")} of ${question.count > 1 ? `${question.count} foes` : "a foe"}`;
    case "allies_near":
      return `within ${plural(question.tiles, "tile")} of ${
        question.count > 1 ? `${question.count} allies` : "an ally"
      }`;
    default:
      return question.test;
  }
}

/** Openings that need saying only once, when every phrase in a list has the same. */
const OPENINGS = [
  "when the attack is ",
  "when the damage is ",
  "when you are ",
  "when the target is ",
  "with ",
  "for ",
];

function merged(phrases: readonly string[], word: string): string | undefined {
  const opening = OPENINGS.find((opening) => phrases.every((phrase) => phrase.startsWith(opening)));
  return opening && opening + phrases.map((phrase) => phrase.slice(opening.length)).join(` ${word} `);
}

/** A predicate as a limit on something, such as "only in the first round". */
export function describeLimit(predicate: Predicate, content: RulesContent): string {
  const text = describePredicate(predicate, content);
  return text.startsWith("except ") ? text.replace("except", "not") : `only ${text}`;
}

/** A phrase that can follow any rule, such as "when you are below 50% health". */
export function describePredicate(predicate: Predicate, content: RulesContent): string {
  function part(inner: Predicate): string {
    const text = describePredicate(inner, content);
    return (inner.test === "all" || inner.test === "any") && inner.of.length > 1 ? `(${text})` : text;
  }
  switch (predicate.test) {
    case "all": {
      const [first, ...rest] = predicate.of.filter(({ test }) => test !== "not").map(part);
      const barred = predicate.of.flatMap((inner) => inner.test === "not" ? [part(inner.of)] : []).join(" or ");
      if (first === undefined) return `except ${barred}`;
      const needed = rest.length > 0
        ? merged([first, ...rest], "and") ?? `${first}, but only ${rest.join(" and ")}`
        : first;
      return barred ? `${needed}, except ${barred}` : needed;
    }
    case "any":
      return merged(predicate.of.map(part), "or") ?? predicate.of.map(part).join(" or ");
    case "not":
      return `except ${part(predicate.of)}`;
    case "within":
      return `when the other is within ${plural(predicate.tiles, "tile")}`;
    case "moved":
      return `after moving ${plural(predicate.tiles, "tile")}`;
    case "attack_is":
      return `when the attack is ${predicate.tag === "power" || predicate.tag === "weapon" ? "by " : ""}${
        spoken(predicate.tag)
      }`;
    case "wielding":
      return predicate.tag === "weapon"
        ? "with a weapon in hand"
        : `with ${predicate.tag === "off_hand" ? "a second" : `a ${spoken(predicate.tag)}`} weapon in hand`;
    case "ability_is":
      return `with ${predicate.ability}`;
    case "skill_is":
      return `for ${spoken(predicate.skill)}`;
    case "damage_is":
      return `when the damage is ${predicate.type}`;
    case "has_advantage":
      return "when you have advantage";
    case "unarmoured":
      return "without armour";
    case "wearing":
      return predicate.training === "shields" ? "with a shield" : `in ${predicate.training} armour`;
    case "first_round":
      return "in the first round";
    case "first_attack":
      return "on your first attack of a turn";
    case "ally_beside_target":
      return "when an ally is beside the target";
    case "target_is_source":
      return "when facing whoever caused this";
    case "target_larger":
      return "when the other is larger than you";
    case "can_manhandle":
      return "when the target is at most one size larger";
    default:
      return `when ${predicate.who === "self" ? "you are" : "the target is"} ${describeQuestion(predicate, content)}`;
  }
}
