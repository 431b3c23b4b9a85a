/** A weather's effects in words, made from the numbers that the rules use. */
import type { RulesContent } from "../../rules/content.ts";
import { describeModifier } from "../../rules/effects/describe_modifier.ts";
import { SIGHT_RADIUS } from "../../rules/scene.ts";
import type { WeatherDef } from "./content.ts";

function describeFade(fade: number): string {
  return fade > 1 ? `Trails fade ${fade} times as fast` : `Trails last ${Math.round(100 / fade - 100)}% longer`;
}

export function describeWeather({ pace, sight, modifiers, scent_fade }: WeatherDef, content: RulesContent): string[] {
  return [
    ...pace < 100 ? [`Travel at ${pace}% pace`] : [],
    ...sight < SIGHT_RADIUS ? [`Nobody sees beyond ${sight} tiles`] : [],
    ...modifiers.map((modifier) => describeModifier(modifier, content)),
    ...scent_fade === 1 ? [] : [describeFade(scent_fade)],
  ];
}
