import { assert, assertEquals, assertMatch } from "@std/assert";
import { type Game, whyNot } from "../../../../core/mod.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { DC, delveInto, stepTo } from "../../../support/delving.ts";
import { ofType, typesOf } from "../../../support/events.ts";
import { must, settle, startGame, teleport } from "../../../support/games.ts";
import { content } from "../../../support/content.ts";
import { present } from "../../../support/present.ts";

/** On the hatch of the starting town's cellar, which has been cleared of foes. */
function overCellar(): { game: Game; id: string } {
  const game = startGame();
  const { id, floors, mouth } = present(game.ground.dungeonOf(game.world.settlements[0]!.id));
  game.state.gone.push(...floors.flatMap(({ spawns }) => spawns.map(({ id }) => id)));
  teleport(game, mouth);
  return { game, id };
}

Deno.test("the step into a hazard meets it, even if it also starts a fight", () => {
  const { game, at } = delveInto([["################", "#<~.......g....#", "################"]], { dc: DC.hopeless });
  const met = typesOf(must(game, stepTo(game, at("~"))));
  assertEquals(met.filter((type) => type === "hazard_met" || type === "fight_began"), ["hazard_met", "fight_began"]);
});

Deno.test("only a chunk of which something is seen takes up room in the memory", () => {
  const { game } = delveInto([["#####", "#<..#", "#####"]]);
  assert(Object.values(game.state.explored).every((bits) => bits.some(Boolean)));
});

Deno.test("a cellar is in its town for camping, and in its building for visits", () => {
  const { game, id } = overCellar();
  const { place } = game.state.senses;
  assert(place);
  goToLevel(game, id, 1);
  settle(game);
  assertEquals(game.state.senses.place, place);
  assertMatch(present(whyNot(game, { type: "rest", kind: "camp" })), /no camping in/);
});

Deno.test("waiting under the ground brings thoughts of it, and none of the open air or of the hour", () => {
  for (const origin of ["smuggler", "detective"]) {
    const { game } = delveInto([["#####", "#<..#", "#####"]], { hero: { origin } });
    const thoughts = Array.from({ length: 12 }, (_, night) => {
      game.state.clock = (night + 1) * DAY + 22 * HOUR;
      return ofType(must(game, { type: "wait", until: game.state.clock + 60 }), "thought").map(({ text }) => text);
    }).flat();
    const linesOf = (group: string) => present(content.monologue.get(`${origin}_${group}`)).lines;
    const ofTheDeep = [...linesOf("idles_underground"), ...linesOf("idles_deep")];
    assert(ofTheDeep.every((line) => thoughts.includes(line)));
    assert(thoughts.every((text) => [...ofTheDeep, ...linesOf("idles")].includes(text)));
  }
});
