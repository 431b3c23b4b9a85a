import { assert, assertEquals } from "@std/assert";
import { around, distance } from "../../../core/math/grid.ts";
import { type Game, observe, previewSneak, stateHash, whyNot } from "../../../core/mod.ts";
import { creaturesIn } from "../../../core/play/surroundings/creatures.ts";
import { fightOut, nextCommand, standStill } from "../../support/bot.ts";
import { ofType, only, typesOf } from "../../support/events.ts";
import { beside, build, must, reloaded, settle, summon, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { inField, skirmish, slay, withKnack } from "../../support/skirmish.ts";

function namesInFight(game: Game): string[] | undefined {
  return observe(game).fight?.order.map(({ name }) => name).sort();
}

Deno.test("a fight begins when a foe in sight is within 8 tiles, and its whole group joins", () => {
  const game = inField();
  summon(game, "thug", beside(game, 9, 0));
  summon(game, "thug", beside(game, 24, 0));
  assertEquals(typesOf(settle(game)), ["foe_sighted"]);
  only(must(game, { type: "step", dx: 1, dy: 0 }), "fight_began");
  assertEquals([game.state.fight?.order.length, namesInFight(game)], [3, ["Grev", "Thug"]]);
});

Deno.test("a foe behind a wall starts no fight", () => {
  const game = inField();
  build(game, beside(game, 1, 0), "stone_wall");
  summon(game, "thug", beside(game, 2, 0));
  assertEquals([settle(game), observe(game).fight], [[], undefined]);
});

Deno.test("another group that comes into sight joins the fight, and no two foes share a name", () => {
  const { game } = skirmish(["thug", "thug"]);
  for (const dy of [0, 1]) summon(game, "thug", beside(game, -15, dy), "others");
  assertEquals(ofType(settle(game), "initiative").length, 2);
  assertEquals(namesInFight(game), ["Grev", ..."ABCD"].map((name, i) => i > 0 ? `Thug ${name}` : name));
});

Deno.test("saving and loading after every command of a fight gives the same log and hash, and no time passes", () => {
  const { game: unbroken } = skirmish(["thug", "thug"]);
  let broken = reloaded(unbroken);
  const { clock } = observe(unbroken);
  while (observe(unbroken).fight) {
    assertEquals(observe(unbroken).clock, clock);
    assertEquals(must(broken, nextCommand(broken)), must(unbroken, nextCommand(unbroken)));
    broken = reloaded(broken);
  }
  assertEquals([observe(broken).log, stateHash(broken)], [observe(unbroken).log, stateHash(unbroken)]);
});

Deno.test("a site's guards, once slain, stay gone after a save", () => {
  const game = inField();
  const guardsIn = (game: Game) =>
    creaturesIn(game, around(game.world.sites[0]!, 20)).filter(({ group }) => group.startsWith("guard:"));
  teleport(game, present(guardsIn(game)[0]).at);
  assertEquals(only(slay(game, ...guardsIn(game)), "fight_ended").outcome, "victory");
  assertEquals(guardsIn(reloaded(game)), []);
});

Deno.test("a fight that is broken off pays for the slain, and the survivors keep their wounds, but a boss recovers", () => {
  for (const [boss, hp] of [[false, 2], [true, 20]] as const) {
    const { game, foes: [slain, hurt] } = skirmish(["thug", "stayer"], {
      npc_templates: { stayer: { speed_ft: 0, boss } },
    });
    slay(game, slain!);
    Object.assign(hurt!, { hp: 2, at: { ...hurt!.at, ...beside(game, 23, 0) } });
    const { outcome, xp } = only(fightOut(game, standStill), "fight_ended");
    assertEquals([outcome, xp, reloaded(game).state.creatures[hurt!.id]?.hp], ["parted", 60, hp]);
  }
});

Deno.test("a party that flees ends up out of sight ten minutes later, and the foes stay where they were", () => {
  const { game, foes: [foe] } = skirmish(["dummy"], withKnack({ type: "bonus", to: "check", amount: 20 }));
  assertEquals(only(must(game, { type: "power", power: "flee" }), "fight_ended").outcome, "fled");
  const { clock, creatures, hero } = observe(game);
  assertEquals([clock, creatures.length], [8 * 3600 + 600, 1]);
  assert(distance(hero.at, present(game.state.creatures[foe!.id]).at) > 20);
});

/** A sneaking hero, with a bonus to every check, has just come within 8 tiles of a foe. */
function creeping(amount: number): Game {
  const game = inField(withKnack({ type: "bonus", to: "check", amount }));
  summon(game, "dummy", beside(game, 9, 0));
  must(game, { type: "sneak", on: true });
  assertEquals(previewSneak(game), amount > 0 ? 1 : 0);
  must(game, { type: "step", dx: 1, dy: 0 });
  return game;
}

Deno.test("a sneak who is noticed is attacked, and nobody is surprised", () => {
  const { events } = creeping(-20);
  assertEquals([ofType(events, "fight_began").length, ofType(events, "condition_gained")], [1, []]);
});

Deno.test("a sneak who is not noticed rolls no more, takes twice as long, and surprises the foe from 2 tiles", () => {
  const game = creeping(20);
  const closer = () => must(game, { type: "step", dx: 1, dy: 0 });
  assertEquals([typesOf(game.events).at(-1), observe(game).clock], ["unnoticed", 8 * 3600 + 2 * 32]);
  for (let gap = 7; gap > 2; gap--) assertEquals(typesOf(closer()), ["moved"]);
  assertEquals(only(closer(), "condition_gained").condition, "Surprised");
});

Deno.test("the unnoticed can attack from afar with surprise, and lose it by giving up sneaking", () => {
  assertEquals(only(must(creeping(20), { type: "engage" }), "condition_gained").condition, "Surprised");
  const events = must(creeping(20), { type: "sneak", on: false });
  assertEquals([ofType(events, "fight_began").length, ofType(events, "condition_gained")], [1, []]);
  assertEquals(whyNot(inField(), { type: "engage" }), "No foe is in sight.");
});
