/** Entries that would load and then do nothing, or do harm. */
import { assertEquals } from "@std/assert";
import { player, rumour } from "../core/play/story/stagecraft.ts";
import { messages, packOf, withBase } from "./packs.ts";

function faultsOf(files: Record<string, unknown>): string[] {
  return messages(withBase(packOf("mod", files, ["base"])));
}

Deno.test("no person or fact may have an id that every record seems to hold", () => {
  const fault = '"id" is a word that the engine keeps for itself.';
  assertEquals(faultsOf({ "people.json": [player("constructor")], "facts.json": [rumour("constructor")] }), [
    fault,
    fault,
  ]);
});

Deno.test("a cry has no grants or outcomes, and a topic has no subject", () => {
  const lines = ["Oi!"];
  const groups = [
    { id: "a", situation: "cry_thief", grants: ["scent_ring"], lines },
    { id: "b", situation: "arrest", outcomes: [{ type: "flag", flag: "caught" }], lines },
    { id: "c", situation: "topic", prompt: "Well?", about: "voss", lines },
  ];
  assertEquals(faultsOf({ "dialogue.json": groups }), [
    '"grants" cannot be given for "cry_thief", which is only words.',
    '"outcomes" cannot be given for "arrest", which is only words.',
    '"about" cannot be given for "topic", which has no subject.',
  ]);
});

Deno.test("a topic may not give away what the vague text has lost", () => {
  const wording = { topic: "the insult to {whom}", text: "{who} insulted {whom}.", vague: "{who} was rude." };
  const facts = [
    rumour("a", wording),
    rumour("b", { ...wording, vague_topic: "{whom}" }),
    rumour("c", { vague_topic: "it" }),
    rumour("d", { ...wording, vague_topic: "the manners of {who}" }),
  ];
  assertEquals(faultsOf({ "facts.json": facts }), [
    '"topic" holds {whom}, which "vague" has lost, so there must be a "vague_topic".',
    '"vague_topic" holds {whom}, which "vague" has lost.',
    '"vague_topic" needs a "vague" text to go with.',
  ]);
});

Deno.test("a thought is about something that its trigger can be about", () => {
  const thoughts = [["enter_location", "tavren"], ["discover_evidence", "tie"], ["observe_npc", "voss"]]
    .map(([trigger, about]) => ({ id: about, origin: "smuggler", trigger, about, lines: ["Hm."] }));
  assertEquals(faultsOf({ "monologue.json": thoughts }).map((fault) => fault.split(", so")[0]), [
    '"enter_location" is never about "tavren"',
    '"discover_evidence" is never about "tie"',
  ]);
});

Deno.test("a voice holds only the slots of its situations, and can be dealt to someone", () => {
  const voices = [
    { id: "a", temper: "bold", lines: { work: ["{words}"] }, moods: { amused: { greet: ["{words}"] } } },
    { id: "b", temper: "bold", never: ["bold"], lines: {} },
  ];
  assertEquals(faultsOf({ "voices.json": voices }).map((fault) => fault.split(", ")[0]), [
    '"greet" holds {words}',
    '"never" cannot hold "bold"',
  ]);
});

Deno.test("only a fact with no role is retold", () => {
  const facts = [rumour("a", { retold: ["So."] }), rumour("b", { role: "town", retold: ["So."] })];
  assertEquals(faultsOf({ "facts.json": facts }).map((fault) => fault.split(":")[0]), [
    '"retold" cannot be given with a "role"',
  ]);
});
