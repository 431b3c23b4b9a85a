/** The base pack's words, as they are put on the page. */
import { assertEquals } from "@std/assert";
import { content } from "../support/content.ts";

function textsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (value instanceof Map) return [...value.values()].flatMap(textsIn);
  return value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [];
}

Deno.test("no prose has a straight double quotation mark", () => {
  assertEquals(textsIn(content).filter((text) => /"\w+[ ,.!?"]/.test(text) && / [a-z]{3}/.test(text)), []);
});

Deno.test("a want does not call its owner he or she, since it follows “They want” and “I want”", () => {
  const wants = [...content.people.values()].flatMap(({ want }) => content.quirks.get(want ?? "")?.text ?? []);
  // The boots are Odo's, and the want is his mother's.
  assertEquals(wants.filter((text) => /\b(he|she|his|her)\b/.test(text)), ["Odo home, and his boots off the floor"]);
});
