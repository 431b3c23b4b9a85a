/** Ground drawn in text: its fields, and the faults that an author can make in one. */
import * as z from "zod/mini";
import { Surface } from "../../core/world/tiles/chunk.ts";
import { type Drawing, type Legend, MARKS } from "../../core/world/tiles/content.ts";
import { findMarks } from "../../core/world/tiles/drawing.ts";
import { or, type Ref, type Schema } from "./fields.ts";

const SURFACES: Readonly<Record<string, Surface>> = {
  deep_water: Surface.DeepWater,
  shallow_water: Surface.ShallowWater,
  grass: Surface.Grass,
  tall_grass: Surface.TallGrass,
  forest_floor: Surface.ForestFloor,
  dirt: Surface.Dirt,
  sand: Surface.Sand,
  mud: Surface.Mud,
  rock: Surface.Rock,
  snow: Surface.Snow,
  ash: Surface.Ash,
  field: Surface.Field,
  road: Surface.Road,
  cobble: Surface.Cobble,
  ford: Surface.Ford,
  bridge: Surface.Bridge,
  dock: Surface.Dock,
  floorboards: Surface.Floorboards,
  flagstones: Surface.Flagstones,
  cave_floor: Surface.CaveFloor,
  gravel: Surface.Gravel,
  loam: Surface.Loam,
  chalk: Surface.Chalk,
  moss: Surface.Moss,
  straw: Surface.Straw,
  tomb_slabs: Surface.TombSlabs,
  ashlar: Surface.Ashlar,
  sandstone: Surface.Sandstone,
  mosaic: Surface.Mosaic,
  chequer: Surface.Chequer,
  brick: Surface.Brick,
};

export const surface: Schema<Surface> = z.pipe(z.enum(Object.keys(SURFACES)), z.transform((word) => SURFACES[word]!));

const PLAIN_MARKS: readonly string[] = [MARKS.untouched, MARKS.bare, MARKS.point];

const character = z.string().check(
  z.refine(
    (key) => key.length === 1 && !PLAIN_MARKS.includes(key),
    'must be one character, other than a space, "." or "@"',
  ),
);

export function drawingFields(ref: Ref, most: number): { rows: Schema<string[]>; legend: Schema<Legend> } {
  return {
    rows: z.array(z.string().check(z.minLength(1), z.maxLength(most))).check(z.minLength(1), z.maxLength(most)),
    legend: z.strictObject({
      fixtures: or(z.record(character, ref("fixtures")), {}),
      surfaces: or(z.record(z.string().check(z.length(1, "must be one character")), surface), {}),
      posts: or(z.record(character, ref("npc_templates")), {}),
    }),
  };
}

/** What is wrong with one row, or with the rows as a whole. */
export interface Fault {
  readonly row?: number;
  readonly message: string;
}

/** Checks what every drawing needs, and then, if that is sound, what its own kind does. */
export function soundDrawing<T extends Drawing>(
  ownFaults: (drawing: T) => Fault[],
  ownMarks: readonly string[] = [],
): z.core.$ZodCheck<T> {
  return z.superRefine((drawing: T, context) => {
    if (!drawing.rows[0]) return;
    const common = commonFaults(drawing, ownMarks);
    for (const { row, message } of common.length > 0 ? common : ownFaults(drawing)) {
      context.addIssue({ code: "custom", path: row === undefined ? ["rows"] : ["rows", row], message });
    }
  });
}

function commonFaults({ rows, legend }: Drawing, ownMarks: readonly string[]): Fault[] {
  const known = new Set([...PLAIN_MARKS, ...ownMarks, ...Object.values(legend).flatMap(Object.keys)]);
  const width = rows[0]!.length;
  const faults: Fault[] = [];
  rows.forEach((text, row) => {
    if (text.length !== width) {
      faults.push({
        row,
        message: `must be of one length, but this has ${text.length} characters and the first ${width}`,
      });
    }
    for (const mark of text) {
      if (!known.has(mark)) faults.push({ row, message: `uses "${mark}", which is not in the legend` });
      known.add(mark);
    }
  });
  return faults;
}

export function buildingFaults(drawing: Drawing): Fault[] {
  const { rows, legend } = drawing;
  const faults: Fault[] = [];
  rows.forEach((text, row) => {
    const outer = row === 0 || row === rows.length - 1 ? text : text[0]! + text.at(-1);
    if ([...outer].some((mark) => legend.fixtures[mark] === undefined)) {
      faults.push({ row, message: "has a gap in the outer wall" });
    } else if (text.includes(MARKS.untouched)) faults.push({ row, message: 'has a space indoors; bare floor is "."' });
  });
  if (!rows.at(-1)!.slice(1, -1).includes(MARKS.door)) {
    faults.push({
      row: rows.length - 1,
      message: `needs a door, "${MARKS.door}", in the last row, which is the front wall`,
    });
  }
  return faults;
}

export function siteFaults(drawing: Drawing): Fault[] {
  const points = findMarks(drawing, MARKS.point).length;
  return points === 1 ? [] : [{ message: `needs one "${MARKS.point}" for the site's own point, not ${points}` }];
}

export function squareFaults({ rows }: Drawing, side: number): Fault[] {
  const width = rows[0]!.length;
  return width === side && rows.length === side
    ? []
    : [{ message: `must be ${side} by ${side}, not ${width} by ${rows.length}` }];
}
