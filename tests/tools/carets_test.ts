import { assertEquals } from "@std/assert";
import { problemAtOffset } from "../../content/load/locate.ts";
import { withCaret } from "../../tools/validator/problems.ts";

function shownAfter(before: string, after = ""): string[] {
  const problem = problemAtOffset({ file: "a.json", text: `${before}!${after}` }, before.length, "Wrong.");
  return withCaret(problem).split("\n").slice(1).map((line) => line.slice(2));
}

Deno.test("a caret is placed by the cells that the text before it takes", () => {
  const cells = { "wolf": 4, "волк": 4, "狼の群れ": 8, "늑대": 4, "e\u0301": 1, "หมู่": 2, "🐺": 2, "👩‍👩‍👧": 2, "\t": 1 };
  for (const [text, width] of Object.entries(cells)) assertEquals(shownAfter(text)[1], `${" ".repeat(width)}^`, text);
});

Deno.test("texts that are written from the right keep their order in the line", () => {
  assertEquals(shownAfter('"זאב", "ذئب", '), ['"זאב"\u200e, "ذئب"\u200e, !', `${" ".repeat(14)}^`]);
  assertEquals(shownAfter("\u202e\x1b"), ["  !", "  ^"]);
});

Deno.test("an excerpt never holds half a character", () => {
  const wolves = "🐺".repeat(60);
  for (const gap of ["", " "]) assertEquals(shownAfter(wolves + gap, gap + wolves)[0]!.isWellFormed(), true);
});
