/// <reference lib="dom" />
import { assertEquals } from "@std/assert";
import { observe } from "../../../core/mod.ts";
import { TIMES } from "../../../game/render/beats.ts";
import { Troupe } from "../../../game/render/troupe.ts";
import { startGame } from "../../support/games.ts";

Deno.test("a step at half pace takes twice as long on screen", () => {
  const view = { ...observe(startGame()), pace: 0.5 };
  const { id, at } = view.hero;
  const troupe = new Troupe(() => {}, () => true);
  troupe.perform([{ type: "moved", who: id, from: at, to: { ...at, x: at.x + 1 } }], view, () => {});
  troupe.update(2 * TIMES.step - 1);
  assertEquals(troupe.busy, true);
  troupe.update(1);
  assertEquals(troupe.busy, false);
});
