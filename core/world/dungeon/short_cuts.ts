/** Ways through the rock between places that are far apart on foot. Each is barred by a secret door or a chasm. */
import { Use } from "../ground/plot.ts";
import { athwart, type Dig, isSolid, isSpare, put, reserve, SIDES } from "./dig.ts";
import { RING, walkFrom } from "./walks.ts";

/** The barred cell, and the step from it to either side. */
export interface ShortCut {
  readonly cell: number;
  readonly step: number;
}

const THICKEST = 7;
/** The fewest steps that a short cut saves. */
const LEAST_SAVING = 10;
/** How far a chasm runs on into the rock at each side. */
const CHASM_REACH = 2;

function cut(dig: Dig, start: number, fixture: string): ShortCut | undefined {
  const { cells, steps } = walkFrom(dig, start);
  let best: { from: number; step: number; thickness: number; saving: number } | undefined;
  for (const from of cells) {
    if (dig.use[from] !== Use.Wild) continue;
    for (const step of SIDES) {
      const isWalled = (cell: number) =>
        isSpare(dig, cell) && isSolid(dig, cell + athwart(step)) && isSolid(dig, cell - athwart(step));
      let thickness = 0;
      while (thickness < THICKEST && isWalled(from + (thickness + 1) * step)) thickness++;
      const to = from + (thickness + 1) * step;
      const saving = steps[to]! - steps[from]! - thickness;
      if (thickness === 0 || dig.use[to] !== Use.Wild || saving < (best?.saving ?? LEAST_SAVING)) continue;
      best = { from, step, thickness, saving };
    }
  }
  if (!best) return undefined;
  const { from, step, thickness } = best;
  const barred = from + (thickness + 1 >> 1) * step;
  for (let i = 0; i <= thickness + 1; i++) {
    const cell = from + i * step;
    if (isSolid(dig, cell)) put(dig, cell, cell === barred ? fixture : undefined);
    reserve(dig, cell);
  }
  for (const side of [-1, 1]) reserve(dig, barred + side * athwart(step));
  return { cell: barred, step };
}

export function cutSecretWay(dig: Dig, start: number): ShortCut | undefined {
  return cut(dig, start, dig.def.fittings.wall);
}

export function cutClimb(dig: Dig, start: number): ShortCut | undefined {
  const { chasm } = dig.def.fittings;
  const climb = cut(dig, start, chasm);
  if (!climb) return undefined;
  for (const aside of [-athwart(climb.step), athwart(climb.step)]) {
    for (let i = 1, cell = climb.cell + aside; i <= CHASM_REACH; i++, cell += aside) {
      const beyond = cell + aside;
      const isBacked = [0, ...RING].every((step) => step === -aside || isSolid(dig, beyond + step));
      if (!isBacked || !isSolid(dig, cell) || dig.use[cell] === Use.Built || !isSpare(dig, beyond)) break;
      put(dig, cell, chasm);
    }
  }
  return climb;
}
