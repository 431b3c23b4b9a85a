/** What the sweep adds to a pack in order to stage its scenes. None of it is swept. */
import type { Content } from "../../../core/play/content.ts";
import { scoresFrom } from "../../../core/rules/abilities.ts";
import { type Role, ROLES } from "../../../core/rules/sheet.ts";
import { type Size, SIZES } from "../../../core/rules/size.ts";
import { BOW, type Fields, rulesWith, SWORD } from "../../support/rules.ts";

/** The id of a clade, species, background, draught and affliction, each with no rule that could hide another's. */
export const PLAIN = "plain_prop";
/** The id of a condition that gives advantage on attacks. */
export const UPPER_HAND = "upper_hand_prop";

const INERT = { description: "Plain.", flavour: true };
const MENDING = { target: "ally", effects: [{ type: "heal", dice: "1d4" }] };
const ROLE_FIELDS: Readonly<Record<Role, Fields>> = {
  boss: { boss: true },
  healer: { powers: [PLAIN] },
  archer: { attacks: [SWORD, BOW] },
};

export function dummyId(size: Size, role?: Role): string {
  return `${size}_${role ?? "plain"}_dummy`;
}

/** It outlasts any blow, and on an average roll it is hit, fails its save and loses its contest. */
function dummy(size: Size, role?: Role): [string, Fields] {
  const feeble = { ability_scores: scoresFrom(() => 1), ac: 5, attacks: [{ ...SWORD, damage: "1d4" }] };
  return [dummyId(size, role), {
    size,
    hp: 999,
    mp: 99,
    alignment: "neutral",
    ...feeble,
    ...role && ROLE_FIELDS[role],
  }];
}

export function withProps(pack: Content): Content {
  const bite = { name: "Bite", damage: "1d6", type: "piercing" };
  return rulesWith({
    clades: { [PLAIN]: {} },
    species: { [PLAIN]: { clade_id: PLAIN, traits: [{ id: "teeth", name: "Teeth", natural_weapon: bite }] } },
    backgrounds: { [PLAIN]: { feature: { id: PLAIN, name: "No past", ...INERT } } },
    items: { [PLAIN]: { kind: "consumable", ...MENDING } },
    powers: { [PLAIN]: MENDING },
    conditions: { [PLAIN]: INERT, [UPPER_HAND]: { kind: "buff", modifiers: [{ type: "advantage", on: "attack" }] } },
    npc_templates: Object.fromEntries(SIZES.flatMap((size) => [undefined, ...ROLES].map((role) => dummy(size, role)))),
  }, pack);
}
