/** Changes to a decoded save that its checksum cannot catch, since the file is sealed again afterwards. */
import type { Roller } from "../../core/math/dice.ts";
import { isBranch, type Path, setAt, valueAt } from "../../game/saves/aside/paths.ts";
import { picker } from "../autoplay/makers.ts";

const NUMBERS = [
  0,
  0,
  1,
  2,
  -1,
  0.5,
  5,
  20,
  100,
  255,
  1000,
  8191,
  12_400,
  1e6,
  2 ** 31,
  1e12,
  2 ** 53 - 1,
  -1e9,
  1e300,
];
const TEXTS = ["", "nobody", "nowhere/1", "millhaven/9999", "hero", "__proto__", "constructor", "toString", "{x}"];
const STRANGERS = [null, true, 7, "7", [], {}, [null]];
const DEPTH = 200;
/** So many of a list's items are enough to stand for the rest. */
const SAMPLED = 12;
const MOST_FIELDS = 16;

export interface Spot {
  readonly path: Path;
  readonly value: unknown;
}

/** By field, so that a long list or table does not crowd out the rest. */
export type Fields = ReadonlyMap<string, readonly Spot[]>;

function spotsIn(value: unknown, path: Path = []): Spot[] {
  if (!isBranch(value) || ArrayBuffer.isView(value)) return [];
  return Object.entries(value).slice(Array.isArray(value) ? -SAMPLED : 0)
    .flatMap(([key, part]) => [{ path: [...path, key], value: part }, ...spotsIn(part, [...path, key])]);
}

export function fieldsOf(value: unknown): Fields {
  const plain = (key: string) => /^[a-zA-Z]+$/.test(key) ? key : "*";
  return Map.groupBy(spotsIn(value), ({ path }) => [path[0]!, ...path.slice(1).slice(-2)].map(plain).join("."));
}

function nested(): unknown {
  let value: unknown = [];
  for (let depth = 0; depth < DEPTH; depth++) value = [value];
  return value;
}

/** Each gives a new value, or nothing to remove the old. */
function editsFor(value: unknown, texts: readonly unknown[], roll: Roller): (() => unknown)[] {
  const pick = picker(roll);
  if (typeof value === "number") {
    return [() => pick(NUMBERS), () => pick(NUMBERS), () => value + pick([-500, -40, -1, 1, 40, 500])!];
  }
  if (typeof value === "string") return [() => pick(TEXTS), () => pick(texts)];
  if (typeof value === "boolean") return [() => !value];
  if (value instanceof Uint8Array || value instanceof Uint16Array) {
    return [
      () => value.slice(1),
      () => value.slice().fill(pick([0, 1, 255])!),
      () => value.map((byte) => roll(20) === 1 ? roll(256) - 1 : byte),
    ];
  }
  if (Array.isArray(value)) {
    return [() => [], () => value.slice(1), () => [...value, ...value], () => value.toReversed()];
  }
  if (!isBranch(value)) return [];
  const entries = Object.entries(value);
  return [
    () => ({}),
    () => null,
    () => undefined,
    () => Object.fromEntries([...entries, [pick(TEXTS), pick(entries)?.[1] ?? {}]]),
  ];
}

function shown(value: unknown): string {
  return ArrayBuffer.isView(value) ? "other bytes" : JSON.stringify(value)?.slice(0, 30) ?? "nothing";
}

/** Makes one change to `root`, and says what it was. `donor` is the same part of another save. */
export function tamper(root: unknown, fields: Fields, donor: Fields, roll: Roller): string {
  const pick = picker(roll);
  const spotIn = (some: Fields) => pick(pick([...some.values()])!)!;
  function put(path: Path, value: unknown): string {
    setAt(root, path, value);
    return `${path.join(".")} = ${shown(value)}`;
  }
  if (roll(5) === 1) {
    const { path } = spotIn(donor);
    // The part that is grafted is the first on the way there that this save lacks, or else any.
    const lacked = path.findIndex((_, i) => (valueAt(root, path.slice(0, i + 1)) ?? null) === null);
    const graft = path.slice(0, lacked < 0 ? roll(path.length) : lacked + 1);
    const { value } = [...donor.values()].flat().find((spot) => spot.path.join() === graft.join())!;
    const list = valueAt(root, graft.slice(0, -1));
    const isPastEnd = Array.isArray(list) && Number(graft.at(-1)) > list.length;
    return put(isPastEnd ? graft.with(-1, `${list.length}`) : graft, structuredClone(value));
  }
  const { path, value } = spotIn(fields);
  const texts = [...fields.values()].map((spots) => pick(spots)!.value).filter((one) => typeof one === "string");
  const blunt = [() => undefined, () => pick(STRANGERS), () => pick(STRANGERS), nested];
  const apt = roll(8) > 1 ? pick(editsFor(value, texts, roll)) : undefined;
  return put(path, structuredClone((apt ?? pick(blunt)!)()));
}

/** Puts one text, one number and empty lists throughout some fields of one part of `root`, wherever that is accepted. */
export function riddle(root: unknown, fields: Fields, isAccepted: () => boolean, roll: Roller): string[] {
  const pick = picker(roll);
  const part = pick([...fields.values()])![0]!.path[0];
  const [text, number] = [pick(TEXTS), pick(NUMBERS)];
  const instead = (value: unknown) =>
    typeof value === "string" ? text : typeof value === "number" ? number : Array.isArray(value) ? [] : undefined;
  const within = [...fields].filter(([, [first]]) => first!.path[0] === part && instead(first!.value) !== undefined);
  return within.filter(() => roll(Math.max(2 * MOST_FIELDS, within.length)) <= MOST_FIELDS).flatMap(([name, all]) => {
    const spots = all.map(({ path }) => ({ path, value: valueAt(root, path) }))
      .filter(({ value }) => instead(value) !== undefined);
    for (const { path, value } of spots) setAt(root, path, instead(value));
    if (isAccepted()) return [`every ${name} = ${shown(instead(all[0]!.value))}`];
    for (const { path, value } of spots) setAt(root, path, value);
    return [];
  });
}
