/** Things as one member sees them, whether they are carried or lie within reach. */
import type { Point } from "../../math/grid.ts";
import { trainingFor } from "../../rules/character/gear.ts";
import type { RulesContent } from "../../rules/content.ts";
import { nameOf, plainPiece } from "../../rules/items/bag.ts";
import { slotsFor } from "../../rules/items/equipment.ts";
import { fits } from "../../rules/items/fit.ts";
import type { Holding } from "../../rules/items/holdings.ts";
import type { ItemDef, Slot } from "../../rules/items/item.ts";
import { weightOf } from "../../rules/items/load.ts";
import { defOf } from "../../rules/items/temper.ts";
import { type Sheet, sheetOf } from "../../rules/sheet.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { pilesAround } from "../surroundings/piles.ts";
import { isAtHand } from "../surroundings/touch.ts";

export interface Belonging extends Holding {
  readonly item: ItemDef;
  /** The one that it has been given, or else its kind's. */
  readonly name: string;
  /** Of one. */
  readonly pounds: number;
  /** Where the member could put it. */
  readonly slots: readonly Slot[];
  readonly fits: boolean;
  /** False for a weapon, armour or shield that the member has no training in. */
  readonly trained: boolean;
}

export interface PileView {
  readonly at: Point;
  /** The name of whoever lies dead there. */
  readonly body?: string;
  readonly things: readonly Belonging[];
}

export function belongingOf(content: RulesContent, sheet: Sheet, holding: Holding): Belonging {
  const { piece } = holding;
  const item = defOf(content, piece);
  const training = trainingFor(item);
  return {
    ...holding,
    item,
    name: nameOf(content, piece),
    pounds: weightOf(content, piece),
    slots: slotsFor(item, sheet),
    fits: fits(item, piece, sheet.size),
    trained: training === undefined || sheet.trainings.includes(training),
  };
}

/** What the hero can reach outside a fight, sized up for one member. */
export function observePiles(game: Game, who: string): PileView[] {
  const { content, state } = game;
  const member = partyOf(game).find(({ id }) => id === who);
  const hero = heroOf(game);
  if (!member || state.fight) return [];
  const sheet = sheetOf(content, member.build);
  return pilesAround(game, hero.at, 1).filter(({ at }) => isAtHand(game, at)).map(({ at, body, bag }) => ({
    at,
    body,
    things: bag.map((stack, which) =>
      belongingOf(content, sheet, { which, piece: plainPiece(stack), count: stack.count })
    ),
  }));
}
