/** The checks that find and disarm a trap, and all that helps with them. */
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Knack, TRAP_KNACK_BONUS } from "../../rules/effects/knacks.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { traitWith } from "../../rules/effects/grants.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Term } from "../../rules/tally.ts";
import { isSo } from "../../society/predicate.ts";
import { type Game, partyOf } from "../game.ts";
import type { Trial } from "../party/trials.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { TrapTask } from "./content.ts";
import { dcAt, type Trap } from "./trap.ts";

const KNACK_FOR: Readonly<Record<TrapTask, Knack>> = { find: "finds_traps", disarm: "disarms_traps" };

/** The name of the trait that gives a member a knack. */
export function sourceOfKnack({ content }: Game, { build }: Creature, knack: Knack): string | undefined {
  return traitWith(sheetOf(content, build).traits, knack)?.name;
}

/** Only the best that anyone carries counts. */
function kitTerms(game: Game): Term[] {
  return partyOf(game).flatMap(holdingsOf).map(({ piece }) => entry(game.content.items, piece.item))
    .flatMap((def) => def.kind === "gear" && def.traps ? [{ label: def.name, value: def.traps }] : [])
    .sort((a, b) => b.value - a.value).slice(0, 1);
}

export function trialOf(game: Game, { id, def, dungeon }: Trap, task: TrapTask): Trial {
  const occasion = occasionOf(game);
  const advice = [...game.content.trap_aids.values()].filter(({ when }) => isSo(when, occasion))
    .map((aid): Term => ({ label: aid.name, value: aid[task] }));
  const aids = [...kitTerms(game), ...advice];
  return {
    id: `${id}:${task}`,
    what: def[task].ability,
    dc: dcAt(def[task], dungeon.suitedLevel),
    terms(member): Term[] {
      const label = sourceOfKnack(game, member, KNACK_FOR[task]);
      return label === undefined ? aids : [{ label, value: TRAP_KNACK_BONUS }, ...aids];
    },
  };
}
