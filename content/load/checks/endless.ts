/** Effects that would let a turn go on without end. The rules cut chains of triggers short, so those need no check. */
import { type Effect, includesEffect, someEffect } from "../../../core/rules/effects/effect.ts";
import type { Predicate } from "../../../core/rules/effects/predicate.ts";
import type { Occasion, Trigger } from "../../../core/rules/effects/trait.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import { traitsIn } from "./traits.ts";

/** What an action that has been gained can bring about again. */
const OF_ATTACKING: readonly Occasion[] = ["attack", "hit", "miss"];

function gainsAction(effects: readonly Effect[]): boolean {
  return someEffect(effects, (effect) => effect.type === "gain" && effect.what === "action");
}

function holdsOnceATurn(when: Predicate | undefined): boolean {
  return when?.test === "first_attack" || when?.test === "all" && when.of.some(holdsOnceATurn);
}

function checkRider({ fault }: Loading, effects: readonly Effect[], where: Where): void {
  if (gainsAction(effects)) {
    fault(where, 'Each hit would gain another action, without end. Use a trigger on "hit" with "once_per".');
  }
}

/** One with a "cure" may be using up the condition that it belongs to. */
function checkTriggers({ fault }: Loading, triggers: readonly Trigger[], where: Where): void {
  triggers.forEach(({ on, when, once_per, reaction, effects }, index) => {
    if (once_per || reaction || !OF_ATTACKING.includes(on) || !gainsAction(effects)) return;
    if (holdsOnceATurn(when) || includesEffect(effects, "cure")) return;
    fault(within(where, "triggers", index), `Each "${on}" would gain another action, without end. Give it "once_per".`);
  });
}

function checkPowers({ content, fault }: Loading): void {
  for (const def of content.powers.values()) {
    const { cost, uses, cooldown, mp, effects } = def;
    if (cost !== "action" || uses || cooldown > 0 || !gainsAction(effects)) continue;
    if (mp > 0 && !includesEffect(effects, "restore_mp")) continue;
    const message = 'This gives back all that it costs, so a turn need never end. Give it "uses" or a "cooldown".';
    fault(entryOf("powers", def, "effects"), message);
  }
}

export function checkEndless(loading: Loading): void {
  const { content } = loading;
  for (const def of content.items.values()) {
    if ("on_hit" in def) checkRider(loading, def.on_hit, entryOf("items", def, "on_hit"));
  }
  for (const def of content.npc_templates.values()) {
    def.attacks.forEach(({ on_hit }, index) =>
      checkRider(loading, on_hit, entryOf("npc_templates", def, "attacks", index, "on_hit"))
    );
  }
  for (const { value: { triggers, aura }, where } of traitsIn(content)) {
    checkTriggers(loading, triggers, where);
    if (aura) checkTriggers(loading, aura.triggers, within(where, "aura"));
  }
  checkPowers(loading);
}
