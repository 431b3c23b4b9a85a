import type { VNode } from "preact";
import { entry } from "../../../core/math/table.ts";
import { describeCondition, ofOthers, type Wording } from "../../../core/rules/effects/describe.ts";
import type { Effect } from "../../../core/rules/effects/effect.ts";

function conditionsIn(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) =>
    effect.type === "condition" ? [effect.condition] : "effects" in effect ? conditionsIn(effect.effects) : []
  );
}

/** What the conditions that some effects bring on would do, which their rules text leaves at a name. */
export function Glossary({ content, effects }: { content: Wording; effects: readonly Effect[] }): VNode {
  const conditions = [...new Set(conditionsIn(effects))].map((id) => entry(content.conditions, id));
  return (
    <>{conditions.map((def) => <small key={def.id}>{def.name}: {ofOthers(describeCondition(content, def))}</small>)}</>
  );
}
