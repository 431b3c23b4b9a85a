/** Every trait in the content, with where it is written. */
import type { Content } from "../../../core/play/content.ts";
import type { FeatureChoice } from "../../../core/rules/character/definitions.ts";
import { isChoice } from "../../../core/rules/character/features.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import { entryOf, type Where, within } from "../loading.ts";
import type { Written } from "../scripts.ts";

export function traitsIn(content: Content): Written<Trait>[] {
  const traits: Written<Trait>[] = [];
  const addEach = (list: readonly Trait[], where: Where) =>
    list.forEach((value, index) => traits.push({ value, where: within(where, index) }));
  for (const kind of ["clades", "species", "items", "npc_templates"] as const) {
    for (const def of content[kind].values()) {
      addEach(def.traits, entryOf(kind, def, "traits"));
      if ("detriments" in def) addEach(def.detriments, entryOf(kind, def, "detriments"));
    }
  }
  for (const kind of ["classes", "subclasses"] as const) {
    for (const def of content[kind].values()) {
      for (const value of Object.values<Trait | FeatureChoice>(def.feature_definitions)) {
        if (!isChoice(value)) traits.push({ value, where: entryOf(kind, def, "feature_definitions", value.id) });
      }
    }
  }
  for (const kind of ["backgrounds", "origins"] as const) {
    for (const def of content[kind].values()) traits.push({ value: def.feature, where: entryOf(kind, def, "feature") });
  }
  for (const kind of ["talents", "conditions"] as const) {
    for (const value of content[kind].values()) traits.push({ value, where: entryOf(kind, value) });
  }
  return traits;
}
