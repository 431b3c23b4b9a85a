import { calendar } from "../../../core/world/clock.ts";

/** What a shop's sign says of this hour. Whether anyone is really there is found out by going. */
export function shutBySign(hours: readonly [number, number] | undefined, clock: number): string | undefined {
  if (!hours) return undefined;
  const [[opens, shuts], { hour }] = [hours, calendar(clock)];
  const isOpen = opens < shuts ? hour >= opens && hour < shuts : hour >= opens || hour < shuts;
  return isOpen ? undefined : `Shut until ${opens}:00`;
}
