/** Ways through the rock between places that are far apart on foot. Each is barred by a secret door or a chasm. */
import { Use } from "../tiles/plot.ts";
import { athwart, type Dig, isSolid, isSpare, put, reserve, SIDES } from "./dig.ts";
import { RING, walkFrom } from "./walks.ts";

/** The barred cell, and the step from it to either side. */
export interface ShortCut {
  readonly cell: number;
  readonly step: number;
}

const THICKEST = 8;
/** The fewest steps that a short cut saves. */
const LEAST_SAVING = 8;
/** How far a chasm runs on into the rock at each side. */
const CHASM_REACH = 2;

/** A straight line through so many tiles of rock. */
interface Bore {
  readonly from: number;
  readonly step: number;
  readonly thickness: number;
  readonly barred: number;
}

/** It is barred near its middle, at a place with rock on both hands. */
function boreFrom(dig: Dig, from: number, step: number): Bore | undefined {
  let thickness = 0;
  while (thickness < THICKEST && isSpare(dig, from + (thickness + 1) * step)) thickness++;
  const [barred, to] = [from + (thickness + 1 >> 1) * step, from + (thickness + 1) * step];
  const isSound = thickness > 0 && dig.open[to] === 1 && dig.use[to] === Use.Wild &&
    isSolid(dig, barred + athwart(step)) && isSolid(dig, barred - athwart(step));
  return isSound ? { from, step, thickness, barred } : undefined;
}

/** The bore that saves most on a walk from one cell. */
function bestBore(dig: Dig, start: number): Bore | undefined {
  const { cells, steps } = walkFrom(dig, start);
  let best: Bore | undefined;
  let mostSaved = LEAST_SAVING;
  for (const from of cells) {
    if (dig.use[from] !== Use.Wild) continue;
    for (const step of SIDES) {
      const bore = boreFrom(dig, from, step);
      if (!bore) continue;
      const saved = steps[from + (bore.thickness + 1) * step]! - steps[from]! - bore.thickness;
      if (saved >= mostSaved) [best, mostSaved] = [bore, saved];
    }
  }
  return best;
}

function cut(dig: Dig, start: number, fixture: string): ShortCut | undefined {
  const bore = bestBore(dig, start);
  if (!bore) return undefined;
  const { from, step, thickness, barred } = bore;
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
