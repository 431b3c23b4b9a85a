/** Finds all that a character can come by in a pack, and follows it to the powers and conditions that it leads to. */
import { entry, type Table } from "../../../core/math/table.ts";
import type { Content } from "../../../core/play/content.ts";
import type { Lineage } from "../../../core/rules/character/definitions.ts";
import { isChoice } from "../../../core/rules/character/features.ts";
import type { Effect } from "../../../core/rules/effects/effect.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import type { ItemDef } from "../../../core/rules/items/item.ts";
import { type Bearers, bearersOf, type Wish } from "./bearers.ts";
import { type Claim, type Context, effectClaims, type Swap, traitClaims, useClaims } from "./claims.ts";
import { useItem, usePower } from "./drills.ts";
import { strikes } from "./evidence.ts";
import { wearersOf } from "./outfit.ts";

export interface Catalogue {
  readonly claims: readonly Claim[];
  /** Ids of the conditions that characters can cause. */
  readonly conditions: ReadonlySet<string>;
}

function put<Def extends { readonly id: string }>(table: Table<Def>, def: Def): Table<Def> {
  return new Map(table).set(def.id, def);
}

function either(...groups: Bearers[]): Bearers {
  return function* () {
    for (const bearers of groups) yield* bearers();
  };
}

/** `content` is `pack` with the props added. */
export function catalogue(pack: Content, content: Content, anyone: Bearers): Catalogue {
  const claims: Claim[] = [];
  const powers = new Set<string>();
  const conditions = new Set<string>();

  function add(found: readonly Claim[]): void {
    claims.push(...found);
    for (const { effect, bearers } of found) {
      if (effect?.type === "condition") addCondition(effect.condition, bearers);
      if (effect?.type !== "summon") continue;
      // A summoned creature may mark itself, so that its maker's features can tell it from other allies.
      const own = entry(content.npc_templates, effect.template).traits.flatMap(({ triggers }) => triggers);
      for (const mark of own.flatMap(({ effects }) => effects)) {
        if (mark.type === "condition") addCondition(mark.condition, anyone);
      }
    }
  }

  function addTrait(context: Context, trait: Trait, swap: Swap<Trait>): void {
    add(traitClaims(context, trait, swap));
    for (const id of trait.powers) addPower(id, context);
  }

  function addPower(id: string, context: Omit<Context, "name">): void {
    if (powers.has(id)) return;
    powers.add(id);
    const power = entry(content.powers, id);
    const swap: Swap<readonly Effect[]> = (effects) => ({
      ...content,
      powers: put(content.powers, { ...power, effects }),
    });
    add(useClaims({ ...context, name: `powers/${id}` }, power, swap, usePower(power)));
  }

  /** A condition may be meant for an ally or a foe, so whoever causes it is only the first to be tried under it. */
  function addCondition(id: string, causers: Bearers): void {
    if (conditions.has(id)) return;
    conditions.add(id);
    const def = entry(content.conditions, id);
    addTrait({ name: `conditions/${id}`, bearers: either(causers, anyone), needs: [], condition: id }, def, (trait) => (
      { ...content, conditions: put(content.conditions, { ...def, ...trait }) }
    ));
  }

  function addFeature(source: string, trait: Trait, wish: Wish, swap: Swap<Trait>): void {
    const bearers = bearersOf(content, { ...wish, until: (held) => held === trait });
    addTrait({ name: `${source}/${trait.id}`, bearers, needs: [] }, trait, swap);
  }

  function addLineage<Def extends Lineage>(kind: string, def: Def, species: string | undefined, swap: Swap<Def>): void {
    for (const field of ["traits", "detriments"] as const) {
      def[field].forEach((trait, index) =>
        addFeature(
          `${kind}/${def.id}`,
          trait,
          { choices: species ? { species } : {} },
          (other) => swap({ ...def, [field]: def[field].with(index, other) }),
        )
      );
    }
  }

  function speciesWith(part: string): Bearers[] {
    return [...pack.species.values()]
      .filter(({ traits }) => traits.some(({ natural_weapon }) => natural_weapon?.part === part))
      .map(({ id }) => bearersOf(content, { choices: { species: id } }));
  }

  function addItem(def: ItemDef): void {
    const name = `items/${def.id}`;
    const swap: Swap<ItemDef> = (other) => ({ ...content, items: put(content.items, other) });
    const bearers = wearersOf(content, def, def.kind === "enhancer" ? either(...speciesWith(def.part)) : anyone);
    def.traits.forEach((trait, index) =>
      addTrait(
        { name: `${name}/${trait.id}`, bearers, needs: [] },
        trait,
        (other) => swap({ ...def, traits: def.traits.with(index, other) }),
      )
    );
    if (def.kind === "consumable") {
      add(useClaims({ name, bearers: anyone, needs: [] }, def, (effects) => swap({ ...def, effects }), useItem(def)));
    } else if ("on_hit" in def) {
      const context = { name: `${name} > on hit`, bearers, needs: [] };
      add(effectClaims(context, def.on_hit, (on_hit) => swap({ ...def, on_hit }), strikes));
    }
  }

  for (const def of pack.clades.values()) {
    const species = [...pack.species.values()].find(({ clade_id }) => clade_id === def.id);
    addLineage("clades", def, species?.id, (other) => ({ ...content, clades: put(content.clades, other) }));
  }
  for (const def of pack.species.values()) {
    addLineage("species", def, def.id, (other) => ({ ...content, species: put(content.species, other) }));
  }
  for (const def of pack.classes.values()) {
    for (const trait of Object.values(def.feature_definitions)) {
      if (isChoice(trait)) continue;
      addFeature(`classes/${def.id}`, trait, { choices: { class: def.id }, option: trait.id }, (other) => {
        const feature_definitions = { ...def.feature_definitions, [trait.id]: other };
        return { ...content, classes: put(content.classes, { ...def, feature_definitions }) };
      });
    }
  }
  for (const def of pack.subclasses.values()) {
    for (const trait of Object.values(def.feature_definitions)) {
      addFeature(`subclasses/${def.id}`, trait, { choices: { class: def.class_id }, subclass: def.id }, (other) => {
        const feature_definitions = { ...def.feature_definitions, [trait.id]: other };
        return { ...content, subclasses: put(content.subclasses, { ...def, feature_definitions }) };
      });
    }
  }
  for (const [kind, choice] of [["backgrounds", "background"], ["origins", "origin"]] as const) {
    for (const def of pack[kind].values()) {
      addFeature(`${kind}/${def.id}`, def.feature, { choices: { [choice]: def.id } }, (feature) => (
        { ...content, [kind]: put(content[kind], { ...def, feature }) }
      ));
    }
  }
  for (const def of pack.talents.values()) {
    addFeature("talents", def, { talent: def.id }, (other) => (
      { ...content, talents: put(content.talents, { ...def, ...other }) }
    ));
  }
  for (const { id, classes, universal } of pack.powers.values()) {
    const until = ({ powers }: Trait) => powers.includes(id);
    const learners = classes.map((learner) => bearersOf(content, { choices: { class: learner }, power: id, until }));
    if (universal || learners.length > 0) {
      addPower(id, { bearers: universal ? anyone : either(...learners), needs: [] });
    }
  }
  pack.items.forEach(addItem);
  return { claims, conditions };
}
