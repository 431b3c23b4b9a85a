/** Writes what `game/cargo/words.ts` reads. */
import { END_OF_DICTIONARY, MOST_SHARED, shortCodes } from "../../game/cargo/words.ts";

/** A key with the punctuation round it, a word with the space before it, or any other character. */
const WORD = /[\][{},]*"\w+":[[{"]*| ?[A-Za-z']+|./gsu;
/** The words up to this rank are kept together, so that their codes have few first bytes. */
const COMMON = 2000;
const MOST_WORDS = 65_536;

function dictionaryOf(text: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of text) counts.set(word, (counts.get(word) ?? 0) + 1);
  if (counts.size > MOST_WORDS) throw new RangeError(`A dictionary holds ${MOST_WORDS} words, not ${counts.size}.`);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
  return [0, shortCodes(ranked.length), COMMON].flatMap((from, i, cuts) => ranked.slice(from, cuts[i + 1]).sort());
}

function abridged(word: string, before = ""): string {
  let shared = 0;
  // Half of a surrogate pair cannot be written alone.
  while (shared < MOST_SHARED && word[shared] === before[shared] && word.charCodeAt(shared) < 128) shared++;
  return String.fromCharCode(shared) + word.slice(shared);
}

/** Only for JSON as `JSON.stringify` gives it, on one line. */
export function writeWords(json: string): Uint8Array {
  const text = json.match(WORD) ?? [];
  const words = dictionaryOf(text);
  const short = shortCodes(words.length);
  const codeAt = (i: number) => i < short ? [i] : [short + (i - short >> 8), i - short & 255];
  const codes = new Map(words.map((word, i) => [word, codeAt(i)]));
  const bytes = [...new TextEncoder().encode(words.map((word, i) => abridged(word, words[i - 1])).join(""))];
  bytes.push(END_OF_DICTIONARY);
  for (const word of text) bytes.push(...codes.get(word)!);
  return new Uint8Array(bytes);
}
