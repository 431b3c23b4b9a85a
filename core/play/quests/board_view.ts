/** What a town's board shows. */
import { length } from "../../math/grid.ts";
import type { Difficulty } from "../../rules/challenge.ts";
import { bearing } from "../../society/knowledge/words.ts";
import { calendar, formatDuration, HOUR } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { boardHere } from "./board.ts";
import { threatOf } from "./casting/foes.ts";
import { GIVER, HOME_TOWN, type RoleDef } from "./content.ts";
import { choiceAtBoard } from "./meetings.ts";
import { offersIn, ROUND, whyNotTake } from "./offers.ts";
import { timeFor } from "./progress.ts";
import { castOf, defOf, isContract, MOST_CONTRACTS, stageOf, type Terms } from "./state.ts";
import { pitchOf, titleOf } from "./words.ts";

/** A shorter walk than this is not out of the town. */
const LOCAL_SECONDS = HOUR / 4;

export interface NoticeView {
  /** For `take_contract`, or for `hand_in`. */
  readonly id: string;
  /** An id in `quests`. */
  readonly def: string;
  readonly title: string;
  readonly icon: string;
  readonly text: string;
  readonly giver?: string;
  /** The kinds of its roles, which say what sort of work it is. */
  readonly needs: readonly RoleDef["is"][];
  /** How the strongest foes in its way measure up to the party. Left out when none is known of. */
  readonly difficulty?: Difficulty;
  /** The level of the party of four that its dungeon suits. A cellar suits one of that level. */
  readonly level?: number;
  /** The bare walk there, and that in words. */
  readonly seconds: number;
  readonly way: string;
  /** The seconds that it allows, if it has a deadline. */
  readonly time?: number;
  readonly fangs: number;
  readonly xp: number;
}

export interface BoardView {
  readonly town: string;
  readonly offers: readonly NoticeView[];
  /** The quests that can be handed in here now. */
  readonly ready: readonly NoticeView[];
  /** How many contracts are in hand, out of how many can be. */
  readonly inHand: readonly [number, number];
  /** Why no more can be taken. */
  readonly refused?: string;
  /** The day on which new notices go up. */
  readonly renewedOn: number;
}

function wayOf({ roles, seconds }: Terms): string {
  const home = roles[HOME_TOWN]!.at!;
  const [furthest = home] = Object.values(roles).flatMap(({ at }) => at ?? [])
    .sort((a, b) => length(b, home) - length(a, home));
  if (seconds === 0) return "No set place";
  return seconds < LOCAL_SECONDS ? "In town" : `${formatDuration(seconds)} ${bearing(home, furthest)}`;
}

export function noticeOf(game: Game, terms: Terms): NoticeView {
  const { id, def, roles, foes, level, seconds, fangs, xp } = terms;
  const { icon, stages } = defOf(game, terms);
  return {
    id,
    def,
    title: titleOf(game, terms),
    icon,
    text: pitchOf(game, terms),
    giver: roles[GIVER]?.name,
    needs: castOf(game, terms).map(({ role }) => role.is),
    difficulty: foes.length > 0 ? threatOf(game, foes) : undefined,
    level,
    seconds,
    way: wayOf(terms),
    time: timeFor(terms, stages[0]!),
    fangs,
    xp,
  };
}

/** The board that the hero stands beside, as `read_board` last found it. */
export function observeBoard(game: Game): BoardView | undefined {
  const town = boardHere(game)?.town;
  if (!town) return undefined;
  const { quests: { active }, clock } = game.state;
  const ready = active.flatMap((quest) => {
    const choice = choiceAtBoard(game, quest, town.id);
    if (!choice) return [];
    return [{ ...noticeOf(game, quest), fangs: Math.round(quest.fangs * stageOf(game, quest, choice.to).pay / 100) }];
  });
  return {
    town: town.name,
    offers: offersIn(game, town.id).filter(({ isPosted, isHeard }) => isPosted && isHeard)
      .map((offer) => noticeOf(game, offer)),
    ready,
    inHand: [active.filter((quest) => isContract(game, quest)).length, MOST_CONTRACTS],
    refused: whyNotTake(game)?.refused,
    renewedOn: calendar((Math.floor(clock / ROUND) + 1) * ROUND).day,
  };
}
