/** The page that lists every kind and field. */
import { fieldsOf, formsOf, isSchema, type JsonSchema, type PackSchema, REFERENCE } from "./json_schema.ts";
import { townMaps } from "./town_maps.ts";

const PREFACE = `<!-- deno-fmt-ignore-file -->

# Pack reference

\`deno task pack-reference\` writes this page from the loader's schemas. [Packs](../packs.md) says where the meaning of each
kind is explained. A field with nothing under Default may be left out. Any entry may also have \`"override": true\`.
Rules that join several fields are not listed, and the validator names any that an entry breaks.
Shipped ids include those of \`classic\`, which a pack must require to use them. [Town maps](#town-maps) give places and tiles.`;

/** Where a field is, and what has been described so far. */
interface Place {
  readonly schema: PackSchema;
  readonly path: string;
  /** The path of the table of each group of fields, by its JSON, so that none is printed twice. */
  readonly tabled: Map<string, string>;
  /** Groups of fields whose tables are still to come in this section. */
  readonly waiting: [string, JsonSchema][];
}

const code = (value: unknown) => `\`${typeof value === "string" ? value : JSON.stringify(value)}\``;
const link = (heading: string) => `[${heading}](#${heading.replace(/[^\w-]/g, "")})`;
const row = (...cells: string[]) => `| ${cells.join(" | ")} |`;

function span(least: unknown, most: unknown): string {
  if (most === undefined || most === Number.MAX_SAFE_INTEGER) return least ? `${least} or more` : "";
  return least === most ? `${most}` : least === undefined ? `up to ${most}` : `${least} to ${most}`;
}

function wordsOf(field: JsonSchema): unknown[] | undefined {
  return field.enum ?? (field.const === undefined ? undefined : [field.const]);
}

function hasFields(field: JsonSchema): boolean {
  return formsOf(field).every((form) => form.properties);
}

function describeGroup(field: JsonSchema, { path, tabled, waiting }: Place): string {
  const key = JSON.stringify(formsOf(field).map(({ properties, required }) => [properties, required]));
  if (!tabled.has(key)) {
    tabled.set(key, path);
    waiting.push([path, field]);
  }
  return link(tabled.get(key)!);
}

function describeList({ items, minItems, maxItems }: JsonSchema, place: Place): string {
  if (Array.isArray(items)) return `\\[${items.map((item) => describe(item, place)).join("; ")}\\]`;
  const count = span(minItems, maxItems);
  return `list${count && ` (${count})`} of ${describe(items, place)}`;
}

function describe(field: unknown, place: Place): string {
  if (!isSchema(field)) return "anything";
  const name = field.$ref?.split("/").at(-1);
  if (name) return name.startsWith(REFERENCE) ? describe(place.schema.definitions[name], place) : link(name);
  if (field.title) return field.title.replace(/`(\w+)`/g, (_, kind) => link(kind));
  if (field.allOf) return describe(field.allOf[0], place);
  if (hasFields(field)) return describeGroup(field, place);
  if (field.anyOf) return field.anyOf.map((form) => describe(form, place)).join(", or ");
  const words = wordsOf(field);
  if (words) return words.map(code).join(", ");
  return [field.type].flat().map((type) => {
    switch (type) {
      case "integer":
      case "number":
        return `${type === "integer" ? "whole number" : type} ${span(field.minimum, field.maximum)}`.trim();
      case "string":
        return field.maxLength ? `text, up to ${field.maxLength} long` : "text";
      case "array":
        return describeList(field, place);
      case "object":
        return `{ ${describe(field.propertyNames, place)}: ${describe(field.additionalProperties, place)} }`;
      case "boolean":
        return "`true`, `false`";
      case "null":
        return "`null`";
      default:
        throw new Error(`The reference cannot describe ${place.path}: ${JSON.stringify(field)}`);
    }
  }).join(", or ");
}

