/**
 * JSON as a dictionary of its words and a code for each in turn, with its prose moved to the end. Packs are mostly
 * English, and Zstandard, which knows nothing of words, packs them tighter so.
 *
 * Each word of the dictionary is a byte from 0 to 9, which is how much of the word before it begins with, and then the
 * rest of it. A line feed ends the dictionary. JSON on one line holds none of those bytes, and neither of the marks.
 */

/** The length of the text comes first. */
export const LENGTH_BYTES = 4;
export const MOST_SHARED = 9;
export const END_OF_DICTIONARY = 10;
/** Stands where a string of prose was taken out. */
export const GAP = "\v";
/** Comes before each string of prose. */
export const PROSE = "\f";

/** So many of the first words have a code of one byte. The other values of that byte begin a code of two. */
export function shortCodes(words: number): number {
  return Math.min(256, Math.floor((65_536 - words) / 255));
}

const SPACE = 32;
const IS_LETTER = Uint8Array.from({ length: 256 }, (_, byte) => +/[A-Za-z']/.test(String.fromCharCode(byte)));

/** The letters of all the words in a row, and where each word starts. The last start is the end. */
function readDictionary(bytes: Uint8Array): { letters: Uint8Array; starts: number[] } {
  const letters: number[] = [];
  const starts: number[] = [];
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at]!;
    if (byte > MOST_SHARED) letters.push(byte);
    else {
      const before = starts.at(-1) ?? 0;
      starts.push(letters.length);
      for (let i = 0; i < byte; i++) letters.push(letters[before + i]!);
    }
  }
  return { letters: new Uint8Array(letters), starts: [...starts, letters.length] };
}

/** The space between two words of letters is not written. Joining strings is slower. */
function spell(codes: Uint8Array, letters: Uint8Array, starts: readonly number[], length: number): Uint8Array {
  const short = shortCodes(starts.length - 1);
  const bytes = new Uint8Array(length);
  for (let at = 0, to = 0, last = SPACE; at < codes.length; at++) {
    const code = codes[at]!;
    const word = code < short ? code : short + (code - short) * 256 + codes[++at]!;
    const end = starts[word + 1]!;
    let from = starts[word]!;
    bytes[to] = SPACE;
    to += IS_LETTER[last]! & IS_LETTER[letters[from]!]!;
    while (from < end) bytes[to++] = last = letters[from++]!;
  }
  return bytes;
}

export function readWords(bytes: Uint8Array): string {
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  const end = bytes.indexOf(END_OF_DICTIONARY, LENGTH_BYTES);
  const { letters, starts } = readDictionary(bytes.subarray(LENGTH_BYTES, end));
  const text = new TextDecoder().decode(spell(bytes.subarray(end + 1), letters, starts, length));
  const [frame, ...prose] = text.split(PROSE);
  let next = 0;
  return frame!.replaceAll(GAP, () => prose[next++]!);
}
