/** Documents, and contraband. */
import * as z from "zod/mini";
import type { ContrabandContent } from "../../core/play/contraband/content.ts";
import { MOST_ROWS, PAPER_FORMS, type PaperDef, type PapersContent } from "../../core/play/papers/content.ts";
import { id, type KindSchemas, list, name, prose, type Ref, whole } from "./fields.ts";
import { socialPredicateSchema, spotSchema } from "./social_predicates.ts";
import { no } from "./traits.ts";

const MOST_COLUMNS = 6;
const LONGEST_CELL = 200;

const table = z.strictObject({
  columns: z.array(name).check(z.minLength(1), z.maxLength(MOST_COLUMNS)),
  rows: z.array(z.strictObject({
    cells: z.array(z.string().check(z.maxLength(LONGEST_CELL))),
    verdict: z.optional(prose),
    odd: no,
  })).check(z.minLength(1), z.maxLength(MOST_ROWS)),
}).check(z.refine(
  ({ columns, rows }) => rows.every(({ cells }) => cells.length === columns.length),
  "must have a cell for each column in every row",
));

function hasOneAnswer({ puzzle, table }: PaperDef): boolean {
  return (table?.rows.filter(({ odd }) => odd).length ?? 0) === (puzzle ? 1 : 0);
}

function hasDistinctRows({ table, puzzle }: PaperDef): boolean {
  return !puzzle || !table || new Set(table.rows.map(({ cells }) => cells.join("\n"))).size === table.rows.length;
}

function hasVerdicts({ puzzle, table }: PaperDef): boolean {
  return !puzzle || !table || table.rows.every(({ verdict }) => verdict);
}

export function papersKinds(ref: Ref): KindSchemas<PapersContent & ContrabandContent> {
  const hoard = {
    spot: spotSchema(ref).check(z.refine(({ tile }) => tile !== undefined, 'must have a "tile"')),
    label: name,
    hint: prose,
    when: z.optional(socialPredicateSchema(ref)),
  };
  const teaches = list(ref("facts"));
  return {
    papers: z.strictObject({
      id,
      title: name,
      form: z.enum(PAPER_FORMS),
      hand: prose,
      text: prose,
      table: z.optional(table),
      teaches,
      puzzle: z.optional(z.strictObject({ question: prose, against: z.optional(ref("papers")), teaches, hint: prose })),
      spots: list(z.strictObject(hoard)),
      carried_by: list(ref("people")),
    }).check(
      z.refine(hasOneAnswer, 'must have one "odd" row if it has a "puzzle", and otherwise none'),
      z.refine(hasDistinctRows, 'must have no two rows alike, since it has a "puzzle"'),
      z.refine(hasVerdicts, 'must have a "verdict" in every row, since it has a "puzzle"'),
    ),
    contraband: z.strictObject({
      id,
      item: ref("items"),
      stashes: list(z.strictObject({ id, ...hoard, owner: ref("people"), count: whole(1, 20) })),
      restock_days: whole(1, 365),
      buyers: z.record(ref("people"), whole(1, 10_000)),
    }),
  };
}
