/** A save holds its seed as a number. The browser remembers the words that seeds were typed as, to show and share. */
import { parseSeed, type Seed } from "../core/math/seed.ts";
import { isTexts, setting } from "./settings.ts";

const MOST_KEPT = 100;
/** Longer text makes a worse link than the number does. */
const MOST_LETTERS = 60;

const typed = setting<readonly string[]>("seeds", [], isTexts);

export function rememberSeed(text: string): void {
  // Half of a surrogate pair would not come back from a link.
  if (text.length > MOST_LETTERS || /\p{Cs}/u.test(text)) return;
  typed.value = [text, ...typed.value.filter((other) => other !== text)].slice(0, MOST_KEPT);
}

/** Text that gives this seed: as it was last typed here, or else its number. */
export function spellSeed(seed: Seed): string {
  return typed.value.find((text) => parseSeed(text) === seed) ?? seed.replace(/^0x0+(?=.)/, "0x");
}

export function linkTo(seed: Seed, page: string): string {
  return new URL(`?${new URLSearchParams({ seed: spellSeed(seed) })}`, page).href;
}
