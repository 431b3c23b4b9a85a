import { entry } from "../../math/table.ts";
import type { NpcTemplate } from "../../rules/content.ts";
import type { Game } from "../game.ts";

/** The template of a creature that is against the party, unless it is a townsperson. */
export function foeTemplate({ content, census, state }: Game, id: string): NpcTemplate | undefined {
  const creature = state.creatures[id];
  if (creature?.side !== "hostile" || creature.build.kind !== "template" || census.person(id)) return undefined;
  return entry(content.npc_templates, creature.build.template);
}
