/**
 * Icons as bytes. An outline is a run of strokes, each its index in `STROKES`, and then `END_OF_OUTLINE`. After all of
 * them and `END_OF_STROKES` come their points, each as a step from the one before, in whole units.
 */

/** The side of the square that each outline is drawn on. */
export const ICON_BOX = 256;
/** SVG's letter for each, and how many points it has. */
export const STROKES = [["M", 1], ["L", 1], ["Q", 2], ["C", 3]] as const;
export const END_OF_OUTLINE: number = STROKES.length;
export const END_OF_STROKES: number = END_OF_OUTLINE + 1;
/** A step is a byte less this. A byte of 0 or 255 goes on into the next. */
export const NO_STEP = 128;

/** Gives what reads the next outline, as an SVG path to be filled. */
export function outlineReader(bytes: Uint8Array): () => string {
  let nextStroke = 0;
  let nextStep = bytes.indexOf(END_OF_STROKES) + 1;
  function step(): number {
    const byte = bytes[nextStep++]!;
    return byte - NO_STEP + (byte === 0 || byte === 255 ? step() : 0);
  }
  return () => {
    const path: (string | number)[] = [];
    let [x, y] = [0, 0];
    for (let stroke; (stroke = STROKES[bytes[nextStroke++]!]);) {
      path.push(stroke[0]);
      for (let i = 0; i < stroke[1]; i++) path.push(x += step(), y += step());
    }
    return path.join(" ");
  };
}
