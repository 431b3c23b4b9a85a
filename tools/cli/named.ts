import { didYouMean } from "../../content/load/suggest.ts";
import { entry, type Table } from "../../core/math/table.ts";
import { UsageError } from "./task.ts";

/** The entry that a flag names, in any letter case. */
export function named<Def>(table: Table<Def>, kind: string, given: string | undefined): Def | undefined {
  if (given === undefined) return undefined;
  const id = given.trim().toLowerCase().replace(/[ -]/g, "_");
  if (table.has(id)) return entry(table, id);
  throw new UsageError(
    `There is no ${kind} "${given}".${didYouMean(id, table.keys()) || ` Use one of: ${[...table.keys()].join(", ")}.`}`,
  );
}
