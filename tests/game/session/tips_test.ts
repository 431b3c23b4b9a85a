import { assertEquals } from "@std/assert";
import { takeStock } from "../../../core/play/apply.ts";
import { heroOf } from "../../../core/play/game.ts";
import { DAY } from "../../../core/world/clock.ts";
import { byTouch } from "../../../game/input/touch.ts";
import { TIPS, tipsThatMatter } from "../../../game/session/tips.ts";
import { observe, type View } from "../../../mod.ts";
import { FOUR, stagedParty } from "../../../tools/browser/staged_party.ts";
import { skirmish } from "../../support/skirmish.ts";
import { content } from "../../support/content.ts";

function alone() {
  const game = stagedParty(content, "otter", [FOUR[0]]);
  const due = (changes: Partial<View> = {}) =>
    tipsThatMatter({ ...observe(game), ...changes }, game, TIPS).map(({ id }) => id);
  return { game, hero: heroOf(game), due };
}

Deno.test("a tip comes when its matter arises, and the most pressing first", () => {
  const { game, hero, due } = alone();
  assertEquals(due(), []);
  game.state.clock = DAY;
  assertEquals(due(), ["night"]);
  hero.hp = 1;
  assertEquals(due(), ["hurt", "night"]);
  assertEquals(due({ law: { bounties: [{ town: "a", name: "A", fangs: 5, told: 0 }] } }), ["wanted", "hurt", "night"]);
});

Deno.test("a fight has only its own tips, and a hint or a death has none", () => {
  const { game, hero, due } = alone();
  game.state.clock = DAY;
  hero.hp = 1;
  assertEquals(due({ fight: { round: 1, order: [], delegated: false, zones: [] } }), ["losing"]);
  assertEquals(due({ lessons: { hint: { text: "Talk.", ends_on_map: false, unaided: false } } }), []);
  assertEquals(due({ over: true }), []);
});

Deno.test("a level earned and a heavy load each have a tip", () => {
  const { game, hero, due } = alone();
  hero.xp = 300;
  assertEquals(due(), ["level"]);
  const heavy = [...content.items.values()].find(({ weight_lb }) => weight_lb >= 10)!;
  hero.bag.push({ item: heavy.id, count: 100 });
  takeStock(game);
  assertEquals(due(), ["level", "load"]);
});

Deno.test("only a player with a finger is told to hold one on a button", () => {
  const { game } = skirmish(["dummy"]);
  const due = () => tipsThatMatter(observe(game), game, TIPS).map(({ id }) => id);
  assertEquals(due(), ["fight"]);
  byTouch.value = true;
  const byFinger = due();
  byTouch.value = false;
  assertEquals(byFinger, ["fight", "hold"]);
});
