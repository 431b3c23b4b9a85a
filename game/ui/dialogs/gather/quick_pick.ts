import { isMatch, type Patch, PICKS } from "../../../../core/play/crafts/games/foraging.ts";

/** Picks that score just so much, for a player who would rather have a poor haul than look. */
export function picksScoring({ sample, sprigs }: Patch, score: number): number[] {
  const those = (match: boolean) => [...sprigs.keys()].filter((i) => isMatch(sample, sprigs[i]!) === match);
  return [...those(true).slice(0, score), ...those(false)].slice(0, PICKS);
}
