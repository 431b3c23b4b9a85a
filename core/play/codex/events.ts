import type { DamageType } from "../../rules/damage_types.ts";
import type { Defence } from "../../rules/effects/modifier.ts";
import { guardOf } from "../guard.ts";
import { line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";

export type CodexEvent =
  | { readonly type: "achieved"; readonly id: string; readonly name: string; readonly title: string }
  | { readonly type: "defence_noted"; readonly beast: string; readonly defence: Defence; readonly to: DamageType }
  | { readonly type: "felled_in_one"; readonly who: string };

export const isCodexEvent = guardOf<CodexEvent>({ achieved: true, defence_noted: true, felled_in_one: true });

export function narrateCodex(event: CodexEvent): LogLine | undefined {
  switch (event.type) {
    case "achieved":
      return line(`Achieved: ${event.name}.`, "notable", `You may go by “${event.title}”`);
    case "defence_noted":
      return line(`Bestiary: ${event.beast} is ${event.defence} to ${event.to}.`, "notable");
    case "felled_in_one":
      return undefined;
  }
}
