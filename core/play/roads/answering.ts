/** The choices of the event that has stopped the party, and what comes of taking one. */
import { entry } from "../../math/table.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Outcome } from "../../society/outcome.ts";
import { isSo } from "../../society/predicate.ts";
import { forgetSources } from "../../society/standing.ts";
import { waylay } from "../fights/ambush.ts";
import type { Game } from "../game.ts";
import { type Odds, oddsOf, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { bringAllAbout } from "../story/outcomes.ts";
import { occasionOf } from "../townsfolk/occasions.ts";
import type { ChoiceDef } from "./content.ts";
import { lossesIn, meetingName, scaledToLevel, whyCannotPay } from "./stakes.ts";
import type { Encounter } from "./state.ts";

export interface ChoiceView {
  readonly label: string;
  /** What it is sure to cost, or to cost if its trial is passed, and what failing would. */
  readonly costs: readonly string[];
  readonly risks: readonly string[];
  readonly odds?: Odds;
  /** What it takes that not every party has. */
  readonly needs?: string;
  readonly refused?: string;
}

export interface EventView {
  readonly id: string;
  readonly title: string;
  readonly icon: string;
  readonly text: string;
  readonly choices: readonly ChoiceView[];
}

function whyClosed(game: Game, { needs, cost }: ChoiceDef): string | undefined {
  return needs && !isSo(needs.when, occasionOf(game)) ? `It takes ${needs.what}.` : whyCannotPay(game, cost);
}

export function eventView(game: Game): EventView | undefined {
  const { pending } = game.state.roads;
  if (!pending) return undefined;
  const { id, title, icon, text, choices } = entry(game.content.travel_events, pending.event);
  function viewOf(choice: ChoiceDef): ChoiceView {
    const { label, needs, cost, trial, result } = choice;
    return {
      label,
      costs: lossesIn(game, { ...result, outcomes: [...cost, ...result.outcomes] }),
      risks: trial ? lossesIn(game, trial.failure) : [],
      odds: trial && oddsOf(game, { what: trial.check, dc: trial.dc }),
      needs: needs?.what,
      refused: whyClosed(game, choice),
    };
  }
  return { id, title, icon, text, choices: choices.map(viewOf) };
}

/** Its dice belong to this meeting, which is never had again, so there is no need to keep the result. */
function passes(game: Game, { check, dc }: NonNullable<ChoiceDef["trial"]>, id: string): boolean {
  const passed = undergo(game, { id, what: check, dc });
  delete game.state.trials[id];
  return passed;
}

function answer(game: Game, { event, at, towards }: Encounter, choice: number, def: ChoiceDef): void {
  const { roads } = game.state;
  const meeting = meetingName(game);
  const bring = (part: string, outcomes: readonly Outcome[]) =>
    bringAllAbout(game, occasionOf(game), `${meeting} ${part}`, scaledToLevel(game, outcomes));
  roads.pending = null;
  roads.seen = [...roads.seen.filter((id) => id !== event), event];
  const passed = def.trial && passes(game, def.trial, `${meeting}:${choice}`);
  const { text, outcomes, fight } = def.trial && !passed ? def.trial.failure : def.result;
  report(game, { type: "event_answered", event, choice, text, ...passed !== undefined && { passed } });
  bring("cost", def.cost);
  bring(passed === false ? "failure" : "result", outcomes);
  forgetSources(game, meeting);
  if (fight) waylay(game, { ...fight, group: meeting }, at, towards);
}

export function checkAnswer(game: Game, choice: number): Checked {
  const { pending } = game.state.roads;
  if (!pending) return refuse("Nothing is waiting for an answer.");
  const def = Number.isInteger(choice) && entry(game.content.travel_events, pending.event).choices[choice];
  if (!def) return refuse("That is not one of the choices.");
  const closed = whyClosed(game, def);
  return closed ? refuse(closed) : () => answer(game, pending, choice, def);
}
