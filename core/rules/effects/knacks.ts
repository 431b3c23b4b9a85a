/** What a trait lets a character do among people and in the wilds, where a modifier acts in a fight or on a roll. */
import { listed, spoken } from "../words.ts";

export const TRAP_KNACK_BONUS = 3;

export const KNACKS = {
  keen_nose: "You can follow scent trails up to 4 hours old, and tell whose they are if you have met them",
  scent_literacy: "You have a keen nose that follows trails up to 8 hours old, and tells a forged one from a true",
  scent_discipline: "Your party's trail fades four times as fast",
  nose_for_lies: "You know when someone lies to you or holds something back",
  oath_binding: "Once a day, you can swear a witness to silence with no roll, and the oath holds",
  reads_tells: "You see people's tells at half the stress",
  keen_ears: "You overhear talk from half as far again",
  silver_tongue: "What you pass on, or make up, is believed at a DC lower by 5",
  quiet_feet: "What your party does is heard from half as far",
  benefit_of_clergy: "Your party's fines are halved",
  sings_for_supper: "Your party sleeps at inns for nothing",
  healers_courtesy: "Healers treat your party at half price",
  finds_traps: `+${TRAP_KNACK_BONUS} to your checks to find traps`,
  disarms_traps: `+${TRAP_KNACK_BONUS} to your checks to disarm traps`,
  senses_traps: "You find every trap that you come near, with no roll",
} as const;

export type Knack = keyof typeof KNACKS;

/** People who count a character as more than a stranger. */
export interface Welcome {
  /** Ids of trades. Left out, it is those of the character's own clade. */
  readonly trades?: readonly string[];
  readonly access: "peer" | "insider" | "authority";
}

const WELCOMES = { peer: "an equal", insider: "one of their own", authority: "someone to be answered" };

export function describeWelcome({ trades, access }: Welcome): string {
  const who = trades ? `Any ${listed(trades.map(spoken), "or")}` : "Anyone of your clade";
  return `${who} treats you as ${WELCOMES[access]}, and trusts you sooner`;
}
