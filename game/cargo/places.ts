/** Where each shipped id is written, without the ids, which the content has already. */
import { tablesOf } from "../../content/checked.ts";
import type { Outline } from "../../content/load/outline.ts";
import type { Content } from "../../core/play/content.ts";

/** `index` is the id's in its table. It and `line` are steps from the row before, so that most rows are alike. */
type Row = readonly [kind: string, index: number, line: number, column: number];

export interface BriefOutline extends Omit<Outline, "ids"> {
  readonly ids: Readonly<Record<string, readonly Row[]>>;
}

function idsIn(content: Content): ReadonlyMap<string, readonly string[]> {
  return new Map([...tablesOf(content)].map(([kind, table]) => [kind, [...table.keys()]]));
}

function byFile<From, To>(files: Readonly<Record<string, From>>, change: (rows: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(files).map(([file, rows]) => [file, change(rows)]));
}

/** Only for content that has the outline's pack in it. */
export function abridge(outline: Outline, content: Content): BriefOutline {
  const known = idsIn(content);
  const ids = byFile(outline.ids, (rows) => {
    const whole = rows.map(([kind, id, line, column]): Row => [kind, known.get(kind)!.indexOf(id), line, column]);
    return whole.map(([kind, index, line, column], i): Row => {
      const [, lastIndex = 0, lastLine = 0] = whole[i - 1] ?? [];
      return [kind, index - lastIndex, line - lastLine, column];
    });
  });
  return { ...outline, ids };
}

/** The content may have had more read onto it since, which moves no id in its table. */
export function unabridge(outline: BriefOutline, content: Content): Outline {
  const known = idsIn(content);
  const ids = byFile(outline.ids, (rows) => {
    let [index, line] = [0, 0];
    return rows.map(([kind, further, lower, column]) =>
      [kind, known.get(kind)![index += further]!, line += lower, column] as const
    );
  });
  return { ...outline, ids };
}
