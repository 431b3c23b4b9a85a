import { assert, assertEquals, assertMatch } from "@std/assert";
import { sum } from "../../../../core/math/dice.ts";
import { tilesOf } from "../../../../core/math/grid.ts";
import { apply, type Command, interactions, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { previewAlms, previewTheft } from "../../../../core/play/law/mod.ts";
import { occupantsOf, premisesAt } from "../../../../core/play/law/premises.ts";
import { cacheAt, contentsOf, worthOf } from "../../../../core/play/law/theft.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import { reputationIn } from "../../../../core/society/standing.ts";
import { DAY } from "../../../../core/world/clock.ts";
import { ofType, only, typesOf } from "../../../support/events.ts";
import { must, reloaded, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, holders, skipTo } from "../../../support/townsfolk.ts";
import { aloneWith, civilians, enter, inAHome, inTheRoom, linger, stand, steal } from "./scenes.ts";

Deno.test("the offer to steal only looks inside, and shows what is there and who is watching", () => {
  const { game, chest } = inAHome();
  const watcher = stand(game, civilians(game)[0]!, inTheRoom(game));
  const offer = present(interactions(game).find(({ at }) => at.x === chest.x && at.y === chest.y));
  const { fangs, clock } = game.state;
  assertMatch(offer.label, /^Steal from /);
  assertEquals(previewTheft(game), undefined);
  assert(!typesOf(must(game, offer.command)).includes("deed_done"));
  const { goods, worth, watchers } = present(previewTheft(game));
  assertEquals([game.state.fangs, game.state.clock, watchers.map(({ id }) => id)], [fangs, clock, [watcher.id]]);
  const theft = steal(game, chest);
  assertEquals([theft.thing, theft.worth], [goods, worth]);
});

Deno.test("what is stolen is the party's, and is not there again for thirty days, through a save", () => {
  const { game: before, chest, owner } = inAHome();
  const { fangs, piece } = contentsOf(before, chest, present(cacheAt(before, chest)));
  const wealth = (game = before) => [game.state.fangs, countIn(heroOf(game).bag, piece?.item ?? "")];
  const [purse, pieces] = wealth();
  assertEquals(steal(before, chest).whom, owner.id);
  const game = reloaded(before);
  assertEquals(wealth(game), [purse! + fangs, pieces! + Number(piece !== undefined)]);
  game.state.clock += 29 * DAY;
  assertEquals(whyNot(game, { type: "steal", at: chest }), "You have already emptied it.");
  game.state.clock += DAY;
  assertEquals(whyNot(game, { type: "steal", at: chest }), undefined);
});

Deno.test("sneaking gives a Stealth check against those watching, and walking gives none", () => {
  for (const on of [true, false]) {
    const { game, chest } = inAHome();
    const watcher = stand(game, civilians(game)[0]!, inTheRoom(game));
    must(game, { type: "sneak", on });
    const events = must(game, { type: "steal", at: chest });
    const [check] = ofType(events, "tested");
    assertEquals(check?.what, on ? "Stealth check" : undefined);
    assertEquals(only(events, "deed_done").seenBy, check?.passed ? [] : [watcher.id]);
  }
});

Deno.test("the capital's chests and shelves hold less than 6 fangs' worth on average", () => {
  const game = startGame();
  const { plan } = game.census.folkOf(CAPITAL);
  const worths = tilesOf({ ...plan, span: plan.width }).flatMap((at) => {
    const cache = cacheAt(game, at);
    return cache ? [worthOf(game, contentsOf(game, at, cache))] : [];
  });
  assert(worths.length >= 30 && sum(worths) / worths.length < 6, `${sum(worths)} fangs in ${worths.length}`);
});

Deno.test("a pocket is picked with Sleight of Hand, and once", () => {
  const [game, mark] = aloneWith();
  const { fangs } = game.state;
  const events = must(game, { type: "pick_pocket", target: mark.id });
  assertEquals([only(events, "tested").what, only(events, "deed_done").fact.whom], ["Sleight of hand check", mark.id]);
  assert(game.state.fangs > fangs);
  assertEquals(whyNot(game, { type: "pick_pocket", target: mark.id }), "You have had what was in that pocket.");
});

Deno.test("a command that is malformed or out of place is refused, and changes nothing", () => {
  const [game, near] = aloneWith();
  const commands: Command[] = JSON.parse(JSON.stringify([
    ...["steal", "rummage"].flatMap((type) => [{ type }, { type, at: null }, { type, at: { x: 0.5, y: "1" } }]),
    ...["pick_pocket", "assault"].flatMap((type) =>
      [undefined, 7, "hero", "__proto__", civilians(game)[1]!.id].map((target) => ({ type, target }))
    ),
    ...["ask_watch", "pay_fine", "serve_time", "give_alms", "resist", "plead"].map((type) => ({ type })),
    { type: "steal", at: heroOf(game).at },
    { type: "assault", target: near.id, lethal: "yes" },
    { type: "plead", skill: "persuasion" },
  ]));
  const hash = stateHash(game);
  for (const command of commands) assert(!apply(game, command).ok, JSON.stringify(command));
  assertEquals(stateHash(game), hash);
});

Deno.test("a stranger found in a home is warned, and after three minutes is trespassing, once", () => {
  const { game, owner } = inAHome();
  assertEquals(ofType(linger(game, 2), "warned_off"), []);
  stand(game, owner, inTheRoom(game));
  assertEquals(only(linger(game, 1), "warned_off").who, owner.id);
  assertEquals(ofType(linger(game, 2), "deed_done"), []);
  const { role, fact } = only(linger(game, 1), "deed_done");
  assertEquals([role, holders(game, fact)], ["trespass", ["hero", owner.id]]);
  assertEquals(ofType(linger(game, 4), "deed_done"), []);
});

Deno.test("to leave when told to is no deed", () => {
  const { game, owner } = inAHome();
  stand(game, owner, inTheRoom(game));
  only(linger(game, 1), "warned_off");
  teleport(game, game.world.start);
  assertEquals(ofType(linger(game, 10), "deed_done"), []);
});

Deno.test("a friend is welcome by day, and not by night", () => {
  for (const [hour, warnings] of [[12, 0], [23, 1]] as const) {
    const { game, owner } = inAHome();
    game.state.clock += (hour - 8) * 3600;
    stir(game, owner, { regard: 30 });
    stand(game, owner, inTheRoom(game));
    assertEquals(ofType(linger(game, 2), "warned_off").length, warnings);
  }
});

Deno.test("a shop is open to strangers by day, and not by night", () => {
  for (const [hour, warnings] of [[12, 0], [23, 1]] as const) {
    const game = startGame();
    skipTo(game, hour);
    enter(game, "smithy");
    stand(game, occupantsOf(game, present(premisesAt(game, heroOf(game).at)))[0]!, inTheRoom(game));
    assertEquals(ofType(linger(game, 2), "warned_off").length, warnings);
  }
});

Deno.test("alms raise a town's regard by 4, once a day, at 10 fangs more each time", () => {
  const game = startGame();
  game.state.fangs = 49;
  enter(game, "temple");
  must(game, { type: "give_alms" });
  assertEquals(whyNot(game, { type: "give_alms" }), "You have given here today.");
  advance(game, DAY);
  must(game, { type: "give_alms" });
  advance(game, DAY);
  assertEquals([game.state.fangs, reputationIn(game, CAPITAL), previewAlms(game)?.fangs], [19, 8, 30]);
  assertEquals(whyNot(game, { type: "give_alms" }), "Less than 30 fangs would go unremarked.");
});

Deno.test("a shop's shelves always hold something", () => {
  const game = startGame();
  const shops = game.census.folkOf(CAPITAL).plan.buildings.filter(({ purpose }) =>
    ["shop", "healer"].includes(purpose)
  );
  const worths = shops.flatMap((shop) => tilesOf({ ...shop, span: Math.max(shop.width, shop.height) })).flatMap(
    (at) => {
      const cache = cacheAt(game, at);
      return cache?.name === "Shelves" && shops.some(({ id }) => id === cache.building.id)
        ? [worthOf(game, contentsOf(game, at, cache))]
        : [];
    },
  );
  assert(worths.length > 5 && Math.min(...worths) > 0);
});
