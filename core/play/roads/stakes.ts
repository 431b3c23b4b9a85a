/** What a choice costs and risks at the party's level, in numbers and in words. */
import { formatDice } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import { plural } from "../../rules/words.ts";
import type { Outcome } from "../../society/outcome.ts";
import { formatDuration, MINUTE } from "../../world/clock.ts";
import { countHeld } from "../crafts/supplies.ts";
import { measureOf } from "../fights/ambush.ts";
import { partyLevel } from "../fights/difficulty.ts";
import type { Game } from "../game.ts";
import { counted } from "../narrate/goods.ts";
import type { Sequel } from "./content.ts";

/** Each level after the first adds this share of a sum of fangs. */
const FANGS_GROWTH = 0.5;
/** Harm is rolled once more for each so many levels. */
const LEVELS_PER_DIE = 3;

/** It keys the dice of the latest event, and names any band that comes of it. */
export function meetingName({ state }: Game): string {
  return `event:${state.roads.met}`;
}

/** Experience and healing are shares already. */
export function scaledToLevel(game: Game, outcomes: readonly Outcome[]): Outcome[] {
  const above = partyLevel(game) - 1;
  return outcomes.map((outcome) => {
    if (outcome.type === "fangs") {
      return { ...outcome, amount: Math.trunc(outcome.amount * (1 + above * FANGS_GROWTH)) };
    }
    if (outcome.type !== "hurt") return outcome;
    const count = outcome.dice.count * (1 + Math.floor(above / LEVELS_PER_DIE));
    return { ...outcome, dice: { ...outcome.dice, count } };
  });
}

/** Why the party cannot pay a cost. */
export function whyCannotPay(game: Game, cost: readonly Outcome[]): string | undefined {
  const { content, state: { fangs } } = game;
  for (const outcome of scaledToLevel(game, cost)) {
    if (outcome.type === "fangs" && fangs < -outcome.amount) return `You have only ${plural(fangs, "fang")}.`;
    if (outcome.type !== "take") continue;
    const held = countHeld(game, outcome.item);
    const name = entry(content.items, outcome.item).name.toLowerCase();
    if (held < outcome.count) return held === 0 ? `You have no ${name}.` : `You have too little ${name}.`;
  }
  return undefined;
}

function lossIn(game: Game, outcome: Outcome): string | undefined {
  switch (outcome.type) {
    case "fangs":
      return outcome.amount < 0 ? plural(-outcome.amount, "fang") : undefined;
    case "take":
      return counted({ name: entry(game.content.items, outcome.item).name, count: outcome.count });
    case "delay":
      return formatDuration(outcome.minutes * MINUTE);
    case "hurt": {
      const whom = game.state.party.length === 1 ? "" : outcome.whom === "all" ? " to each of you" : " to one of you";
      return `${formatDice(outcome.dice)} ${outcome.damage} damage${whom}`;
    }
    case "standing":
      return outcome.reputation < 0 ? "some of your good name" : undefined;
    default:
      return undefined;
  }
}

/** Everything in them that the party would rather be without. */
export function lossesIn(game: Game, { outcomes, fight }: Omit<Sequel, "text">): string[] {
  const losses = scaledToLevel(game, outcomes).flatMap((outcome) => lossIn(game, outcome) ?? []);
  const measure = fight && measureOf(game, { ...fight, group: meetingName(game) });
  return measure ? [...losses, `${measure === "easy" ? "an" : "a"} ${measure} fight`] : losses;
}
