/** What a trap does, in words made from the data that does it. */
import { formatDice } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../../rules/content.ts";
import { describeCondition } from "../../rules/effects/describe.ts";
import { diceAt } from "../../rules/effects/growth.ts";
import { listed, plural, uncapitalised } from "../../rules/words.ts";
import type { TrapDef, TrapHarm, TrapSequel } from "./content.ts";
import { dcAt } from "./trap.ts";

const SEQUELS: Readonly<Record<TrapSequel["type"], string>> = {
  alarm: "Brings foes down on the party at once",
  drop: "Drops the party to the floor below",
};

function describeHarm(content: RulesContent, harm: TrapHarm, level: number, inFight: boolean): string {
  switch (harm.type) {
    case "damage":
      return `takes ${formatDice(diceAt(harm, level))} ${harm.damage_type} damage`;
    case "drain_mp":
      return `loses ${formatDice(diceAt(harm, level))} MP`;
    case "condition":
      return `is ${entry(content.conditions, harm.condition).name}${inFight ? "" : " in the next fight"}`;
  }
}

function describeSave({ save, harms }: TrapDef, level: number): string[] {
  if (!save) return [];
  const gains = [
    ...harms.some(({ type }) => type !== "condition") ? ["halves the loss"] : [],
    ...harms.some(({ type }) => type === "condition") ? ["escapes the condition"] : [],
  ];
  return [`A DC ${dcAt(save, level)} ${save.ability} save ${listed(gains)}`];
}

/** What each condition that it causes means. */
export function glossTrap(content: RulesContent, { harms }: TrapDef): string[] {
  return harms.flatMap((harm) => harm.type === "condition" ? [entry(content.conditions, harm.condition)] : [])
    .map((def) => `${def.name}: ${uncapitalised(describeCondition(content, def))}`);
}

/** As it is in a dungeon of some level. */
export function describeTrap(content: RulesContent, def: TrapDef, level: number, inFight = false): string[] {
  const { radius, harms, sequel } = def;
  const whom = radius > 0 ? `Everyone within ${plural(radius, "tile")}` : "Whoever sets it off";
  return [
    ...harms.length > 0 ? [`${whom} ${listed(harms.map((harm) => describeHarm(content, harm, level, inFight)))}`] : [],
    ...describeSave(def, level),
    ...sequel ? [SEQUELS[sequel.type]] : [],
  ];
}
