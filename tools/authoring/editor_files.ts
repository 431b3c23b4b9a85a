/** The JSON Schemas as files, and the settings that have VS Code use them. */
import type { SourceFile } from "../../content/mod.ts";
import { formsOf, type JsonSchema, type PackSchema } from "./json_schema.ts";

const DRAFT = "http://json-schema.org/draft-07/schema#";
/** Holds every shape once. The file of each kind only points into it. */
const SHAPES = "shapes.json";
/** VS Code's own keywords, for what the loader allows beyond JSON. */
const LENIENT = { allowComments: true, allowTrailingCommas: true };

const SCHEMA_FIELD: JsonSchema = { type: "string", description: "Where an editor finds the JSON Schema." };
const OVERRIDE_FIELD: JsonSchema = { type: "boolean", description: "Replaces an earlier pack's entry of this id." };

/** With the fields that the loader takes off before it checks an entry. */
function asWritten(kind: string, entry: JsonSchema): JsonSchema {
  const written = structuredClone(entry);
  for (const form of formsOf(written)) {
    form.properties = { ...form.properties, $schema: SCHEMA_FIELD, ...kind !== "pack" && { override: OVERRIDE_FIELD } };
  }
  return written;
}

function fileSchema(kind: string): object {
  const entry = { $ref: `${SHAPES}#/properties/${kind}` };
  const forms = kind === "pack" ? { allOf: [entry] } : { if: { type: "array" }, then: { items: entry }, else: entry };
  return { $schema: DRAFT, ...LENIENT, ...forms };
}

function lines(rows: readonly string[]): string {
  return rows.join(",\n");
}

/** One schema for each kind, under `schemas/`. */
export function schemaFiles({ properties, definitions }: PackSchema): SourceFile[] {
  // A shape to a line keeps the file small, and its changes apart.
  const rows = (shapes: [string, JsonSchema][]) =>
    `{\n${lines(shapes.map(([name, shape]) => `"${name}":${JSON.stringify(shape)}`))}\n}`;
  const entries = rows(Object.entries(properties).map(([kind, entry]) => [kind, asWritten(kind, entry)]));
  const shapes = `{"$schema":"${DRAFT}","properties":${entries},"definitions":${rows(Object.entries(definitions))}}\n`;
  return [
    { path: `schemas/${SHAPES}`, text: shapes },
    ...Object.keys(properties).map((kind) => ({
      path: `schemas/${kind}.json`,
      text: `${JSON.stringify(fileSchema(kind))}\n`,
    })),
  ];
}

/** A `.vscode` folder. `packs` is the glob of the packs' folders, or empty when the folder itself is a pack. */
export function editorFiles(schema: PackSchema, packs = ""): SourceFile[] {
  const kinds = Object.keys(schema.properties);
  const associations = kinds.map((kind) => {
    // VS Code matches the end of a path, so it must be told that buildings/trades.json does not hold trades.
    const elsewhere = packs ? [] : [`!/{schemas,${kinds}}/${kind}.json`];
    const fileMatch = [`${packs}/${kind}.json`, ...elsewhere, `${packs}/${kind}/*.json`];
    return `    ${JSON.stringify({ url: `./.vscode/schemas/${kind}.json`, fileMatch })}`;
  });
  const settings = { path: "settings.json", text: `{\n  "json.schemas": [\n${lines(associations)}\n  ]\n}\n` };
  return [settings, ...schemaFiles(schema)].map(({ path, text }) => ({ path: `.vscode/${path}`, text }));
}
