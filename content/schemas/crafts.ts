import * as z from "zod/mini";
import { type CraftsContent, DEPTHS, type Product } from "../../core/play/crafts/content.ts";
import { MINIGAMES } from "../../core/play/crafts/games/pattern.ts";
import { MOST_TEMPER, TEMPERED_KINDS } from "../../core/rules/items/temper.ts";
import { SEASONS } from "../../core/world/clock.ts";
import { surface } from "./drawing.ts";
import {
  icon,
  id,
  type KindSchemas,
  list,
  name,
  number,
  or,
  prose,
  type Ref,
  type Schema,
  some,
  whole,
} from "./fields.ts";

function productSchema(ref: Ref): Schema<Product> {
  return z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("make"), item: ref("items"), count: or(whole(1, 20), 1) }),
    z.strictObject({ type: z.literal("rework"), from: ref("items"), item: ref("items") }),
    z.strictObject({
      type: z.literal("temper"),
      kinds: some(z.enum(TEMPERED_KINDS)),
      temper: whole(1, MOST_TEMPER),
    }),
  ]);
}

export function craftsKinds(ref: Ref): KindSchemas<CraftsContent> {
  const amounts = z.record(ref("items"), whole(1, 99)).check(
    z.refine((amounts) => Object.keys(amounts).length > 0, "must name at least one item"),
  );
  return {
    nodes: z.strictObject({
      id,
      name,
      icon,
      game: z.enum(MINIGAMES),
      fixtures: list(ref("fixtures")),
      surfaces: list(surface),
      share: number(0, 1),
      biomes: list(ref("biomes")),
      seasons: list(z.enum(SEASONS)),
      depth: or(z.enum(DEPTHS), "surface"),
      danger: or(whole(0, 4), 0),
      in_towns: or(z.boolean(), false),
      tool: z.optional(id),
      minutes: whole(1, 120),
      regrow_days: whole(1, 60),
      yields: z.array(amounts).check(z.length(3, "must give the haul of each of three grades")),
    }).check(
      z.refine(
        ({ fixtures, surfaces }) => fixtures.length + surfaces.length > 0,
        "names no fixture or surface to be on",
      ),
    ),
    stations: z.strictObject({
      id,
      name,
      icon,
      fixtures: some(ref("fixtures")),
      tool: z.optional(id),
      found: prose,
    }),
    recipes: z.strictObject({
      id,
      name: z.optional(name),
      icon: z.optional(icon),
      group: name,
      station: z.optional(ref("stations")),
      ingredients: amounts,
      fee: or(whole(0, 100_000), 0),
      minutes: whole(1, 240),
      product: productSchema(ref),
    }).check(
      z.refine(
        ({ product, name, icon }) => product.type !== "temper" || name !== undefined && icon !== undefined,
        "tempers many things, and so needs a name and an icon of its own",
      ),
    ),
  };
}
