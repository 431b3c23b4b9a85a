import { assertEquals } from "@std/assert";
import { verdictOn } from "../../../game/ui/dialogs/journal/verdicts.ts";

Deno.test("a fact is disputed only while some account that denies it still stands", () => {
  const facts = new Map([
    ["lie", { contradicts: ["seen", "heard"], isDisproved: true }],
    ["seen", { contradicts: ["lie"], isDisproved: false }],
    ["heard", { contradicts: ["lie", "rumour"], isDisproved: false }],
    ["rumour", { contradicts: ["heard"], isDisproved: false }],
    ["plain", { contradicts: [], isDisproved: false }],
  ]);
  const verdicts = [...facts.values()].map((fact) => verdictOn(fact, facts));
  assertEquals(verdicts, ["disproved", undefined, "disputed", "disputed", undefined]);
});
