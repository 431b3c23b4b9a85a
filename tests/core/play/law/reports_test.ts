import { assert, assertEquals } from "@std/assert";
import { contains, distance } from "../../../../core/math/grid.ts";
import { type Game, observe, stateHash } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { isWatch, watchHouseOf, watchIn } from "../../../../core/play/law/watch.ts";
import { beliefOf, hush, learn } from "../../../../core/society/knowledge/beliefs.ts";
import type { Fact } from "../../../../core/society/knowledge/fact.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { reputationIn } from "../../../../core/society/standing.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { only } from "../../../support/events.ts";
import { must, reloaded, startGame, startInField, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, holders, skipTo } from "../../../support/townsfolk.ts";
import { civilians, enter, guards, inAHome, inTheRoom, isForward, linger, stand, steal } from "./scenes.ts";

/** The party has robbed a home before one witness, and is far away. */
function seenBy(fits: (person: Person) => boolean): { game: Game; witness: Person; theft: Fact } {
  const { game, chest, owner } = inAHome();
  const witness = present(civilians(game, (one) => one.home !== owner.home && fits(one))[0]);
  stand(game, witness, inTheRoom(game), "idling", 20 * MINUTE);
  const theft = steal(game, chest);
  teleport(game, observe(startInField()).hero.at);
  return { game, witness, theft };
}

function guardsWhoKnow(game: Game, fact: Fact): Person[] {
  return holders(game, fact).flatMap((id) => game.census.person(id) ?? []).filter((one) => isWatch(game, one));
}

Deno.test("steal unseen, and nobody knows, however long it is left", () => {
  const { game, chest } = inAHome();
  const theft = steal(game, chest);
  teleport(game, game.world.start);
  advance(game, 3 * DAY);
  assertEquals([holders(game, theft), reputationIn(game, CAPITAL), game.state.law.warrants], [["hero"], 0, []]);
});

Deno.test("steal with one witness, and only they know until they have walked up to a guard", () => {
  const { game, witness, theft } = seenBy(isForward);
  linger(game, 3);
  assertEquals([holders(game, theft), reputationIn(game, CAPITAL)], [["hero", witness.id], 0]);
  assertEquals([whereIs(game, witness).activity, game.state.law.warrants], ["idling", []]);
  linger(game, 12, () => whereIs(game, witness).activity === "reporting");
  assertEquals([whereIs(game, witness).activity, holders(game, theft).length], ["reporting", 2]);
  linger(game, 30, () => holders(game, theft).length > 2);
  const guard = present(guardsWhoKnow(game, theft)[0]);
  assert(distance(whereIs(game, guard).at, whereIs(game, witness).at) <= 2);
  assertEquals([beliefOf(game, guard.id, theft)?.from, reputationIn(game, CAPITAL)], [witness.id, -20]);
  assertEquals([game.state.law.warrants.map(({ town }) => town), observe(game).law.bounties], [[CAPITAL], []]);
});

Deno.test("a witness who is silenced on the way turns back", () => {
  const { game, witness, theft } = seenBy(isForward);
  linger(game, 16, () => whereIs(game, witness).activity === "reporting");
  hush(game, witness.id, theft, "paid");
  advance(game, DAY);
  assertEquals([holders(game, theft), game.state.law.missions], [["hero", witness.id], []]);
});

Deno.test("someone who is neither lawful, bold nor the victim only gossips", () => {
  const { game, theft } = seenBy((one) => !isForward(one) && one.personality.includes("talkative"));
  assertEquals(game.state.law.missions, []);
  advance(game, DAY);
  assert(holders(game, theft).length > 2);
});

Deno.test("a victim reports it whatever their temper", () => {
  const game = startInField();
  const victim = civilians(game, (one) => !isForward(one))[0]!;
  const theft = { ...deed(game, "theft"), whom: victim.id };
  learn(game, victim.id, theft, "saw", CAPITAL);
  advance(game, HOUR);
  assertEquals(beliefOf(game, guardsWhoKnow(game, theft)[0]!.id, theft)?.from, victim.id);
});

