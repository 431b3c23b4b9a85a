import type { Point } from "../../math/grid.ts";
import { uncapitalised } from "../../rules/words.ts";
import { guardOf } from "../guard.ts";
import { type Cast, line } from "../narrate/line.ts";
import type { LogLine } from "../state.ts";
import type { Trap } from "./trap.ts";

const SPRINGINGS = { trodden: "treads on", fumbled: "fumbles", thrown: "is thrown on to" } as const;

export type Springing = keyof typeof SPRINGINGS;

interface TrapFacts {
  /** An id in `traps`. */
  readonly kind: string;
  readonly name: string;
  readonly at: Point;
}

export type TrapsEvent =
  /** `sense` is the name of the trait that found it with no roll. */
  | TrapFacts & { readonly type: "trap_found"; readonly sign: string; readonly sense?: string }
  | TrapFacts & { readonly type: "trap_disarmed"; readonly who: string; readonly xp: number }
  | TrapFacts & {
    readonly type: "trap_sprung";
    readonly who: string;
    readonly how: Springing;
    readonly springs: string;
  }
  | { readonly type: "floor_gave_way"; readonly level: number }
  | { readonly type: "affliction_carried"; readonly who: string; readonly condition: string }
  | { readonly type: "affliction_cured"; readonly who: string; readonly condition: string }
  | { readonly type: "afflictions_slept_off" };

export const isTrapsEvent = guardOf<TrapsEvent>({
  trap_found: true,
  trap_disarmed: true,
  trap_sprung: true,
  floor_gave_way: true,
  affliction_carried: true,
  affliction_cured: true,
  afflictions_slept_off: true,
});

export function factsOf({ def, at }: Trap): TrapFacts {
  return { kind: def.id, name: def.name, at };
}

export function narrateTraps(event: TrapsEvent, cast: Cast): LogLine {
  switch (event.type) {
    case "trap_found":
      return line(`${event.sense ?? "A trap"}: ${uncapitalised(event.name)}!`, "notable", event.sign);
    case "trap_disarmed":
      return line(`${cast.nameOf(event.who)} disarms the ${uncapitalised(event.name)}, for ${event.xp} XP.`, "good");
    case "trap_sprung":
      return line(
        `${cast.nameOf(event.who)} ${SPRINGINGS[event.how]} the ${uncapitalised(event.name)}!`,
        cast.inParty(event.who) ? "bad" : "good",
        event.springs,
      );
    case "floor_gave_way":
      return line(`The party falls to floor ${event.level}.`, "bad");
    case "affliction_carried":
      return line(`${cast.nameOf(event.who)} will be ${event.condition} in the next fight.`, "bad");
    case "affliction_cured":
      return line(`${cast.nameOf(event.who)} will not be ${event.condition} after all.`, "good");
    case "afflictions_slept_off":
      return line("You have slept off what the traps did to you.", "good");
  }
}
