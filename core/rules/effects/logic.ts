/** How the questions of the predicate language are joined, whatever they are about. */

export interface Joined<Part> {
  readonly test: "all" | "any";
  readonly of: readonly Part[];
}

export interface Negated<Part> {
  readonly test: "not";
  readonly of: Part;
}

export function combine<Part>(compound: Joined<Part> | Negated<Part>, holds: (part: Part) => boolean): boolean {
  if (compound.test === "not") return !holds(compound.of);
  return compound.test === "all" ? compound.of.every(holds) : compound.of.some(holds);
}
