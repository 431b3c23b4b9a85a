import { distance } from "../../math/grid.ts";
import type { Ability } from "../abilities.ts";
import { conditionsOn } from "../conditions/condition.ts";
import { areAllies, type Creature, isUp } from "../creature.ts";
import type { RollMode } from "../d20.ts";
import type { DamageType } from "../damage_types.ts";
import type { Training } from "../items/item.ts";
import type { Scene } from "../scene.ts";
import { isConcealed, standingFoes } from "../senses.ts";
import { type Attack, type AttackTag, type Role, sheetOf } from "../sheet.ts";
import { SIZE_RULES } from "../size.ts";
import type { Skill } from "../skills.ts";
import { isAble } from "./influences.ts";
import type { Layer } from "./layer.ts";
import { combine, type Joined, type Negated } from "./logic.ts";

export type Who = "self" | "target";

/** A question about one creature. */
export type Question =
  | { readonly test: "hp_below" | "mp_below"; readonly percent: number }
  | { readonly test: "unhurt" | "down" | "dying" | "afflicted" | "concealed" | "able" }
  | { readonly test: "has_condition"; readonly condition: string }
  | { readonly test: "is"; readonly role: Role }
  /** Counts the asker's foes or allies, whoever it is asked about. */
  | { readonly test: "foes_near" | "allies_near"; readonly tiles: number; readonly count: number };

/** A question about the moment, as data. */
export type Predicate =
  | Joined<Predicate>
  | Negated<Predicate>
  | Question & { readonly who: Who }
  | { readonly test: "within" | "moved"; readonly tiles: number }
  | { readonly test: "attack_is" | "wielding"; readonly tag: AttackTag }
  | { readonly test: "ability_is"; readonly ability: Ability }
  | { readonly test: "skill_is"; readonly skill: Skill }
  | { readonly test: "damage_is"; readonly type: DamageType }
  | { readonly test: "wearing"; readonly training: Training }
  | { readonly test: "has_advantage" | "unarmoured" | "first_round" | "first_attack" }
  | { readonly test: "ally_beside_target" | "target_is_source" | "can_manhandle" | "target_larger" };

/** The part of a scene that can be asked about. */
export type Setting = Pick<Scene, "content" | "fight" | "creatures" | "board">;

/** The moment that a predicate asks about. A question about a part that is absent is answered no. */
export interface Moment {
  readonly scene: Setting;
  /** Whoever owns the rule that is asking. */
  readonly self: Creature;
  /** The other party. */
  readonly target?: Creature;
  readonly attack?: Attack;
  readonly mode?: RollMode;
  readonly ability?: Ability;
  readonly skill?: Skill;
  readonly damageType?: DamageType;
  /** What `self` is under, once that has been looked up. */
  layers?: readonly Layer[];
}

function answer(question: Question, { scene, self }: Moment, subject: Creature): boolean {
  const sheet = sheetOf(scene.content, subject.build);
  switch (question.test) {
    case "hp_below":
      return 100 * subject.hp < question.percent * sheet.maxHp;
    case "mp_below":
      return 100 * subject.mp < question.percent * sheet.maxMp;
    case "unhurt":
      return subject.hp >= sheet.maxHp;
    case "down":
      return !isUp(subject);
    case "dying":
      return subject.life.state === "dying";
    case "afflicted":
      return conditionsOn(scene.content, subject).some(({ kind, role }) => kind === "affliction" && !role);
    case "concealed":
      return isConcealed(scene, subject);
    case "able":
      return isAble(scene.content, subject);
    case "has_condition":
      return conditionsOn(scene.content, subject).some(({ id }) => id === question.condition);
    case "is":
      return sheet.roles.includes(question.role);
    case "foes_near":
      return standingFoes(scene, self).filter(({ at }) => distance(at, subject.at) <= question.tiles).length >=
        question.count;
    case "allies_near":
      return scene.creatures.filter((ally) =>
        areAllies(self, ally) && isUp(ally) && ally.id !== subject.id && distance(ally.at, subject.at) <= question.tiles
      ).length >= question.count;
  }
}

/** `source` is the id of whoever the asking rule came from. */
export function holds(predicate: Predicate | undefined, moment: Moment, source?: string): boolean {
  if (!predicate) return true;
  const { scene, self, target } = moment;
  switch (predicate.test) {
    case "all":
    case "any":
    case "not":
      return combine(predicate, (part) => holds(part, moment, source));
    case "within":
      return target !== undefined && distance(self.at, target.at) <= predicate.tiles;
    case "moved":
      return scene.fight?.order[scene.fight.current]?.id === self.id && scene.fight.turn.moved >= predicate.tiles;
    case "attack_is":
      return moment.attack?.tags.includes(predicate.tag) ?? false;
    case "wielding":
      return sheetOf(scene.content, self.build).attacks.some(({ id, tags }) =>
        id.endsWith("_hand") && tags.includes(predicate.tag)
      );
    case "ability_is":
      return moment.ability === predicate.ability;
    case "skill_is":
      return moment.skill === predicate.skill;
    case "damage_is":
      return (moment.damageType ?? moment.attack?.type) === predicate.type;
    case "has_advantage":
      return moment.mode === "advantage";
    case "unarmoured":
      return sheetOf(scene.content, self.build).wearing.every((worn) => worn === "shields");
    case "wearing":
      return sheetOf(scene.content, self.build).wearing.includes(predicate.training);
    case "first_round":
      return scene.fight?.round === 1;
    case "first_attack":
      return scene.fight?.order[scene.fight.current]?.id !== self.id || !scene.fight.turn.attacked;
    case "ally_beside_target":
      return target !== undefined &&
        scene.creatures.some((ally) => areAllies(self, ally) && isUp(ally) && distance(ally.at, target.at) <= 1);
    case "target_is_source":
      return target !== undefined && target.id === source;
    case "can_manhandle":
    case "target_larger": {
      const bulk = ({ build }: Creature) => SIZE_RULES[sheetOf(scene.content, build).size].bulk;
      if (!target) return false;
      return predicate.test === "target_larger" ? bulk(target) > bulk(self) : bulk(target) <= bulk(self) + 1;
    }
    default: {
      const subject = moment[predicate.who];
      return subject !== undefined && answer(predicate, moment, subject);
    }
  }
}
