/** The kinds of flag that tasks are declared with. */
import type { PackSource } from "../../content/mod.ts";
import { parseSeed, type Seed } from "../../core/math/seed.ts";
import { readPack } from "./read_pack.ts";
import { type Flag, UsageError, userPath } from "./task.ts";

function single(given: readonly string[], name: string): string | undefined {
  if (given.length > 1) throw new UsageError(`${name} was given more than once.`);
  return given[0];
}

export function switchFlag(help: string): Flag<boolean> {
  return { help, read: (given) => given.length > 0 };
}

export function textFlag(value: string, help: string): Flag<string | undefined> {
  return { help, value, read: single };
}

/** Given more than once, or with commas between the values. */
export function listFlag(value: string, help: string): Flag<string[]> {
  return { help, value, read: (given) => given.flatMap((text) => text.split(",")).map((text) => text.trim()) };
}

export function pathFlag(value: string, help: string): Flag<string | undefined> {
  return { help, value, read: (given, name) => single(given.map(userPath), name) };
}

export function optionalWholeFlag(help: string, min: number, max: number): Flag<number | undefined> {
  return {
    help,
    value: "N",
    read(given, name) {
      const text = single(given, name);
      if (text === undefined) return undefined;
      if (/^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
      throw new UsageError(`${name} takes a whole number from ${min} to ${max}, not "${text}".`);
    },
  };
}

export function wholeFlag(help: string, fallback: number, min: number, max: number): Flag<number> {
  const flag = optionalWholeFlag(`${help} (default ${fallback})`, min, max);
  return { ...flag, read: (given, name) => flag.read(given, name) ?? fallback };
}

export const seedFlag: Flag<Seed> = {
  help: "A decimal or 0x number, or any text (default 1)",
  value: "S",
  read: (given, name) => parseSeed(single(given, name) ?? "1"),
};

export const packFlag: Flag<PackSource[]> = {
  help: "Load a pack after the base pack; repeatable",
  value: "DIR",
  read: (given) => given.map(readPack),
};
