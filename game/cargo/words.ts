/**
 * JSON as a dictionary of its words, and then the words in the order of the Burrows-Wheeler transform, which brings
 * together those that come before the same phrase. There a word is mostly one of the last few, or near them in the
 * dictionary, and costs little. Gzip looks back only 32 KB, and pays for the same phrase again and again.
 *
 * Each word of the dictionary is a byte from 0 to 9, which is how much of the word before it begins with, and then the
 * rest of it. A line feed ends the dictionary. JSON on one line holds none of those bytes.
 */
import { type Coder, Numbers, Odds, Reader } from "./coder.ts";

export const MOST_SHARED = 9;
export const END_OF_DICTIONARY = 10;
/** Each of the last so many different words is tried before the dictionary is searched. */
const RECENT = 4;
/** How the last four words were found, in two bits each. */
const HISTORIES = 256;
const LEAF = -1;

export interface Transform {
  /** For each word of the dictionary, roughly the power of 4 that its count is. */
  readonly ranks: Uint8Array;
  /** The word before each ending of the text, the endings being in order. The empty one is the first. */
  readonly column: Int32Array;
  /** Where in the column the whole text is, which has no word before it. The column leaves that place out. */
  readonly start: number;
}

/** A search of the dictionary that halves the weight at each fork. A fork is named by the first word on its right. */
function searchTree(ranks: Uint8Array): { root: number; forks: Int32Array } {
  const before = new Float64Array(ranks.length + 1);
  ranks.forEach((rank, word) => before[word + 1] = before[word]! + (1 << 2 * rank));
  const forks = new Int32Array(2 * ranks.length);
  function fork(from: number, to: number): number {
    if (to - from < 2) return LEAF - from;
    let middle = from + 1;
    while (middle < to - 1 && before[middle]! + before[middle + 1]! < before[from]! + before[to]!) middle++;
    forks[2 * middle] = fork(from, middle);
    forks[2 * middle + 1] = fork(middle, to);
    return middle;
  }
  return { root: fork(0, ranks.length), forks };
}

function codeColumn(coder: Coder, ranks: Uint8Array, column: Int32Array): void {
  const { root, forks } = searchTree(ranks);
  const repeats = new Odds(coder, RECENT * HISTORIES, 40, 255);
  const turns = new Odds(coder, ranks.length, 4, 60);
  const recent = new Int32Array(RECENT);
  let history = 0;
  for (let at = 0; at < column.length; at++) {
    const given = column[at]!;
    let age = 0;
    while (age < RECENT && !repeats.code(age * HISTORIES + history, +(recent[age] === given))) age++;
    history = (history << 2 | (age === RECENT ? 3 : Math.min(age, 2))) % HISTORIES;
    let node = age < RECENT ? LEAF - recent[age]! : root;
    while (node >= 0) node = forks[2 * node + turns.code(node, +(given >= node))]!;
    for (age = Math.min(age, RECENT - 1); age > 0; age--) recent[age] = recent[age - 1]!;
    column[at] = recent[0] = LEAF - node;
  }
}

/** To read one, give only the size of its dictionary. */
export function codeTransform(coder: Coder, words: number, given?: Transform): Transform {
  const sizes = new Numbers(coder, 1);
  const column = new Int32Array(sizes.code(0, given?.column.length ?? 0));
  const start = sizes.code(0, given?.start ?? 0);
  const ranks = Uint8Array.from({ length: words }, (_, word) => sizes.code(0, given?.ranks[word] ?? 0));
  if (given) column.set(given.column);
  codeColumn(coder, ranks, column);
  return { ranks, column, start };
}

/** The words as they stand in the text. The nth of a word in the column begins the nth ending that begins with it. */
function untransform({ ranks, column, start }: Transform): Int32Array {
  const firsts = new Int32Array(ranks.length + 1);
  firsts[0] = 1;
  for (let at = 0; at < column.length; at++) firsts[column[at]! + 1]!++;
  for (let word = 1; word < ranks.length; word++) firsts[word]! += firsts[word - 1]!;
  const earlier = new Int32Array(column.length);
  for (let at = 0; at < column.length; at++) earlier[at] = firsts[column[at]!]!++;
  const text = new Int32Array(column.length);
  for (let left = text.length, row = 0; left > 0;) {
    const at = row > start ? row - 1 : row;
    text[--left] = column[at]!;
    row = earlier[at]!;
  }
  return text;
}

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

const SPACE = 32;
const IS_LETTER = Uint8Array.from({ length: 256 }, (_, byte) => +/[A-Za-z']/.test(String.fromCharCode(byte)));

/** The space between two words of letters is not written. */
function spell(text: Int32Array, letters: Uint8Array, starts: readonly number[]): Uint8Array {
  let most = text.length;
  for (let at = 0; at < text.length; at++) most += starts[text[at]! + 1]! - starts[text[at]!]!;
  const bytes = new Uint8Array(most);
  let length = 0;
  let last = SPACE;
  for (let at = 0; at < text.length; at++) {
    const word = text[at]!;
    const end = starts[word + 1]!;
    let from = starts[word]!;
    bytes[length] = SPACE;
    length += IS_LETTER[last]! & IS_LETTER[letters[from]!]!;
    while (from < end) bytes[length++] = last = letters[from++]!;
  }
  return bytes.subarray(0, length);
}

export function readWords(bytes: Uint8Array): string {
  const end = bytes.indexOf(END_OF_DICTIONARY);
  const { letters, starts } = readDictionary(bytes.subarray(0, end));
  const text = untransform(codeTransform(new Reader(bytes.subarray(end + 1)), starts.length - 1));
  return new TextDecoder().decode(spell(text, letters, starts));
}
