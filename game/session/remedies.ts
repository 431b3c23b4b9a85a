/** Powers and items used outside a fight, from whichever dialog offers them. */
import { type Command, type Deed, type MemberView, whyNot } from "@theriapolis/core";
import type { PowerDef, Scope } from "../../core/rules/powers/power.ts";
import type { Session } from "./session.ts";

export interface Treatment {
  /** The name of whoever it is aimed at, when there is a choice. */
  readonly patient?: string;
  readonly command: Command;
}

export interface Remedy {
  readonly power: PowerDef;
  readonly treatments: readonly Treatment[];
}

/** Each way in which a member's deed would do some good now. */
export function treatmentsOf({ game, latest }: Session, who: string, deed: Deed, scope: Scope): Treatment[] {
  const { party, fight } = latest.value;
  const all: Treatment[] = party.length > 1 && scope.endsWith("ally")
    ? party.map(({ id, name }) => ({ patient: name, command: { ...deed, who, target: id } }))
    : [{ command: { ...deed, who } }];
  return fight ? [] : all.filter(({ command }) => !whyNot(game, command));
}

export function remediesOf(session: Session, { id, powers }: MemberView): Remedy[] {
  return powers
    .map((power) => ({
      power,
      treatments: treatmentsOf(session, id, { type: "power", power: power.id }, power.target),
    }))
    .filter(({ treatments }) => treatments.length > 0);
}
