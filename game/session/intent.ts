import type { CreatureView, Point, View } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import type { Forecast } from "../../core/rules/effects/effect.ts";
import { worded } from "../input/touch.ts";
import type { Plans } from "../render/overlay/plans.ts";
import type { Pilot } from "./pilot.ts";

/** What would befall one of those struck. */
export interface Outcome {
  readonly name?: string;
  readonly friendly: boolean;
  readonly forecasts: readonly Forecast[];
}

export interface Tip {
  readonly title: string;
  /** A large figure, and the words that follow it. */
  readonly figure?: readonly [string, string];
  readonly lines?: readonly string[];
  readonly outcomes?: readonly Outcome[];
  readonly warnings?: readonly string[];
  readonly refused?: string;
  /** What the pointer's buttons would do. */
  readonly gesture?: string;
}

/** What a click would do: the preview drawn for it, the tooltip, and the commands. */
export interface Intent {
  readonly plans: Plans;
  readonly tip?: Tip;
  /** The act in a word or two, for where no preview is drawn. */
  readonly verb?: string;
  readonly act?: (pilot: Pilot) => void;
}

export function creatureOn(view: View, tile: Point): CreatureView | undefined {
  return view.creatures.find(({ at, life }) => life.state !== "dead" && distance(at, tile) === 0);
}

export function vitals({ hp, maxHp, tempHp }: CreatureView): string {
  return `${hp}${tempHp > 0 ? `+${tempHp}` : ""}/${maxHp}`;
}

/** Whether someone is a townsperson who is taking no part in a fight. */
export function isFolk({ side, doing }: CreatureView): boolean {
  return side === "neutral" && doing !== undefined;
}

export function creatureTip(creature: CreatureView): Tip {
  const { name, title, side, ac, badges, doing, life } = creature;
  if (isFolk(creature)) {
    const state = doing === "sleeping" ? ["Asleep"] : doing === "senseless" ? ["Senseless"] : [];
    return { title: name, lines: [...name === title ? [] : [title], ...state] };
  }
  if (side === "hostile" && life.state !== "up") return { title: name, lines: ["Knocked out"] };
  if (side === "neutral") return { title: name, lines: ["Peaceful"] };
  return {
    title: name,
    lines: [`${vitals(creature)} HP · AC ${ac}`, ...badges.map(({ name }) => name)],
    gesture: worded("Right-click or [examine] for the card", "Hold for the card"),
  };
}
