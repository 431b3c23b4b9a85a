/** A place as a problem names it. */
export function spot(x: number, y: number): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}
