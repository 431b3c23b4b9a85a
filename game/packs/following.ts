/** Passes changes in the packs that `play --pack` serves to the screen on show. */
import { expectServed } from "./shelf.ts";

/** Whether this is the page of `play --pack`. The build fills it in. */
declare const SERVES_PACKS: boolean;

let takeUpPacks: (() => Promise<void>) | undefined;

/** With nothing, the screen on show has no use for them. */
export function whenPacksChange(takeUp?: () => Promise<void>): void {
  takeUpPacks = takeUp;
}

if (SERVES_PACKS) {
  const takeUp = async () => await takeUpPacks?.();
  expectServed(import("./follow_served.tsx").then(({ followServed }) => followServed(takeUp)));
}
