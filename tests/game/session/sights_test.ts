/// <reference lib="dom" />
import { assert, assertEquals, assertMatch } from "@std/assert";
import { choicesOf, type Game, observe } from "../../../core/mod.ts";
import { distance, samePoint } from "../../../core/math/grid.ts";
import { maskHas } from "../../../core/math/sight.ts";
import { observeDestinations } from "../../../core/play/views/destinations.ts";
import { landmarksOf } from "../../../game/render/overlay/places.ts";
import { fightIntent } from "../../../game/session/fight_intents.ts";
import { seek } from "../../../game/session/seek.ts";
import { type Sight, type SightGroup, sightsOnGround, sightsOnMap } from "../../../game/session/sights.ts";
import { tipWords } from "../../../game/session/tip_words.ts";
import { stagedDungeon } from "../../../tools/browser/staged_dungeon.ts";
import { tileIn } from "../../core/play/story/stagecraft.ts";
import { must, startGame, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { knockOut, skirmish } from "../../support/skirmish.ts";

function listed(game: Game, wanted: SightGroup["heading"]): readonly Sight[] {
  return sightsOnGround(game, observe(game)).find(({ heading }) => heading === wanted)?.sights ?? [];
}

Deno.test("a street lists everyone in sight, nearest first, and only the doors in sight", () => {
  const game = startGame();
  const { creatures, hero, sight } = observe(game);
  const [people, doors] = [listed(game, "People"), listed(game, "Exits")];
  assert(people.length > 0 && doors.length > 0);
  assertEquals(
    people.map(({ creature }) => creature?.id).sort(),
    creatures.filter(({ side }) => side === "neutral").map(({ id }) => id).sort(),
  );
  const gaps = people.map(({ at }) => distance(hero.at, at));
  assertEquals(gaps, gaps.toSorted((a, b) => a - b));
  for (const { at } of [...doors, ...listed(game, "Things")]) assert(maskHas(sight, at.x, at.y));
});

Deno.test("from inside a building, its door is the way out", () => {
  const game = startGame();
  const inn = present(observeDestinations(game)?.venues.find(({ purpose }) => purpose === "inn"));
  for (const command of seek(game, () => observe(game), { at: inn.at })) must(game, command);
  const door = present(listed(game, "Exits").find(({ state }) => state.includes("The way out")));
  assertEquals(game.ground.buildingAt(door.at.x, door.at.y)?.id, inn.id);
});

Deno.test("a foe is listed with bearing, distance and state, and its preview has the odds", () => {
  const { game, foes: [near, far] } = skirmish(["brigand_footpad", "brigand_footpad"]);
  const { at } = observe(game).hero;
  present(near).at = { ...at, x: at.x, y: at.y - 1 };
  present(far).at = { ...at, x: at.x + 4, y: at.y + 4 };
  knockOut(game, present(far));
  const [first, second] = listed(game, "Foes");
  assertEquals([first?.way, second?.way], ["1 tile north", "4 tiles south-east"]);
  assertMatch(present(first?.state[0]), /^\d+\/\d+ HP$/);
  assertEquals(second?.state[0], "Knocked out");
  const attack = choicesOf(game).find(({ kind }) => kind === "attack");
  const { tip } = present(fightIntent(game, observe(game), attack, present(first).at));
  assertMatch(present(tipWords(present(tip))[0]), /^\d+% to hit/);
});

Deno.test("a dungeon's mouth is an exit above, and its stairs are below", () => {
  const { content } = startGame();
  const kind = "sunken_temple";
  const above = stagedDungeon(content, "otter", kind, { floor: 0 });
  const mouth = present(listed(above.game, "Exits").find(({ at }) => samePoint(at, above.dungeon.mouth)));
  assertMatch(present(mouth.state[0]), /^Suits a party of level \d+$/);
  const stairs = listed(stagedDungeon(content, "otter", kind).game, "Exits").filter(({ name }) => /^Stairs/.test(name));
  assertEquals(stairs.map(({ name, state }) => [name, ...state]), [["Stairs up", "The way out"]]);
});

Deno.test("the map lists every town and the player's notes, and no site that has not been found", () => {
  const game = startGame();
  const { at } = observe(game).hero;
  must(game, { type: "write_note", at: { x: at.x - 40, y: at.y }, text: "Good fishing", icon: "position-marker" });
  const view = observe(game);
  const { sights } = present(sightsOnMap(view, landmarksOf(game.ground, view.discovered, []))[0]);
  assertEquals(
    sights.map(({ name }) => name).sort(),
    [...game.world.settlements.map(({ name }) => name), "Good fishing"].sort(),
  );
  assertEquals(sights.find(({ name }) => name === "Good fishing")?.way, "40 tiles west");
});

Deno.test("only a door in the outer wall is called the way out", () => {
  const game = startGame();
  teleport(game, tileIn(game, "watch", 4, 5));
  const doors = listed(game, "Exits");
  assert(doors.length > 1);
  assertEquals(doors.filter(({ state }) => state.includes("The way out")).map(({ at }) => at), [
    tileIn(game, "watch", 4, 7),
  ]);
});
