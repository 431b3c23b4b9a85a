import { signed } from "../../math/dice.ts";
import type { Ability } from "../abilities.ts";
import type { RulesContent } from "../content.ts";
import type { Sheet } from "../sheet.ts";
import type { Amount } from "./modifier.ts";

/** The content, and something of whoever the text is for. With no level, the text says how things grow. */
export type Wording = RulesContent & { readonly level?: number; readonly primary?: Ability };

export function wordingFor<Content extends RulesContent>(
  content: Content,
  { level, primary }: Pick<Sheet, "level" | "primary">,
): Content & Wording {
  return { ...content, level, primary };
}

export function describeAmount(amount: Amount, { primary }: Wording): string {
  return typeof amount === "number"
    ? signed(amount)
    : `+${amount === "primary" ? primary ?? "primary ability" : amount}`;
}
