/** The drawn towns with their columns and rows numbered, for an author to find a `tile` by. */
import { entry } from "../../core/math/table.ts";
import type { Content } from "../../core/mod.ts";

const KEY = "A `tile` is `[column, row]`. `:` is paving, `,` a lane, `.` open ground and `#` a building. " +
  "Most other marks are trees, fences, water and the like.";

export function townMaps({ towns, buildings }: Content): string[] {
  return [
    KEY,
    ...[...towns.values()].flatMap((town) => {
      const marks = town.rows.map((row) => [...row]);
      const listed = town.buildings.map(({ template, x, y, facing, name }) => {
        const def = entry(buildings, template);
        const [front, depth] = [def.rows[0]!.length, def.rows.length];
        const [width, height] = facing === "north" || facing === "south" ? [front, depth] : [depth, front];
        for (const row of marks.slice(y, y + height)) row.fill("#", x, x + width);
        return `| ${name ?? (def.name_parts.length > 0 ? "" : def.name)} | \`${def.purpose}\` | ${x}, ${y} |`;
      });
      const ruler = (digit: (x: number) => number) => `   ${marks[0]!.map((_, x) => digit(x)).join("")}`;
      const rows = marks.map((row, y) => `${String(y).padStart(2)} ${row.join("")}`);
      return [
        `### Map of ${town.id}`,
        ["```text", ruler((x) => Math.floor(x / 10)), ruler((x) => x % 10), ...rows, "```"].join("\n"),
        ["| Name | Purpose | Top left corner |", "| --- | --- | --- |", ...listed].join("\n"),
      ];
    }),
  ];
}
