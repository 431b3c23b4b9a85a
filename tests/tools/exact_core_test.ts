import { assertEquals, assertStringIncludes } from "@std/assert";
import plugin from "../../tools/lint/exact_core.ts";

function complaints(source: string, file = "/game/core/rules/combat/attack.ts"): string[] {
  return Deno.lint.runPlugin(plugin, file, source).map(({ message }) => message);
}

function assertInexact(source: string, what: string): void {
  assertEquals(complaints(source), [`${what} can differ between engines, runs or locales.`], source);
}

Deno.test("exact maths is allowed", () => {
  const exact = ["sqrt", "abs", "floor", "ceil", "round", "trunc", "sign", "min", "max", "imul", "clz32", "fround"];
  for (const name of exact) assertEquals(complaints(`Math.${name}(x * Math.PI % 2 >>> 1);`), []);
});

Deno.test("approximated maths and chance are refused", () => {
  for (const name of ["sin", "cos", "exp", "log", "pow", "atan2", "hypot", "cbrt", "random"]) {
    assertInexact(`Math.${name}(x);`, `Math.${name}`);
  }
  assertInexact("x ** 2;", "**");
  assertInexact("x **= 2;", "**=");
  assertInexact("angles.map(Math.sin);", "Math.sin");
  assertInexact("Math?.sin(x);", "Math.sin");
});

Deno.test("Math cannot be reached by a side door", () => {
  for (const source of ['Math["sin"](x);', "const { sin } = Math;", "const m = Math;", "Math[floor](x);"]) {
    assertInexact(source, "Math.[...]");
  }
  assertInexact("globalThis.Math.sin(x);", "globalThis");
});

Deno.test("clocks and locales are refused", () => {
  assertInexact("Date.now();", "Date");
  assertInexact("new Date();", "Date");
  assertInexact("new Intl.Collator();", "Intl");
  assertInexact("a.localeCompare(b);", "localeCompare");
  assertInexact("a?.toLocaleString();", "toLocaleString");
  assertInexact('a["localeCompare"](b);', "localeCompare");
});

Deno.test("the same words are harmless in comments, in text and as fields", () => {
  const harmless = [
    '// Math.sin(x) ** 2\nconst note = "Date and localeCompare";',
    "letter.Date + school.Math.sin;",
    "const letter = { Date: 1, Math: 2 };",
    "interface Letter { Date: number }",
  ];
  for (const source of harmless) assertEquals(complaints(source), [], source);
  assertInexact("const clock = { [Date.now()]: 1 };", "Date");
  assertStringIncludes(complaints("const clock = { Date };").join(), "Date can differ");
});

Deno.test("a folder may import from itself and from those below it", () => {
  for (const from of ["./health.ts", "../creature.ts", "../../world/place.ts", "../../math/grid.ts"]) {
    assertEquals(complaints(`import { a } from "${from}";`), []);
  }
  assertEquals(complaints('export * from "./play/apply.ts"; export const a = 1;', "/game/core/mod.ts"), []);
});

Deno.test("no kind of import may point up", () => {
  const forms = ["import { a } from", "import type { A } from", "import", "export * from", "export { a } from"];
  const sources = [...forms.map((form) => `${form} "../../play/game.ts";`), 'type A = import("../../play/game.ts").A;'];
  for (const source of sources) assertEquals(complaints(source), ["core/rules lies below core/play."], source);
});

Deno.test("core imports nothing from outside itself", () => {
  for (const from of ["zod", "@std/path", "node:fs", "@theriapolis/core", "../../../content/mod.ts"]) {
    assertEquals(complaints(`import "${from}";`), [`core imports nothing from outside itself: "${from}".`]);
  }
  assertEquals(complaints('await import("./health.ts");'), ["core loads no code at run time."]);
});

Deno.test("it does not matter what the folders above the project are called", () => {
  const file = "/core/math/core/rules/sheet.ts";
  assertEquals(complaints('import "../math/grid.ts";', file), []);
  assertEquals(complaints('import "../../content/mod.ts";', file), [
    'core imports nothing from outside itself: "../../content/mod.ts".',
  ]);
});

Deno.test("a new folder must be given its place among the layers", () => {
  const expected = ["core/magic has no place in the order of layers in tools/lint/exact_core.ts."];
  assertEquals(complaints('import "../math/grid.ts";', "/game/core/magic/spell.ts"), expected);
  assertEquals(complaints('import "../magic/spell.ts";', "/game/core/play/apply.ts"), expected);
});
