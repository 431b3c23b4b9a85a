/** Saving throws and skill checks. A natural 1 or 20 is nothing special on either. */
import { entry } from "../math/table.ts";
import { type Ability, abilityModifier } from "./abilities.ts";
import type { Creature } from "./creature.ts";
import { modeOf, rollTest, type Test, type TestRoll } from "./d20.ts";
import { testOf } from "./effects/modifier.ts";
import type { Setting } from "./effects/predicate.ts";
import { countIn } from "./items/bag.ts";
import type { Scene } from "./scene.ts";
import { sheetOf } from "./sheet.ts";
import { type Skill, SKILL_ABILITIES } from "./skills.ts";
import { type Tally, tally, type Term } from "./tally.ts";
import { capitalised, spoken } from "./words.ts";

const PASSIVE_BASE = 10;
const PASSIVE_EDGE = { normal: 0, advantage: 5, disadvantage: -5 };

function terms(scene: Setting, self: Creature, ability: Ability, trained: boolean): Term[] {
  const { scores, proficiency } = sheetOf(scene.content, self.build);
  return [
    { label: ability, value: abilityModifier(scores[ability]) },
    { label: "Proficiency", value: trained ? proficiency : 0 },
  ];
}

export function saveTest(scene: Setting, self: Creature, ability: Ability): Test {
  const trained = sheetOf(scene.content, self.build).saves.includes(ability);
  return testOf({ scene, self, ability }, "save", terms(scene, self, ability, trained));
}

export function checkTest(scene: Setting, self: Creature, what: Skill | Ability): Test {
  const skill = isSkill(what) ? what : undefined;
  const ability = isSkill(what) ? SKILL_ABILITIES[what] : what;
  const trained = skill !== undefined && sheetOf(scene.content, self.build).skills.includes(skill);
  const test = testOf({ scene, self, ability, skill }, "check", terms(scene, self, ability, trained));
  const tool = skill && toolFor(scene, self, skill);
  if (!tool) return test;
  const { proficiency } = sheetOf(scene.content, self.build);
  if (!trained) return { ...test, bonus: tally(test.bonus.terms, [{ label: tool, value: proficiency }]) };
  const edge = { ...test.edge, advantage: [...test.edge.advantage, tool] };
  return { ...test, edge, mode: modeOf(edge) };
}

/** The name of a tool in a creature's bag that it is trained to use for a skill. It gives proficiency, or else advantage. */
function toolFor({ content }: Setting, self: Creature, skill: Skill): string | undefined {
  return sheetOf(content, self.build).particulars?.tools.map((id) => entry(content.items, id))
    .find((tool) => tool.kind === "gear" && tool.aids.includes(skill) && countIn(self.bag, tool.id) > 0)?.name;
}

function isSkill(what: Skill | Ability): what is Skill {
  return what in SKILL_ABILITIES;
}

export function checkName(what: Skill | Ability): string {
  return capitalised(spoken(what));
}

/** What a creature notices without trying. */
export function passiveSum(scene: Setting, self: Creature): Tally {
  const { bonus, mode } = checkTest(scene, self, "perception");
  const edge = { label: capitalised(mode), value: PASSIVE_EDGE[mode] };
  return tally([{ label: "Base", value: PASSIVE_BASE }], bonus.terms, [edge]);
}

export function passivePerception(scene: Setting, self: Creature): number {
  return passiveSum(scene, self).total;
}

/** Reports a roll against a number, and returns whether it reached it. */
export function judge(scene: Scene, self: Creature, what: string, roll: TestRoll, dc: number): boolean {
  const passed = roll.total >= dc;
  scene.emit({ type: "tested", who: self.id, what, roll, dc, passed });
  return passed;
}

export function rollSave(scene: Scene, self: Creature, ability: Ability, dc: number, against: string): boolean {
  const roll = rollTest(scene.roll, saveTest(scene, self, ability));
  return judge(scene, self, `${ability} save against ${against}`, roll, dc);
}

export function rollCheck(scene: Scene, self: Creature, what: Skill | Ability, dc: number): boolean {
  return judge(scene, self, `${checkName(what)} check`, rollTest(scene.roll, checkTest(scene, self, what)), dc);
}
