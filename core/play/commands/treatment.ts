/** What a healer does for a fee, in less time than a night's rest. */
import { entry } from "../../math/table.ts";
import type { ActiveCondition } from "../../rules/conditions/condition.ts";
import { endConditions } from "../../rules/conditions/lifecycle.ts";
import type { Creature } from "../../rules/creature.ts";
import { whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { MINUTE } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import type { Game } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { askingPrice, type Shop } from "../townsfolk/shops.ts";

/** The purpose of the buildings where it is done. */
const INFIRMARY = "healer";
const FANGS = { perHp: 0.25, perExhaustion: 5 };
export const TREATMENT_SECONDS = 30 * MINUTE;

function isExhaustion({ content }: Game, { id }: ActiveCondition): boolean {
  return entry(content.conditions, id).role === "exhaustion";
}

/** Nothing, in a shop that is not a healer's. */
export function treatmentPrice(game: Game, member: Creature, shop: Shop): number | undefined {
  if (shop.building.purpose !== INFIRMARY) return undefined;
  const fangs = FANGS.perHp * (sheetOf(game.content, member.build).maxHp - member.hp) +
    FANGS.perExhaustion * member.conditions.filter((had) => isExhaustion(game, had)).length;
  return askingPrice(game, shop, withKnack(game, "healers_courtesy") ? fangs / 2 : fangs);
}

export function checkTreat(game: Game, member: Creature, shop: Shop): Checked {
  const { state, content } = game;
  const fangs = treatmentPrice(game, member, shop);
  if (fangs === undefined) return refuse("That takes a healer.");
  if (fangs === 0) return refuse(`There is nothing wrong with ${member.name}.`);
  const tooDear = whyTooDear(fangs, state.fangs);
  if (tooDear) return tooDear;
  return () => {
    state.fangs -= fangs;
    report(game, { type: "treated", who: member.id, fangs });
    endConditions(sceneOf(game), member, (had) => isExhaustion(game, had));
    member.hp = sheetOf(content, member.build).maxHp;
    advance(game, TREATMENT_SECONDS);
  };
}
