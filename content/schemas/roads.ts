import * as z from "zod/mini";
import type { ChoiceDef, MountDef, RoadsContent, Sequel, TravelEventDef } from "../../core/play/roads/content.ts";
import { ABILITIES } from "../../core/rules/abilities.ts";
import { DIFFICULTIES } from "../../core/rules/challenge.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { few } from "./effects.ts";
import { icon, id, type KindSchemas, list, name, number, or, prose, type Ref, type Schema, whole } from "./fields.ts";
import { outcomeSchema, socialPredicateSchema } from "./social_predicates.ts";

/** So that no party is ever left with nothing that it can do, or nothing but a fight. */
function isOpenToAll({ needs, cost, trial, result }: ChoiceDef): boolean {
  return !needs && !result.fight && !trial?.failure.fight &&
    cost.every(({ type }) => type !== "fangs" && type !== "take");
}

function travelEventSchema(ref: Ref): Schema<TravelEventDef> {
  const [predicate, outcomes] = [socialPredicateSchema(ref), list(outcomeSchema(ref))];
  const sequel: Schema<Sequel> = z.strictObject({
    text: prose,
    outcomes,
    fight: z.optional(z.strictObject({ warband: ref("warbands"), difficulty: z.enum(DIFFICULTIES) })),
  });
  const choice: Schema<ChoiceDef> = z.strictObject({
    label: name,
    needs: z.optional(z.strictObject({ when: predicate, what: name })),
    cost: outcomes,
    trial: z.optional(z.strictObject({ check: z.enum([...SKILLS, ...ABILITIES]), dc: whole(5, 30), failure: sequel })),
    result: sequel,
  });
  return z.strictObject({
    id,
    title: name,
    icon,
    text: prose,
    where: or(z.enum(["road", "wild", "anywhere"]), "anywhere"),
    when: z.optional(predicate),
    weight: or(whole(1, 100), 1),
    once: or(z.boolean(), false),
    hostile: or(z.boolean(), false),
    choices: z.array(choice).check(
      z.minLength(2),
      z.maxLength(4),
      z.refine(
        (choices) => choices.slice(-1).every(isOpenToAll),
        "must end with a choice that needs nothing, costs no fangs or goods, and starts no fight",
      ),
    ),
  });
}

function mountSchema(ref: Ref): Schema<MountDef> {
  const pace = number(1, 4);
  return z.strictObject({
    id,
    name,
    description: prose,
    icon,
    price: whole(1, 1_000_000),
    tier: whole(1, 5),
    road: pace,
    open: pace,
    grounds: list(z.strictObject({ biomes: few(ref("biomes")), pace })),
  });
}

export function roadsKinds(ref: Ref): KindSchemas<RoadsContent> {
  return { travel_events: travelEventSchema(ref), mounts: mountSchema(ref) };
}
