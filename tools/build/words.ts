/** Writes what `game/cargo/words.ts` reads. */
import { Buffer } from "node:buffer";
import { END_OF_DICTIONARY, GAP, LENGTH_BYTES, MOST_SHARED, PROSE, shortCodes } from "../../game/cargo/words.ts";

/** With the punctuation round it. A key of three words or more is mostly an id, whose words are known already. */
const KEY = /["\v]?[\][{},]*"[a-z]+(?:_[a-z]+)?":(?:\[\]|\{\}|[[{"]*)/;
/** A word, a blank to be filled in, or what lies between them, unless that is one space between words. */
const OTHER = /[A-Za-z']+| ?\{\w+\} ?|[.?!]?"\f"|","|[.,;:?!] |\d+|(?<![A-Za-z']) | (?![A-Za-z'])|[^ ]/;
const WORD = new RegExp(`${KEY.source}|${OTHER.source}`, "gu");
const STRING = /"(?:[^"\\]|\\.)*"/gs;
/** The words up to this rank are kept together, so that their codes have few first bytes. */
const COMMON = 2000;
const MOST_WORDS = 65_536;

function withProseLast(json: string): string {
  const prose: string[] = [];
  const frame = json.replace(STRING, (text) => {
    if (!/^"[A-Z]| /.test(text)) return text;
    prose.push(text);
    return GAP;
  });
  return [frame, ...prose].join(PROSE);
}

function dictionaryOf(text: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of text) counts.set(word, (counts.get(word) ?? 0) + 1);
  if (counts.size > MOST_WORDS) throw new RangeError(`A dictionary holds ${MOST_WORDS} words, not ${counts.size}.`);
  const ranked = [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
  return [0, shortCodes(ranked.length), COMMON].flatMap((from, i, cuts) => ranked.slice(from, cuts[i + 1]).sort());
}

function abridged(word: string, before = ""): string {
  let shared = 0;
  // The reader counts bytes.
  while (shared < MOST_SHARED && word[shared] === before[shared] && word.charCodeAt(shared) < 128) shared++;
  return String.fromCharCode(shared) + word.slice(shared);
}

/** Only for JSON as `JSON.stringify` gives it, on one line. */
export function writeWords(json: string): Uint8Array {
  const whole = withProseLast(json);
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUint32BE(Buffer.byteLength(whole));
  const text = whole.match(WORD) ?? [];
  const words = dictionaryOf(text);
  const short = shortCodes(words.length);
  const codeAt = (i: number) => i < short ? [i] : [short + (i - short >> 8), i - short & 255];
  const codes = new Map(words.map((word, i) => [word, codeAt(i)]));
  const bytes = [END_OF_DICTIONARY];
  for (const word of text) bytes.push(...codes.get(word)!);
  const dictionary = words.map((word, i) => abridged(word, words[i - 1])).join("");
  return Buffer.concat([length, Buffer.from(dictionary), new Uint8Array(bytes)]);
}
