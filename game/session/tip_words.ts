import { percent } from "../words.ts";
import type { Outcome, Tip } from "./intent.ts";

function outcomeWords({ name, friendly, forecasts }: Outcome): string {
  const odds = forecasts.map(({ chance, text }) => chance === undefined ? text : `${percent(chance)} ${text}`);
  return `${name ? `${name}${friendly ? " (ally)" : ""}: ` : ""}${odds.join(" · ")}`;
}

function phrasesOf(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.split(" · "));
}

/** What a tip foretells, less what has been `said` already. Its title, warnings and refusal are left to the caller. */
export function tipWords({ figure, outcomes = [], lines = [] }: Tip, said: readonly string[] = []): string[] {
  const known = phrasesOf(said);
  const fresh = phrasesOf(lines).filter((phrase) => !known.includes(phrase));
  return [...figure ? [figure.join(" ")] : [], ...outcomes.map(outcomeWords), ...fresh];
}
