/** The parts of a generated person that do not depend on where they live. */
import { between, chance, type Next, pick } from "../../math/draws.ts";
import { below, pickWeighted } from "../../math/hash.ts";
import type { SpeciesDef } from "../../rules/character/definitions.ts";
import type { Settlement } from "../../world/continent/world.ts";
import type { SocietyContent } from "../content.ts";
import {
  type Fit,
  keepsLaw,
  type Motivation,
  type Pattern,
  type Person,
  suits,
  TEMPERS,
  type TradeDef,
} from "./person.ts";

/** How much commoner a town's own clade is there than each of the others. */
const NATIVE_WEIGHT = 5;
const SECRET_PERCENT = 45;
const TELLS_EACH = 3;
const PATTERN_WEIGHTS = { nobody: 14, anchor: 2, mirror: 2, remnant: 2 };
const MOTIVATION_WEIGHTS = { civilian: 10, witness: 3, skeptic: 2, operator: 2, turncoat: 1 };

function pickKey<Key extends string>(next: Next, weights: Readonly<Record<Key, number>>): Key {
  const keys = Object.keys(weights).filter((key): key is Key => key in weights);
  return pickWeighted(next(), keys, (key) => weights[key])!;
}

export function speciesFor(content: SocietyContent, town: Settlement, next: Next): SpeciesDef {
  return pickWeighted(next(), [...content.species.values()], (one) => one.clade_id === town.clade ? NATIVE_WEIGHT : 1)!;
}

export function namesFor(content: SocietyContent, { clade_id }: SpeciesDef, part: "given" | "family"): string[] {
  const names = [...content.names.values()].flatMap((def) => def.clade === clade_id ? def[part] : []);
  return part === "given" ? [...names, ...content.clades.get(clade_id)?.names ?? []] : names;
}

type Nature = Omit<Person, "id" | "name" | "town" | "home" | "ties" | "routine">;

export function natureOf(content: SocietyContent, species: SpeciesDef, trade: TradeDef, next: Next): Nature {
  const fitting = <T extends Fit>(defs: Iterable<T>, accept: (def: T) => boolean) =>
    [...defs].filter((def) => accept(def) && suits(def, trade.id, species.clade_id));
  const quirks = (axis: string) => fitting(content.quirks.values(), (def) => def.common && def.axis === axis);
  const tells = quirks("tell");
  const pair = below(next(), TEMPERS.length / 2);
  const otherPair = (pair + between(next, 1, TEMPERS.length / 2 - 1)) % (TEMPERS.length / 2);
  const isOfficial = keepsLaw(trade.duty);
  const pattern: Pattern = isOfficial ? "system" : pickKey(next, PATTERN_WEIGHTS);
  const motivation: Motivation = pickKey(next, MOTIVATION_WEIGHTS);
  // A Mirror is just what they seem.
  const hides = pattern !== "mirror" && chance(next, SECRET_PERCENT);
  return {
    species: species.id,
    trade: trade.id,
    tier: trade.duty ? 2 : 3,
    pattern,
    motivation,
    want: pick(next, quirks("want"))?.id ?? null,
    secret: hides ? pick(next, fitting(content.facts.values(), ({ role }) => role === "secret"))?.id ?? null : null,
    tolerance: between(next, 40, 90),
    contentment: pattern === "anchor" ? between(next, 75, 95) : between(next, 10, 85),
    personality: [pair, otherPair].map((index) => TEMPERS[2 * index + below(next(), 2)]!),
    tells: Array.from({ length: TELLS_EACH }, () => tells.splice(below(next(), tells.length), 1)[0]?.id ?? []).flat(),
    skills: trade.skills,
  };
}