Deno.test("everyone at the muster has it after the next roll call", () => {
  const { game, theft } = seenBy(isForward);
  advance(game, HOUR);
  assert(guardsWhoKnow(game, theft).length < 4);
  skipTo(game, 18.75);
  const mustered = watchIn(game, CAPITAL).filter((guard) => whereIs(game, guard).activity === "mustering");
  assert(mustered.length > 4);
  assertEquals(mustered.map(({ id }) => id).filter((id) => !beliefOf(game, id, theft)), []);
});

Deno.test("another town wants the party only once a guard has heard of it there", () => {
  const { game, theft } = seenBy(isForward);
  const abroad = () => game.state.law.warrants.filter(({ town }) => town !== CAPITAL);
  advance(game, 2 * HOUR);
  assertEquals(abroad(), []);
  advance(game, 5 * DAY);
  assert(abroad().length > 0);
  for (const { town } of abroad()) {
    assert(guardsWhoKnow(game, theft).some(({ id }) => beliefOf(game, id, theft)?.town === town), town);
  }
});

Deno.test("a hamlet has no watch, so a witness there waits for a road warden or gives up", () => {
  const game = startInField();
  const hamlet = present(
    game.world.settlements.find(({ id }) => !game.census.folkOf(id).people.some((one) => isWatch(game, one))),
  );
  const witness = present(game.census.folkOf(hamlet.id).residents.find(isForward));
  learn(game, witness.id, deed(game, "trespass"), "saw", hamlet.id);
  advance(game, HOUR);
  assertEquals([game.state.law.missions.length, game.state.society.detours[witness.id]], [1, undefined]);
  advance(game, 2 * DAY);
  assertEquals([game.state.law.missions, game.state.law.warrants], [[], []]);
  const warden = present(game.census.travellers.find((one) => isWatch(game, one)));
  learn(game, warden.id, deed(game, "theft"), "saw", hamlet.id);
  advance(game, 0);
  assertEquals(game.state.law.warrants.map(({ town }) => town), [hamlet.id]);
});

Deno.test("a townsperson who is blamed is held for a day, once, and people talk", () => {
  const game = startInField();
  const suspect = civilians(game, ({ trade }) => trade === "groomer")[0]!;
  // In the square, there are people to hear the charge.
  stand(game, suspect, game.world.start);
  const story = deed(game, "theft", suspect.id);
  const isHeld = () => {
    const { x, y } = whereIs(game, suspect).at;
    return contains(present(watchHouseOf(game, CAPITAL)), x, y);
  };
  learn(game, guards(game)[0]!.id, story, "smelled", CAPITAL);
  advance(game, 2 * HOUR);
  assert(isHeld());
  assert(holders(game, story).length > 2);
  advance(game, 20 * HOUR);
  assert(isHeld());
  advance(game, 5 * HOUR);
  assertEquals([isHeld(), game.state.law.prisoners.length, game.state.law.warrants], [false, 1, []]);
});

Deno.test("a watch house tells the party what it is wanted for, and takes the fine", () => {
  const { game, theft } = seenBy(isForward);
  skipTo(game, 20);
  game.state.fangs = 100;
  game.state.law.respite = game.state.clock + HOUR;
  enter(game, "watch");
  const fine = 10 + present(theft.worth);
  assertEquals(only(must(game, { type: "ask_watch" }), "bounty_told").fine, fine);
  assertEquals(observe(game).law.bounties.map(({ town, fangs }) => [town, fangs]), [[CAPITAL, fine]]);
  must(game, { type: "pay_fine" });
  assertEquals([game.state.fangs, only(must(game, { type: "ask_watch" }), "bounty_told").fine], [100 - fine, 0]);
});

Deno.test("the hours after a theft come out the same skipped, in steps, or saved and loaded", () => {
  const [skipped, stepped, saved] = [0, 1, 2].map(() => {
    const { game, chest } = inAHome();
    stand(game, civilians(game, isForward)[0]!, inTheRoom(game));
    steal(game, chest);
    teleport(game, startGame().world.start);
    return game;
  });
  advance(skipped!, 11 * HOUR);
  for (let step = 0; step < 11 * 360; step++) advance(stepped!, 10);
  let game = saved!;
  for (const minutes of [7, 7, 7, 39, 600]) advance(game = reloaded(game), minutes * MINUTE);
  assert(skipped!.state.law.warrants.length > 0);
  assertEquals([stateHash(stepped!), stateHash(game)], [stateHash(skipped!), stateHash(skipped!)]);
});
