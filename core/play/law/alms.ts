/** An honest way into a town's good opinion. */
import { entry } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { plural } from "../../rules/words.ts";
import { forgetSources, shiftStanding } from "../../society/standing.ts";
import { calendar } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { premisesAt } from "./premises.ts";

const ALMS_HOUSES: readonly string[] = ["temple"];
/** Each gift in a town must be this much more than the last. */
const FANGS_MORE = 10;
const GIFT = { reputation: 4, good: 1 };

export interface Alms {
  readonly town: string;
  readonly fangs: number;
  readonly reputation: number;
}

/** What a gift would cost and earn where the hero stands, if that is a place for one. */
export function previewAlms(game: Game): Alms | undefined {
  const premises = premisesAt(game, heroOf(game).at);
  if (!premises || !ALMS_HOUSES.includes(premises.building.purpose)) return undefined;
  const { id: town } = premises.town;
  return { town, fangs: FANGS_MORE * ((game.state.law.alms[town]?.count ?? 0) + 1), reputation: GIFT.reputation };
}

export function checkAlms(game: Game): Checked {
  const { state } = game;
  const alms = previewAlms(game);
  if (!alms) return refuse("Alms are given at a temple.");
  const { town, fangs } = alms;
  const [given, { day }] = [state.law.alms[town], calendar(state.clock)];
  if (given?.day === day) return refuse("You have given here today.");
  if (state.fangs < fangs) return refuse(`Less than ${plural(fangs, "fang")} would go unremarked.`);
  return () => {
    const count = (given?.count ?? 0) + 1;
    state.fangs -= fangs;
    state.law.alms[town] = { count, day };
    shiftStanding(game, `alms ${count} in ${town}`, { ...GIFT, town });
    forgetSources(game, `alms ${count - 1} in ${town}`);
    report(game, { type: "alms_given", town: entry(game.census.towns, town).name, fangs });
  };
}
