import { assertEquals } from "@std/assert";
import { line } from "../../../core/play/narrate/line.ts";
import { loggedSince } from "../../../game/session/logged_since.ts";

Deno.test("the log has gained nothing, its newest lines, or all that it still holds", () => {
  const view = { log: [line("Eighth"), line("Ninth"), line("Tenth")], logged: 10 };
  const since = (before: number) => loggedSince(view, before).map(({ text }) => text);
  assertEquals([since(10), since(9), since(2)], [[], ["Tenth"], ["Eighth", "Ninth", "Tenth"]]);
});
