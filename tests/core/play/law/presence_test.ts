/** Only someone who is there, and in their senses, does anything or is told anything. */
import { assert, assertEquals } from "@std/assert";
import { contains, nearestTile } from "../../../../core/math/grid.ts";
import { type Game, observe, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { occupantsOf, premisesAt } from "../../../../core/play/law/premises.ts";
import { hunters } from "../../../../core/play/law/pursuit.ts";
import { knownCharges, waive } from "../../../../core/play/law/warrants.ts";
import { watchHouseOf, watchOf } from "../../../../core/play/law/watch.ts";
import { townAt } from "../../../../core/play/townsfolk/occasions.ts";
import { beliefOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { peopleIn } from "../../../../core/society/people/crowd.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, settle, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, holders, skipTo } from "../../../support/townsfolk.ts";
import { civilians, enter, guards, inAHome, inTheRoom, isForward, linger, stand, underArrest } from "./scenes.ts";

function wardenOf(game: Game, town = CAPITAL): Person {
  return present(watchOf(game, town).find(({ trade }) => game.content.trades.get(trade)?.duty === "patrol"));
}

function isIndoors(game: Game): boolean {
  return premisesAt(game, heroOf(game).at) !== undefined;
}

Deno.test("with no watch house, a party arrested in a home is held out of doors, and does no more wrong", () => {
  const game = startGame();
  const town = present(
    game.world.settlements.find(({ id }) => !watchHouseOf(game, id) && watchOf(game, id).length > 0),
  );
  enter(game, "home", town.id);
  const guard = stand(game, present(watchOf(game, town.id)[0]), inTheRoom(game));
  learn(game, guard.id, { ...deed(game, "killing"), town: town.id }, "saw", town.id);
  only(settle(game), "arrested");
  const events = must(game, { type: "serve_time" });
  assertEquals([ofType(events, "warned_off"), ofType(events, "deed_done"), isIndoors(game)], [[], [], false]);
});

Deno.test("nobody trespasses while serving a sentence", () => {
  const { game, owner } = inAHome();
  stand(game, owner, inTheRoom(game));
  game.state.law.jailedUntil = game.state.clock + HOUR / 2;
  assertEquals(ofType(linger(game, 29), "warned_off"), []);
  only(linger(game, 2), "warned_off");
});

Deno.test("a watch house tells only what those in it know, and an empty one tells nothing", () => {
  const game = startGame();
  const [warden, theft] = [stand(game, wardenOf(game), beside(game, 200, 0)), deed(game, "theft")];
  learn(game, warden.id, theft, "saw", CAPITAL);
  game.state.law.respite = game.state.clock + HOUR;
  enter(game, "watch");
  const ask = () => only(must(game, { type: "ask_watch" }), "bounty_told").fine;
  assertEquals([ask(), holders(game, theft)], [0, [warden.id]]);
  stand(game, warden, inTheRoom(game));
  assertEquals(ask(), 10);
  for (const { person } of peopleIn(game, present(watchHouseOf(game, CAPITAL)))) stand(game, person, game.world.start);
  assertEquals(
    [whyNot(game, { type: "ask_watch" }), whyNot(game, { type: "serve_time" })],
    ["None of the watch is here to ask.", "There is no charge to answer here."],
  );
});

Deno.test("a plea silences only the guard who hears it, and never a warden", () => {
  const { game, guard, theft } = underArrest();
  const knowing = [guard, present(guards(game)[1]), wardenOf(game)];
  for (const { id } of knowing) learn(game, id, theft, "saw", CAPITAL);
  const charges = knownCharges(game);
  for (const hearer of [guard, wardenOf(game)]) waive(game, charges, hearer);
  assertEquals(knowing.map(({ id }) => beliefOf(game, id, theft)?.hush), ["doubting", undefined, undefined]);
});

Deno.test("someone who is away orders nobody out, reports nothing, and is neither told nor fetched", () => {
  const { game, owner } = inAHome();
  stand(game, owner, inTheRoom(game));
  game.state.society.away.push(owner.id);
  assertEquals(ofType(linger(game, 6), "warned_off"), []);
  assert(!occupantsOf(game, present(premisesAt(game, heroOf(game).at))).includes(owner));

  teleport(game, observe(startInField()).hero.at);
  const [absent, witness] = civilians(game, isForward).filter((one) => one !== owner);
  const [seen, unseen, blamed] = [deed(game, "theft"), deed(game, "trespass"), deed(game, "assault", owner.id)];
  const [onDuty, ...others] = watchOf(game, CAPITAL).map(({ id }) => id);
  game.state.society.away.push(absent!.id, ...others);
  learn(game, absent!.id, unseen, "saw", CAPITAL);
  learn(game, witness!.id, seen, "saw", CAPITAL);
  learn(game, onDuty!, blamed, "smelled", CAPITAL);
  advance(game, 3 * HOUR);
  assertEquals([holders(game, unseen), game.state.law.prisoners], [[absent!.id], []]);
  assertEquals(holders(game, seen).filter((id) => id === onDuty || others.includes(id)), [onDuty]);
});

Deno.test("a guard in the street orders nobody out of a building", () => {
  const { game } = inAHome();
  const { building } = present(premisesAt(game, heroOf(game).at));
  const door = present(building.doors[0]);
  teleport(game, door);
  const street = nearestTile(
    door,
    1,
    ({ x, y }) => !contains(building, x, y) && game.ground.passageAt(x, y) === "free",
  );
  const guard = stand(game, present(guards(game)[0]), present(street));
  assertEquals(ofType(linger(game, 2), "warned_off"), []);
  stand(game, guard, inTheRoom(game));
  assertEquals(only(linger(game, 2), "warned_off").who, guard.id);
});

Deno.test("nobody hunts a party that is far from town, until a guard comes by", () => {
  const game = startInField();
  // A keen nose would hunt from anywhere.
  const guard = { ...present(watchOf(game, townAt(game))[0]), species: "wolf" };
  game.census.replace(guard);
  learn(game, guard.id, deed(game, "theft"), "saw", CAPITAL);
  advance(game, 0);
  const nearest = game.world.settlements.map((town) =>
    Math.hypot(town.x - heroOf(game).at.x, town.y - heroOf(game).at.y)
  );
  assert(Math.min(...nearest) > 100);
  assertEquals([game.state.law.warrants.length, hunters(game)], [1, []]);
  stand(game, guard, beside(game, 1, 0));
  assertEquals(only(settle(game), "arrested").who, guard.id);
});

Deno.test("there is no resting in a home, in a shop that will shut, or under arrest", () => {
  const rest = { type: "rest", kind: "short" } as const;
  assertEquals(whyNot(inAHome().game, rest), "You cannot rest on private premises.");
  assertEquals(whyNot(underArrest().game, rest), "The watch is waiting for your answer.");
  const game = startGame();
  enter(game, "shop");
  assertEquals(whyNot(game, rest), undefined);
  skipTo(game, 20.5);
  assertEquals(whyNot(game, rest), "This place shuts before you would be done.");
});

Deno.test("an inn with nobody left lets no beds", () => {
  const game = startGame();
  game.state.fangs = 10;
  enter(game, "inn");
  const [last, ...rest] = occupantsOf(game, present(premisesAt(game, heroOf(game).at))).map(({ id }) => id);
  game.state.gone.push(...rest);
  assertEquals(whyNot(game, { type: "rest", kind: "inn" }), undefined);
  game.state.gone.push(present(last));
  assertEquals(whyNot(game, { type: "rest", kind: "inn" }), "There is nobody left to let you a bed.");
});
