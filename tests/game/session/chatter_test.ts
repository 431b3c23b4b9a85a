import { assertEquals } from "@std/assert";
import { type GameEvent, observe } from "../../../core/mod.ts";
import { Chatter, sayingsOf } from "../../../game/session/chatter.ts";
import { startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";

Deno.test("only those in sight get bubbles, and a murmur has no words", () => {
  const view = observe(startGame());
  const { id } = present(view.creatures.find(({ doing }) => doing));
  const events: GameEvent[] = [
    { type: "spoke", who: id, text: "Morning." },
    { type: "spoke", who: "someone indoors", text: "Thief!" },
    { type: "overheard", speaker: id, text: "murmurs", clarity: "murmur" },
    { type: "overheard", text: "Through the wall", clarity: "whole" },
  ];
  assertEquals(sayingsOf(events, view).map(({ who, text }) => [who, text]), [[id, "Morning."], [id, "…"]]);
});

/** What is on show from moment to moment. Each text begins with its speaker, and one overheard ends in a hyphen. */
function shownAfter(...batches: string[][]): string[] {
  const timers: { due: number; task: () => void }[] = [];
  let now = 0;
  const chatter = new Chatter((task, ms) => void timers.push({ due: now + ms, task }));
  for (const batch of batches) {
    chatter.hear(
      batch.map((text) => ({ who: text[0]!, speaker: "", text, at: { x: 0, y: 0 }, hushed: text.endsWith("-") })),
    );
  }
  const seen = [chatter.shown.value.map(({ text }) => text).join()];
  while (timers.length > 0) {
    const { due, task } = timers.sort((a, b) => a.due - b.due).shift()!;
    now = due;
    task();
    seen.push(chatter.shown.value.map(({ text }) => text).join());
  }
  return [...new Set(seen)];
}

Deno.test("lines come one after another, and a speaker's second waits for their first to be read", () => {
  assertEquals(shownAfter(["a1", "b1", "a2"]), ["a1", "a1,b1", "b1,a2", "a2", ""]);
});

Deno.test("fresh talk displaces what was waiting, and what its speaker said before", () => {
  assertEquals(shownAfter(["a1", "b1"], [], ["a2", "c1"]), ["a1", "a2", "a2,c1", "c1", ""]);
});

Deno.test("a new exchange overheard is shown at once, and clears the last but not a shout", () => {
  assertEquals(shownAfter(["a1-", "b1-"], ["c1-", "d1-"]), ["c1-", "c1-,d1-", "d1-", ""]);
  assertEquals(shownAfter(["a1"], ["b1-"], ["c1-"])[0], "a1,c1-");
});
