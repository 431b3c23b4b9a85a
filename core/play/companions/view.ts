/** What the party knows of its companions. */
import type { Game } from "../game.ts";
import { type MemberView, memberView, rehearsal } from "../views/member.ts";
import { asFound } from "./lodging.ts";
import { companionOf, companionsInParty } from "./state.ts";
import { mindOf } from "./voices.ts";

/** Both are lists of creature ids. */
export interface CompanionsView {
  /** The members who are authored companions, and so can be talked to. */
  readonly present: readonly string[];
  /** Those at the inn, hirelings among them. */
  readonly waiting: readonly string[];
}

export interface CompanionView {
  readonly description: string;
  /** Whether asking would bring something that has not been heard. */
  readonly hasNews: boolean;
}

export function companionsView(game: Game): CompanionsView {
  return {
    present: companionsInParty(game).map(({ member }) => member.id),
    waiting: game.state.companions.waiting.map(({ member }) => member.id),
  };
}

/** Nothing for the hero, a hireling, or a companion who has yet to join. */
export function observeCompanion(game: Game, who: string): CompanionView | undefined {
  const def = companionOf(game, who);
  if (!def || !Object.hasOwn(game.state.companions.together, def.id)) return undefined;
  return { description: def.description, hasNews: mindOf(game, who)?.isNew ?? false };
}

/** Those who wait at the inn, as they would be on coming back. */
export function observeLodgers(game: Game): MemberView[] {
  return game.state.companions.waiting.map((lodger) => memberView(rehearsal(game.content), asFound(game, lodger)));
}
