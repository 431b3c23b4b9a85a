/**
 * JSON as a dictionary of its words and a code for each in turn. Gzip looks back only 32 KB, so on a long text it pays
 * for the same word again and again; this way it pays once.
 *
 * Each word of the dictionary is a byte from 0 to 9, which is how much of the word before it begins with, and then the
 * rest of it. A line feed ends the dictionary. JSON on one line holds none of those bytes.
 */

export const MOST_SHARED = 9;
export const END_OF_DICTIONARY = 10;

/** So many of the first words have a code of one byte. The other values of that byte begin a code of two. */
export function shortCodes(words: number): number {
  return Math.min(256, Math.floor((65_536 - words) / 255));
}

function readDictionary(bytes: Uint8Array): string[] {
  const words: string[] = [];
  let word = "";
  for (const written of new TextDecoder().decode(bytes).match(/[\0-\t][^\0-\t]*/g) ?? []) {
    words.push(word = word.slice(0, written.charCodeAt(0)) + written.slice(1));
  }
  return words;
}

export function readWords(bytes: Uint8Array): string {
  const end = bytes.indexOf(END_OF_DICTIONARY);
  const words = readDictionary(bytes.subarray(0, end));
  const short = shortCodes(words.length);
  const text: string[] = [];
  for (let at = end + 1; at < bytes.length; at++) {
    const code = bytes[at]!;
    text.push(words[code < short ? code : short + (code - short) * 256 + bytes[++at]!]!);
  }
  return text.join("");
}
