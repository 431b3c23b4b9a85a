/** Sorts the forecasts for several targets into what holds for all, to be said once, and what is each one's own. */
import type { Forecast } from "../../../core/rules/effects/effect.ts";
import type { Outcome } from "../../session/intent.ts";
import { percent } from "../../words.ts";

export interface SharedOdds {
  readonly texts: readonly string[];
  readonly reasons: readonly string[];
  readonly rows: readonly (Omit<Outcome, "forecasts"> & { readonly odds: string; readonly own: readonly string[] })[];
}

function textOf({ chance, text }: Forecast): string {
  return chance === undefined ? text : `chance ${text}`;
}

function inAll([first = [], ...rest]: readonly (readonly string[])[]): string[] {
  return first.filter((text) => rest.every((other) => other.includes(text)));
}

export function sharedOdds(outcomes: readonly Outcome[]): SharedOdds {
  const texts = inAll(outcomes.map(({ forecasts }) => forecasts.map(textOf)));
  return {
    texts,
    reasons: inAll(outcomes.map(({ forecasts }) => forecasts.flatMap(({ reasons = [] }) => reasons))),
    rows: outcomes.map(({ forecasts, ...target }) => ({
      ...target,
      odds: forecasts.flatMap(({ chance }) => chance === undefined ? [] : percent(chance)).join(", "),
      own: forecasts.filter((forecast) => !texts.includes(textOf(forecast))).map(({ text }) => text),
    })),
  };
}
