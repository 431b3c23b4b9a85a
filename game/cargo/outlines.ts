/**
 * Icons as bytes. An outline is a run of strokes and then `END_OF_OUTLINE`. A stroke is its index in `STROKES`, and its
 * numbers lie in a stream of their own: each of its points as a step from the one before, in whole units.
 */

/** SVG's letter for each, and how many points it has. */
export const STROKES = [["M", 1], ["L", 1], ["Q", 2], ["C", 3]] as const;
export const END_OF_OUTLINE: number = STROKES.length;
/** A step is a byte less this. A byte of 0 or 255 goes on into the next. */
export const NO_STEP = 128;

/** The strokes of so many outlines, and then their numbers. Gives each as an SVG path, to be filled. */
export function readOutlines(bytes: Uint8Array, count: number): string[] {
  let at = 0;
  for (let i = 0; i < count; i++) at = bytes.indexOf(END_OF_OUTLINE, at) + 1;
  const strokes = bytes.subarray(0, at);
  function step(): number {
    const byte = bytes[at++]!;
    return byte - NO_STEP + (byte === 0 || byte === 255 ? step() : 0);
  }
  const outlines: string[] = [];
  const path: (string | number)[] = [];
  let [x, y] = [0, 0];
  for (const stroke of strokes) {
    if (stroke === END_OF_OUTLINE) {
      outlines.push(path.splice(0).join(" "));
      x = y = 0;
      continue;
    }
    const [letter, points] = STROKES[stroke]!;
    path.push(letter);
    for (let i = 0; i < points; i++) path.push(x += step(), y += step());
  }
  return outlines;
}
