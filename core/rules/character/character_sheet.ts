import { entry } from "../../math/table.ts";
import { type Ability, abilityModifier, byAbility, scoresFrom } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Grants } from "../effects/grants.ts";
import type { Trait } from "../effects/trait.ts";
import type { BareSheet } from "../sheet.ts";
import { type Size, SIZE_RULES } from "../size.ts";
import { type Tally, tally, type Term } from "../tally.ts";
import { characterAttacks } from "./attacks.ts";
import type { Character } from "./character.ts";
import { pastOf, type TraitGroup, traitGroups } from "./features.ts";
import { armourTerms, armourWorn, gearOf, hindrances } from "./gear.ts";
import { proficiencyBonus } from "./levels.ts";
import { scoreSum } from "./score_sums.ts";

const POUNDS_PER_STRENGTH = 15;

/** What a character's sheet has over a template's. */
export interface Particulars {
  readonly scores: Readonly<Record<Ability, Tally>>;
  readonly maxHp: Tally;
  readonly maxMp: Tally;
  /** In pounds. */
  readonly capacity: Tally;
  readonly hitDie: number;
  /** The sheet's traits again, by where they come from. */
  readonly groups: readonly TraitGroup[];
  /** Ids of the items that it is trained to use. */
  readonly tools: readonly string[];
  readonly languages: readonly string[];
}

export function granted(
  traits: readonly Trait[],
  what: "hp_per_level" | "mp" | "carry_lb" | "hit_die_bonus" | "darkvision",
): Term[] {
  return traits.flatMap(({ name, grants }) => grants?.[what] ? [{ label: name, value: grants[what] }] : []);
}

function joined<T>(
  own: readonly T[],
  traits: readonly Trait[],
  pick: (grants: Grants) => readonly T[] | undefined,
): T[] {
  return [...new Set([...own, ...traits.flatMap(({ grants }) => grants && pick(grants) || [])])];
}

/** Each level gives 1 HP at the least, whatever the Constitution. */
function healthSum({ levels }: Character, constitution: number, traits: readonly Trait[]): Tally {
  let [dice, toughness] = [0, 0];
  for (const { hitDie } of levels) {
    dice += hitDie;
    toughness += Math.max(1 - hitDie, constitution);
  }
  const gifts = granted(traits, "hp_per_level").map(({ label, value }) => ({ label, value: value * levels.length }));
  return tally([{ label: "Hit dice", value: dice }, { label: "CON", value: toughness }], gifts);
}

function capacitySum(strength: number, size: Size, traits: readonly Trait[]): Tally {
  const { name, carries } = SIZE_RULES[size];
  const base = POUNDS_PER_STRENGTH * strength;
  return tally(
    [{ label: `STR × ${POUNDS_PER_STRENGTH}`, value: base }, { label: name, value: Math.floor(base * carries) - base }],
    granted(traits, "carry_lb"),
  );
}

export function characterSheet(content: RulesContent, character: Character): BareSheet {
  const species = entry(content.species, character.species);
  const classDef = entry(content.classes, character.class);
  const past = pastOf(content, character);
  const { size } = species;
  const { colours, hybrid, grip } = character;
  const level = character.levels.length;
  const gear = gearOf(content, character.equipment, size);
  const groups = traitGroups(content, character);
  const gearTraits = Object.values(gear).flatMap(({ def }) => def.traits);
  const granting = [...groups.flatMap(({ traits }) => traits), ...gearTraits].filter(({ grants }) => grants);

  const sums = byAbility((ability) => scoreSum(content, character, granting, ability));
  const scores = scoresFrom((ability) => sums[ability].total);
  const taught = [...classDef.armor_proficiencies, ...classDef.weapon_proficiencies];
  const trainings = joined(taught, granting, (grants) => grants.trainings);
  // Two of one thing, such as a dirk in each hand, give its traits once.
  const fromGear = [...new Set(gearTraits), ...hindrances(gear, scores.STR, trainings)];
  if (fromGear.length > 0) groups.push({ source: "Gear", traits: fromGear });
  const traits = groups.flatMap((group) => group.traits);
  const proficiency = proficiencyBonus(level);
  const primary = classDef.primary_ability.reduce((best, ability) => scores[ability] > scores[best] ? ability : best);
  const attackAbility = classDef.attacks_with_primary ? primary : undefined;
  const pool = classDef.level_table.findLast((row) => row.level <= level && row.mp !== undefined)?.mp ?? 0;
  const clades = [species.clade_id, ...hybrid ? [hybrid] : []];
  const particulars: Particulars = {
    scores: sums,
    maxHp: healthSum(character, abilityModifier(scores.CON), granting),
    maxMp: tally([{ label: classDef.name, value: pool }], granted(granting, "mp")),
    capacity: capacitySum(scores.STR, size, granting),
    hitDie: classDef.hit_die,
    groups,
    tools: past.flatMap(({ tools }) => tools),
    languages: [...new Set(clades.flatMap((id) => entry(content.clades, id).languages))],
  };
  return {
    particulars,
    look: colours
      ? { icon: species.icon, colour: colours.disc, figure: colours.figure }
      : { icon: species.icon, colour: species.colour },
    title: `${species.name} ${classDef.name}`,
    size,
    level,
    proficiency,
    scores,
    primary,
    saves: joined(classDef.saves, granting, (grants) => grants.saves),
    skills: joined([...past.flatMap(({ skills }) => skills), ...character.skills], granting, (grants) => grants.skills),
    trainings,
    maxMp: particulars.maxMp.total,
    maxHp: particulars.maxHp.total,
    ac: armourTerms(gear, abilityModifier(scores.DEX)),
    speedFeet: species.base_speed_ft,
    wearing: armourWorn(gear),
    attacks: characterAttacks({ size, level, scores, proficiency, trainings, traits, gear, grip, attackAbility }),
    traits,
  };
}
