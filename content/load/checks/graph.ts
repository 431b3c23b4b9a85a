/** All that can be come to from some starts, the starts included. */
export function closure<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const reached = new Set(starts);
  for (const from of reached) for (const to of next(from)) reached.add(to);
  return reached;
}

export function leadsBack<T>(start: T, next: (from: T) => Iterable<T>): boolean {
  return closure(next(start), next).has(start);
}
