import { assertEquals, assertMatch } from "@std/assert";
import { advice } from "../../content/load/suggest.ts";
import { messages, packOf, withBase } from "./packs.ts";

Deno.test("a slip is put right, a part of a name is completed, and another word gets the list", () => {
  const words = ["talking", "idling", "cost_fang", "ringing-bell", "bull", "quest", "greet"];
  for (
    const [typed, told] of [
      ["tlaking", ' Did you mean "talking"?'],
      ["Quest", ' Did you mean "quest"?'],
      ["cost", ' Did you mean "cost_fang"?'],
      ["start_quest", ' Did you mean "quest"?'],
      ["greeting", ' Did you mean "greet"?'],
      ["bell", " Try one of: bull, ringing-bell."],
      ["standing", ` Use one of: ${words.join(", ")}.`],
    ] as const
  ) assertEquals(advice(typed, words), told);
  assertEquals(advice("otter", Array.from({ length: 65 }, (_, index) => `thing_${index}`)), "");
});

const hunt = (spot: object, test = "beaten") => ({
  id: "hunt",
  icon: "crab",
  when: { test: "day_from", day: 2 },
  wordings: [{ title: "Hunt", text: "A wolf." }],
  roles: { wolf: { is: "band", name: "the wolf", foes: ["wolf"], spot: { town: "millhaven", ...spot } } },
  stages: [{
    id: "hunt",
    text: "Find it.",
    outcomes: [{ type: "post_foes", role: "wolf" }],
    objectives: [{ text: "Beat it", when: { test, role: "wolf" } }],
    next: "end",
  }, { id: "end", text: "Done.", ends: "done" }],
});

Deno.test("a first draft is told the species, questions, fields and kind that it could have used", () => {
  const told = messages(withBase(packOf("mod", {
    "creatures.json": [],
    "people.json": { id: "marl", species: "otter" },
    "quests.json": { ...hunt({ at: "square" }, "killed"), reward: { items: [] } },
  }))).join("\n");
  assertMatch(told, /Creatures go in "npc_templates"/);
  assertMatch(told, /"otter", which is not in species\. Use one of: .*\bhare\b/);
  assertMatch(told, /"killed"\. Use one of: .*\bbeaten\b/);
  assertMatch(told, /"items" is not a field here\. The fields are: fangs, worth, xp, reputation\./);
});

Deno.test("a spot in the fields or the streets is refused without a tile", () => {
  const quests = ["fields", "streets", "square", "Stable"].map((at, i) => ({ ...hunt({ at }), id: `hunt_${i}` }));
  assertEquals(messages(withBase(packOf("mod", { "quests.json": quests }))), [
    'A spot in the fields needs a "tile". A building or the square needs none.',
    'A spot in the streets needs a "tile". A building or the square needs none.',
  ]);
});