function fieldRow(form: JsonSchema, name: string, place: Place): string[] {
  const field = fieldsOf(form)[name]!;
  const given = typeof field.default === "string" ? `"${field.default}"` : field.default;
  const fallback = form.required?.includes(name) ? "required" : given === undefined ? "" : code(given);
  return [code(name), describe(field, { ...place, path: `${place.path}.${name}` }), fallback];
}

function table(heads: string[], rows: string[][]): string {
  return [heads, heads.map(() => "---"), ...rows].map((cells) => row(...cells)).join("\n");
}

/** A union's table has the fields that all its forms share, and then each form's own. */
function fieldTable(group: JsonSchema, place: Place): string {
  const forms = formsOf(group);
  const first = forms[0]!;
  const names = (form: JsonSchema) => Object.keys(fieldsOf(form));
  const heads = ["Field", "Holds", "Default"];
  if (forms.length === 1) return table(heads, names(first).map((name) => fieldRow(first, name, place)));

  const signature = (form: JsonSchema, name: string) =>
    JSON.stringify([fieldsOf(form)[name], form.required?.includes(name)]);
  const common = names(first).filter((name) => forms.every((form) => signature(form, name) === signature(first, name)));
  const tag = names(first).find((name) =>
    !common.includes(name) && forms.every((form) => form.required?.includes(name) && wordsOf(fieldsOf(form)[name]!))
  );
  const rowsOf = (label: string, form: JsonSchema, own: string[]) =>
    own.map((name, index) => [index === 0 ? label : "", ...fieldRow(form, name, place)]);
  return table([tag ? code(tag) : "Form", ...heads], [
    ...rowsOf("Any", first, common),
    ...forms.flatMap((form, index) => {
      const label = tag ? describe(fieldsOf(form)[tag], place) : `${index + 1}`;
      const own = names(form).filter((name) => name !== tag && !common.includes(name));
      return own.length > 0 ? rowsOf(label, form, own) : [[label, "", "", ""]];
    }),
  ]);
}

function section(name: string, shape: JsonSchema, schema: PackSchema, tabled: Map<string, string>): string[] {
  const place: Place = { schema, path: name, tabled, waiting: [] };
  const parts = [`### ${name}`, ...shape.description ? [shape.description] : []];
  const [inner = shape] = shape.allOf?.filter(isSchema) ?? [];
  if (hasFields(inner)) parts.push(fieldTable(inner, place));
  else if (inner.enum) parts.push(describe(inner, place));
  const ids = schema.definitions[REFERENCE + name]?.examples;
  if (ids?.length) parts.push(`**Shipped ids:** ${ids.map(code).join(", ")}`);
  // A table may add to `waiting` while this runs.
  for (const [path, group] of place.waiting) parts.push(`#### ${path}`, fieldTable(group, { ...place, path }));
  return parts;
}

export function referencePage(schema: PackSchema): string {
  const tabled = new Map<string, string>();
  const chapter = (shapes: [string, JsonSchema][]) =>
    shapes.flatMap(([name, shape]) => section(name, shape, schema, tabled));
  const sorted = (shapes: PackSchema["properties"]) =>
    Object.keys(shapes).sort().map((name): [string, JsonSchema] => [name, shapes[name]!]);
  const kinds = sorted(schema.properties).filter(([name]) => name !== "pack");
  const shapes = sorted(schema.definitions).filter(([name]) => !name.startsWith(REFERENCE));
  return [
    PREFACE,
    `**Kinds:** ${kinds.map(([name]) => link(name)).join(", ")}`,
    `**Shared shapes:** ${shapes.map(([name]) => link(name)).join(", ")}`,
    "## The manifest",
    ...section("pack.json", schema.properties.pack!, schema, tabled),
    "## Kinds",
    ...chapter(kinds),
    "## Shared shapes",
    ...chapter(shapes),
    "## Town maps",
    ...townMaps(schema.shipped),
  ].join("\n\n") + "\n";
}
