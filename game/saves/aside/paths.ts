/** Reaching into plain data by a list of keys. In a pattern, the keys are joined by dots and `*` is any key. */

export type Path = readonly string[];

export function isBranch(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((at, key) => isBranch(at) && Object.hasOwn(at, key) ? Reflect.get(at, key) : undefined, root);
}

/** Does nothing if the way there is gone. `undefined` takes the key away, and closes up a list. */
export function setAt(root: unknown, path: Path, value: unknown): void {
  const [parent, key] = [valueAt(root, path.slice(0, -1)), path.at(-1)!];
  if (!isBranch(parent)) return;
  if (value !== undefined) Object.assign(parent, { [key]: value });
  else if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else Reflect.deleteProperty(parent, key);
}

export function keysOf(pattern: string): Path {
  return pattern === "" ? [] : pattern.split(".");
}

export function beginsWith(path: Path, keys: Path): boolean {
  return keys.length <= path.length && keys.every((key, i) => key === "*" || key === path[i]);
}

export function pathsMatching(root: unknown, [key, ...rest]: Path): Path[] {
  if (key === undefined) return root === undefined || root === null ? [] : [[]];
  if (!isBranch(root)) return [];
  return (key === "*" ? Object.keys(root) : [key])
    .flatMap((one) => pathsMatching(valueAt(root, [one]), rest).map((path) => [one, ...path]));
}
