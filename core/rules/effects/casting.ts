/** Runs, weighs and words lists of effects, by way of each one's handler. */
import { drawIn } from "../combat/initiative.ts";
import { areFoes, type Creature, isAlive } from "../creature.ts";
import { isRefusal, type Refusal } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { listed } from "../words.ts";
import { describePredicate } from "./describe_predicate.ts";
import type { Casting, Effect, EffectType, Forecast, Handler, Handlers } from "./effect.ts";
import { CONDITION_HANDLERS } from "./handlers/conditions.ts";
import { FIELD_HANDLERS } from "./handlers/field.ts";
import { GATE_HANDLERS } from "./handlers/gates.ts";
import { HEALTH_HANDLERS } from "./handlers/health.ts";
import { MOTION_HANDLERS } from "./handlers/motion.ts";
import { holds } from "./predicate.ts";
import { type Wording, wordingFor } from "./wording.ts";

const NO_EFFECT: Refusal = { refused: "It would do nothing just now." };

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
  for (const target of targets) drawIn(casting.scene, casting.self, target);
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

/** The casting as an effect would leave it for those that follow, or why the effect cannot happen. */
function foresee(effect: Effect, casting: Casting, target: Creature | undefined): Casting | Refusal {
  const handler = handlerOf(effect);
  return handler.foresee && applies(effect, casting, target) ? handler.foresee(effect, casting) : casting;
}

/** The same, where an effect that cannot happen is passed over. */
function after(effect: Effect, casting: Casting, target: Creature | undefined): Casting {
  const next = foresee(effect, casting, target);
  return isRefusal(next) ? casting : next;
}

/** What using some effects is worth to the user, in hit points. */
export function worthOfEffects(effects: readonly Effect[], casting: Casting, targets: readonly Creature[]): number {
  let worth = 0;
  for (const effect of effects) {
    const handler = handlerOf(effect);
    if (effect.on === "self" || handler.whole && !("effects" in effect)) {
      if (applies(effect, casting, targets[0])) worth += handler.worth(effect, casting, casting.self);
    } else {
      for (const target of targets) {
        if (applies(effect, casting, target)) worth += handler.worth(effect, casting, target);
      }
    }
    casting = after(effect, casting, targets[0]);
  }
  return worth;
}

export function forecastEffects(effects: readonly Effect[], casting: Casting, target: Creature): Forecast[] {
  const lines: Forecast[] = [];
  for (const effect of effects) {
    if (!applies(effect, casting, target)) continue;
    const own = effect.on === "self" ? undefined : handlerOf(effect).forecast?.(effect, casting, target);
    const text = () =>
      describeEffects(
        [{ ...effect, when: undefined }],
        wordingFor(casting.scene.content, sheetOf(casting.scene.content, casting.by.build)),
      );
    lines.push(...own ?? [{ text: text() }]);
    casting = after(effect, casting, target);
  }
  return lines;
}

/** Why one of some effects cannot happen at all, or none of them could do anything for any of their targets. */
export function whyFutile(
  effects: readonly Effect[],
  casting: Casting,
  targets: readonly Creature[],
): Refusal | undefined {
  const reasons: (Refusal | undefined)[] = [];
  for (const effect of effects) {
    const next = foresee(effect, casting, targets[0]);
    if (isRefusal(next)) return next;
    casting = next;
    const handler = handlerOf(effect);
    const subjects = effect.on === "self" || handler.whole && targets.length === 0 ? [casting.self] : targets;
    // An area may hold someone unseen, of whom a refusal would tell.
    const isBarred = (target: Creature) =>
      !casting.tiles && !applies(effect, casting, effect.on || handler.whole ? targets[0] : target);
    for (const target of subjects) {
      reasons.push(isBarred(target) ? NO_EFFECT : handler.futile?.(effect, casting, target));
    }
  }
  return reasons.every((reason) => reason) ? reasons[0] : undefined;
}

export function arePeaceful(effects: readonly Effect[]): boolean {
  return effects.every((effect) => handlerOf(effect).peaceful);
}

export function describeEffects(effects: readonly Effect[], content: Wording): string {
  // An "and" after a roll, a question or a list would seem to belong to it.
  const isPlain = effects.slice(0, -1).every((effect) =>
    !("effects" in effect) && !effect.when && effect.type !== "cure" && effect.type !== "leap"
  );
  const texts = effects.map((effect) => {
    const text = handlerOf(effect).describe(effect, content) +
      (effect.on === "self" ? effect.type === "damage" ? " to you" : " for you" : "");
    return effect.when ? `${text} ${describePredicate(effect.when, content)}` : text;
  });
  return isPlain && !effects.at(-1)?.when ? listed(texts) : texts.join("; then ");
}

/** What the conditions and creatures that some effects name are, each once. */
export function glossaryOf(effects: readonly Effect[], content: Wording): string[] {
  const glosses = effects.flatMap((effect) =>
    "effects" in effect ? glossaryOf(effect.effects, content) : handlerOf(effect).gloss?.(effect, content) ?? []
  );
  return [...new Set(glosses)];
}
