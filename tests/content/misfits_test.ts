/** Packs that load, and ask for what the ground or the rules left no room for. */
import { assert, assertEquals } from "@std/assert";
import { sequence } from "../../core/math/seed.ts";
import { planDay } from "../../core/society/people/day_plan.ts";
import { faultsIn } from "../../tools/autoplay/invariants.ts";
import { delveInto } from "../support/delving.ts";
import { beside, settle, summon } from "../support/games.ts";
import { inField } from "../support/skirmish.ts";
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

Deno.test("an effect cannot raise a wall round someone, and may encumber a foe who carries nothing", () => {
  const effects = [{ type: "scenery", becomes: "cave_wall" }, { type: "condition", condition: "encumbered" }];
  const traits = [{ id: "dig_in", name: "Dig in", triggers: [{ on: "fight_start", target: "self", effects }] }];
  const game = inField({ npc_templates: { mason: { traits } } });
  const mason = summon(game, "mason", beside(game, 2, 0));
  settle(game);
  assertEquals(mason.conditions.map(({ id }) => id), ["encumbered"]);
  assertEquals(faultsIn(game), []);
});

Deno.test("whatever hours a trade keeps, its day has stops, and none is before midnight", () => {
  const places = { town: "town", home: "home", work: "work", station: "station", calls: [], beat: [] };
  const hours = [0, 1, 2, 12, 23];
  for (const def of content.trades.values()) {
    for (const shift of hours.flatMap((start) => hours.map((end) => [start, end] as const))) {
      const stops = planDay({ ...places, trade: { ...def, hours: shift }, findSeat: () => undefined }, sequence(1));
      assert(stops.length > 0 && stops.every(({ from }) => from >= 0), `${def.id} from ${shift.join(" to ")}`);
    }
  }
});
