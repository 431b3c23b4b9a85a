/** A cheaper hash than `hashAt`: lattice corners only need to look unrelated, and there are millions of them. */
function corner(key: number, x: number, y: number): number {
  let h = key + Math.imul(x, 0x27d4eb2d) + Math.imul(y, 0x165667b1) | 0;
  h = Math.imul(h ^ (h >>> 15), 0x85ebca6b);
  return Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
}

/** The slope that a corner's hash stands for, dotted with the offset from that corner. */
function ramp(hash: number, dx: number, dy: number): number {
  return (hash >> 16) * dx + (hash << 16 >> 16) * dy;
}

const RAMP_TO_UNIT = 1.6 / 0x8000;

/** Smooth gradient noise with features about one unit wide, centred on 0 and nearly always within [-1, 1]. */
export function noise(key: number, x: number, y: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const dx = x - left;
  const dy = y - top;
  const u = dx * dx * dx * (dx * (dx * 6 - 15) + 10);
  const v = dy * dy * dy * (dy * (dy * 6 - 15) + 10);
  const a = ramp(corner(key, left, top), dx, dy);
  const b = ramp(corner(key, left + 1, top), dx - 1, dy);
  const c = ramp(corner(key, left, top + 1), dx, dy - 1);
  const d = ramp(corner(key, left + 1, top + 1), dx - 1, dy - 1);
  return (a + (b - a) * u + (c - a) * v + (a - b - c + d) * u * v) * RAMP_TO_UNIT;
}

/** Layers of noise, each twice as fine and half as strong as the last, and turned so that no grid shows. */
export function fractalNoise(key: number, x: number, y: number, octaves: number): number {
  let total = 0;
  let strength = 1;
  let strengths = 0;
  for (let octave = 0; octave < octaves; octave++) {
    total += noise(key + octave | 0, x, y) * strength;
    strengths += strength;
    strength /= 2;
    const turnedX = 1.6 * x - 1.2 * y + 17.3;
    y = 1.2 * x + 1.6 * y + 5.7;
    x = turnedX;
  }
  return total / strengths;
}
