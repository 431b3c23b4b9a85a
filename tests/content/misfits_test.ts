/** Packs that load, and ask for what the generators left no room for. */
import { assertEquals } from "@std/assert";
import { faultsIn } from "../../tools/autoplay/invariants.ts";
import { delveInto } from "../support/delving.ts";
import { settle, summon } from "../support/games.ts";
import { content } from "../support/content.ts";
import { present } from "../support/present.ts";

Deno.test("a foe too big for any part of its floor is left out, and not left in the wall", () => {
  const { game, at } = delveInto([["#######", "#<...*#", "#######"]]);
  const giant = present(content.npc_templates.values().find(({ size }) => size === "huge"));
  const { id } = summon(game, giant.id, at("*"));
  settle(game);
  assertEquals(faultsIn(game), []);
  assertEquals(game.state.creatures[id], undefined);
});
