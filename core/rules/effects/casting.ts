/** Runs, weighs and words lists of effects, by way of each one's handler. */
import { sum } from "../../math/dice.ts";
import { areFoes, type Creature, isAlive } from "../creature.ts";
import type { Refusal } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { type Wording, wordingFor } from "./describe.ts";
import { describePredicate } from "./describe_predicate.ts";
import type { Casting, Effect, EffectType, Forecast, Handler, Handlers } from "./effect.ts";
import { CONDITION_HANDLERS } from "./handlers/conditions.ts";
import { FIELD_HANDLERS } from "./handlers/field.ts";
import { GATE_HANDLERS } from "./handlers/gates.ts";
import { HEALTH_HANDLERS } from "./handlers/health.ts";
import { MOTION_HANDLERS } from "./handlers/motion.ts";
import { holds } from "./predicate.ts";

let handlers: Handlers<EffectType> | undefined;

/** Handlers call back into this module, so the table is put together only when it is first needed. */
function handlerOf<Type extends EffectType>(effect: Effect<Type>): Handler<Type> {
  handlers ??= { ...HEALTH_HANDLERS, ...CONDITION_HANDLERS, ...MOTION_HANDLERS, ...GATE_HANDLERS, ...FIELD_HANDLERS };
  return handlers[effect.type];
}

/** A casting with no area, aimed at one creature. */
export function castingAt(scene: Scene, self: Creature, name: string, target: Creature, by = self): Casting {
  return { scene, self, by, name, aim: target.at, origin: self.at };
}

/** A gain to a creature, as a gain to the user: the same for a friend, and the reverse for a foe. */
export function valueTo({ self }: Casting, target: Creature, gain: number): number {
  return areFoes(self, target) ? -gain : gain;
}

function applies(effect: Effect, { scene, self, by }: Casting, target: Creature | undefined): boolean {
  return holds(effect.when, { scene, self, target }, by.id);
}

export function resolve(effects: readonly Effect[], casting: Casting, targets: readonly Creature[]): void {
  for (const effect of effects) {
    const handler = handlerOf(effect);
    const unsaved = effect.type === "damage" ? targets : targets.filter((target) => !casting.halved?.includes(target));
    if (handler.whole || effect.on === "self") {
      if (!applies(effect, casting, targets[0])) continue;
      if (handler.whole) handler.apply(effect, casting, unsaved);
      else if (isAlive(casting.self)) handler.apply(effect, { ...casting, critical: false }, [casting.self]);
    } else {
      const struck = unsaved.filter((target) => isAlive(target) && applies(effect, casting, target));
      if (struck.length > 0) handler.apply(effect, casting, struck);
    }
  }
}

/** What using some effects is worth to the user, in hit points. */
export function worthOfEffects(effects: readonly Effect[], casting: Casting, targets: readonly Creature[]): number {
  return sum(effects.map((effect) => {
    const handler = handlerOf(effect);
    const once = effect.on === "self" || handler.whole && !("effects" in effect);
    if (once) return applies(effect, casting, targets[0]) ? handler.worth(effect, casting, casting.self) : 0;
    return sum(targets.map((target) => applies(effect, casting, target) ? handler.worth(effect, casting, target) : 0));
  }));
}

export function forecastEffects(effects: readonly Effect[], casting: Casting, target: Creature): Forecast[] {
  return effects.filter((effect) => applies(effect, casting, target)).flatMap((effect) => {
    const handler = handlerOf(effect);
    const own = effect.on === "self" ? undefined : handler.forecast?.(effect, casting, target);
    return own ??
      [{ text: describeEffects([{ ...effect, when: undefined }], wordingFor(casting.scene.content, casting.by)) }];
  });
}

/** Why none of some effects could do anything for any of their targets. */
export function whyFutile(
  effects: readonly Effect[],
  casting: Casting,
  targets: readonly Creature[],
): Refusal | undefined {
  const reasons = effects.flatMap((effect) => {
    const handler = handlerOf(effect);
    const subjects = effect.on === "self" || handler.whole && targets.length === 0 ? [casting.self] : targets;
    return subjects.map((target) => handler.futile?.(effect, casting, target));
  });
  return reasons.every((reason) => reason) ? reasons[0] : undefined;
}

export function arePeaceful(effects: readonly Effect[]): boolean {
  return effects.every((effect) => handlerOf(effect).peaceful);
}

/** Whether any of some effects, or of those that they lead to, is of a type. */
export function includesEffect(effects: readonly Effect[], type: EffectType): boolean {
  return effects.some((effect) => effect.type === type || "effects" in effect && includesEffect(effect.effects, type));
}

export function describeEffects(effects: readonly Effect[], content: Wording): string {
  // An "and" after a roll or a question would seem to belong to it.
  const isPlain = effects.slice(0, -1).every((effect) =>
    !("effects" in effect) && !effect.when && effect.type !== "cure"
  );
  return effects.map((effect) => {
    const text = handlerOf(effect).describe(effect, content) + (effect.on === "self" ? " for you" : "");
    return effect.when ? `${text} ${describePredicate(effect.when, content)}` : text;
  }).join(isPlain && !effects.at(-1)?.when ? " and " : "; then ");
}
