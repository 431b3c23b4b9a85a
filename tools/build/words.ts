/** Writes what `game/cargo/words.ts` reads. */
import { Buffer } from "node:buffer";
import { bitLength } from "../../game/cargo/coder.ts";
import { codeTransform, END_OF_DICTIONARY, MOST_SHARED, type Transform } from "../../game/cargo/words.ts";
import { Writer } from "./coder.ts";

/** A key with the punctuation round it, a word, or what lies between words, unless that is one space. */
const WORD = /[.?!]?"?[\][{},]*"\w+":[[{"]*|[A-Za-z']+|[.?!]?","|[.,;:?!] |\d+|(?<![A-Za-z']) | (?![A-Za-z'])|[^ ]/gu;

function abridged(word: string, before = ""): string {
  let shared = 0;
  // The reader counts bytes.
  while (shared < MOST_SHARED && word[shared] === before[shared] && word.charCodeAt(shared) < 128) shared++;
  return String.fromCharCode(shared) + word.slice(shared);
}

function transformOf(text: Int32Array, words: number): Transform {
  const counts = new Int32Array(words);
  for (const word of text) counts[word]!++;
  const endings = Array.from({ length: text.length + 1 }, (_, at) => at).sort((a, b) => {
    while (a < text.length && text[a] === text[b]) a++, b++;
    return (text[a] ?? -1) - (text[b] ?? -1);
  });
  const start = endings.indexOf(0);
  const column = new Int32Array(endings.toSpliced(start, 1)).map((at) => text[at - 1]!);
  return { ranks: Uint8Array.from(counts, (count) => bitLength(count) >> 1), column, start };
}

/** Only for JSON as `JSON.stringify` gives it, on one line. */
export function writeWords(json: string): Uint8Array {
  const text = json.match(WORD) ?? [];
  const words = [...new Set(text)].sort();
  const codes = new Map(words.map((word, i) => [word, i]));
  const writer = new Writer();
  codeTransform(writer, words.length, transformOf(new Int32Array(text.map((word) => codes.get(word)!)), words.length));
  const dictionary = words.map((word, i) => abridged(word, words[i - 1])).join("");
  return Buffer.concat([Buffer.from(dictionary), Uint8Array.of(END_OF_DICTIONARY), writer.bytes]);
}
