/** Parties of four, and bands that "attack the nearest" beats a little under half of the time. */
import type { Content } from "../../../core/play/content.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { deploy } from "../../../tools/sim/skirmish.ts";
import { rulesWith, SWORD } from "../../support/rules.ts";

export const LEVELS = [1, 3, 5] as const;

type Level = typeof LEVELS[number];

interface Party {
  /** A species and a class each. */
  readonly members: readonly string[];
  /** The HP of each foe that makes it an even fight. */
  readonly foeHp: Readonly<Record<Level, number>>;
}

export const PARTIES: readonly Party[] = [
  {
    members: ["wolf fangsworn", "ram bulwark", "fox shadow_pelt", "hare muzzle_speaker"],
    foeHp: { 1: 20, 3: 34, 5: 85 },
  },
  {
    members: ["badger feral", "hound covenant_keeper", "polecat scent_broker", "lynx claw_wright"],
    foeHp: { 1: 18, 3: 35, 5: 64 },
  },
  {
    members: ["lion fangsworn", "wolverine feral", "goat covenant_keeper", "rabbit shadow_pelt"],
    foeHp: { 1: 24, 3: 40, 5: 105 },
  },
];

const DAMAGE: Readonly<Record<Level, string>> = { 1: "1d6+1", 3: "1d8+2", 5: "2d6+2" };

export function evenFight({ members, foeHp }: Party, level: Level): { rules: Content; cast: Creature[] } {
  const blow = { ...SWORD, damage: DAMAGE[level] };
  const body = { hp: foeHp[level], ac: 13, attacks: [blow] };
  const rules = rulesWith({
    npc_templates: {
      thug: body,
      cur: { ...body, behavior: "pack_hunter", speed_ft: 40 },
      sniper: { ...body, behavior: "skirmisher", attacks: [{ ...blow, range_tiles: [12, 24] }] },
    },
  });
  const party = members.map((member) => {
    const [species = "", classId = ""] = member.split(" ");
    return { name: member, species, class: classId, level };
  });
  return { rules, cast: deploy(rules, party, ["thug", "thug", "cur", "cur", "sniper"]) };
}
