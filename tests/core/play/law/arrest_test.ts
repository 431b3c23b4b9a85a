import { assert, assertEquals } from "@std/assert";
import { distance, type Point } from "../../../../core/math/grid.ts";
import { type Game, observe, previewWalk, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { previewReckoning } from "../../../../core/play/law/mod.ts";
import { watchHouseOf } from "../../../../core/play/law/watch.ts";
import { hasKeenNose } from "../../../../core/play/scent/noses.ts";
import { hush, learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { reputationIn } from "../../../../core/society/standing.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { fightOut, standStill } from "../../../support/bot.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded, settle, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents } from "../../../support/townsfolk.ts";
import { civilians, easyPickings, guards, linger, stand, tileBeside, underArrest } from "./scenes.ts";

function walkTo(game: Game, goal: Point): void {
  for (let leg = 0; leg < 2; leg++) {
    for (const { x, y } of present(previewWalk(game, goal))) {
      must(game, { type: "step", dx: x - heroOf(game).at.x, dy: y - heroOf(game).at.y });
    }
  }
}

Deno.test("a guard who knows and sees the party walks up to arrest it, and one who does not know lets it be", () => {
  const game = startGame();
  const [knowing, ignorant] = guards(game);
  stand(game, ignorant!, beside(game, 1, 0));
  stand(game, knowing!, beside(game, -5, 0));
  learn(game, knowing!.id, deed(game, "theft"), "saw", CAPITAL);
  assertEquals([ofType(settle(game), "arrested"), observe(game).law.bounties], [[], []]);
  const events = linger(game, 3);
  assertEquals([only(events, "challenged").who, only(events, "arrested").who], [knowing!.id, knowing!.id]);
  assertEquals(observe(reloaded(game)).law, observe(game).law);
});

Deno.test("the fine is the deed's and the worth of the goods, and benefit of clergy halves only the first", () => {
  const games = [underArrest(), underArrest({ background: "covenant_clerk" })];
  assertEquals(games.map(({ game }) => previewReckoning(game)?.fine), [16, 11]);
  assertEquals(games.map(({ game }) => previewReckoning(game)?.charges.map(({ fangs }) => fangs)), [[16], [16, -5]]);
});

Deno.test("paying settles a deed everywhere, and mends a third of the ill name", () => {
  const { game, guard, theft } = underArrest();
  tell(game, guard.id, civilians(game)[0]!.id, theft, { town: CAPITAL, trust: "real" });
  settle(game);
  game.state.fangs = 15;
  assertEquals(whyNot(game, { type: "pay_fine" }), "The fine is 16 fangs, and you have 15.");
  game.state.fangs = 20;
  must(game, { type: "pay_fine" });
  assertEquals([game.state.fangs, reputationIn(game, CAPITAL), observe(game).law], [4, -13, { bounties: [] }]);
  advance(game, 4 * DAY);
  assertEquals([game.state.law.warrants, ofType(settle(game), "arrested")], [[], []]);
});

Deno.test("time can always be served: an hour a fang, with what was stolen forfeit", () => {
  for (const [fangs, left] of [[0, 0], [10, 4]] as const) {
    const { game } = underArrest();
    const { clock } = game.state;
    game.state.fangs = fangs;
    must(game, { type: "serve_time" });
    assertEquals([game.state.clock - clock, game.state.fangs, observe(game).law], [16 * HOUR, left, { bounties: [] }]);
    assert(distance(heroOf(game).at, present(watchHouseOf(game, CAPITAL)).doors[0]!) <= 2);
  }
});

Deno.test("there is one plea, at DC 12 and 1 more for each 10 fangs, and it holds for the whole of that watch", () => {
  const outcomes = new Set<boolean>();
  for (let rolls = 0; outcomes.size < 2; rolls++) {
    const { game, guard, theft } = underArrest();
    game.state.dice.rolls = rolls;
    assertEquals(previewReckoning(game)?.pleas.map(({ dc }) => dc), [13, 13]);
    const { passed } = only(must(game, { type: "plead", skill: "deception" }), "plea_heard");
    outcomes.add(passed);
    if (!passed) {
      assertEquals(
        whyNot(reloaded(game), { type: "plead", skill: "persuasion" }),
        "The watch has heard enough from you.",
      );
      continue;
    }
    const other = stand(game, guards(game)[1]!, beside(game, 0, 1));
    tell(game, guard.id, other.id, theft, { town: CAPITAL, trust: "real" });
    assertEquals([ofType(linger(game, 30), "arrested"), observe(game).law.bounties], [[], []]);
  }
});

Deno.test("to walk off adds 10 fangs and loses the plea, and the watch gives chase after two minutes", () => {
  const { game } = underArrest();
  teleport(game, beside(game, -4, 0));
  assertEquals([only(game.events, "fled_arrest").fine, game.state.law.arrest], [26, null]);
  assertEquals(ofType(linger(game, 1), "arrested"), []);
  assertEquals(only(linger(game, 3), "arrested").fine, 26);
  assertEquals(whyNot(game, { type: "plead", skill: "persuasion" }), "The watch has heard enough from you.");
});

Deno.test("to keep a guard waiting ten minutes is to defy them, and to silence them ends the arrest", () => {
  const waiting = underArrest().game;
  assertEquals(ofType(linger(waiting, 9), "fled_arrest"), []);
  only(linger(waiting, 1), "fled_arrest");
  const { game, guard, theft } = underArrest();
  hush(game, guard.id, theft, "paid");
  assertEquals([ofType(settle(game), "fled_arrest"), game.state.law.arrest], [[], null]);
});

Deno.test("to resist and lose ends in the cell, alive, with the assault answered for too", () => {
  const { game, guard } = underArrest();
  must(game, { type: "resist" });
  assert(observe(game).fight?.order.some(({ id, side }) => id === guard.id && side === "hostile"));
  const copy = reloaded(game);
  const events = fightOut(game, standStill);
  fightOut(copy, standStill);
  // The theft is 16 fangs, the defiance 10 and the assault 30.
  assertEquals([only(events, "fight_ended").outcome, only(events, "jailed").seconds], ["defeat", 56 * HOUR]);
  assertEquals([ofType(events, "woke"), observe(game).over, game.state.law.warrants], [[], false, []]);
  assertEquals([Object.keys(game.state.creatures), stateHash(copy)], [["hero"], stateHash(game)]);
});

Deno.test("a guard with a keen nose tracks the party to where it hides, and one without does not", () => {
  for (const isKeen of [true, false]) {
    const game = startGame();
    const { at: start } = heroOf(game);
    walkTo(game, present(tileBeside(game, easyPickings(game))));
    const guard = present(residents(game).find((one) => one.trade === "guard" && hasKeenNose(game, one) === isKeen));
    learn(game, stand(game, guard, start).id, deed(game, "theft"), "saw", CAPITAL);
    const events = linger(game, 15, () => game.state.law.arrest !== null);
    assertEquals(ofType(events, "arrested").length, Number(isKeen));
    assertEquals(distance(whereIs(game, guard).at, start) > 0, isKeen);
  }
});

Deno.test("a sneaking party is passed over from further than two tiles by a guard no sharper than it is quiet", () => {
  for (const on of [true, false]) {
    const game = startGame({ class: "shadow_pelt" });
    must(game, { type: "sneak", on });
    const guard = present(guards(game).find((one) => !hasKeenNose(game, one)));
    learn(game, stand(game, guard, beside(game, -5, 0)).id, deed(game, "theft"), "saw", CAPITAL);
    assertEquals(ofType(linger(game, 3), "arrested").length, Number(!on));
  }
});
