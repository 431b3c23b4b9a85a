import type { RulesContent } from "../../core/rules/content.ts";
import { characterKinds } from "./characters.ts";
import { vocabulary } from "./effects.ts";
import type { KindSchemas, Ref } from "./fields.ts";
import { foeKinds } from "./foes.ts";
import { gambitKinds } from "./gambits.ts";
import { itemSchema } from "./items.ts";
import { effectKinds } from "./traits.ts";

export function rulesKinds(ref: Ref): KindSchemas<RulesContent> {
  const words = vocabulary(ref);
  return {
    ...characterKinds(ref, words),
    items: itemSchema(ref, words),
    ...effectKinds(ref, words),
    ...foeKinds(ref, words),
    ...gambitKinds(ref, words),
  };
}
