import { assert, assertEquals } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { type Game, type GameEvent, observe, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { beliefOf, learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { blaming } from "../../../../core/society/knowledge/fact.ts";
import { regardOf, stressOf } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { byRoutine, isAsleep, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { faultsIn } from "../../../../tools/autoplay/invariants.ts";
import { fightOut, nextCommand, standStill } from "../../../support/bot.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded, settle, startGame, startInField, summon } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, holders } from "../../../support/townsfolk.ts";
import { aloneWith, civilians, guards, stand } from "./scenes.ts";

const isWeaver = ({ trade }: Person) => trade === "weaver";

function strikeDown(game: Game, { id: target }: Person, lethal: boolean): GameEvent[] {
  const events = must(game, { type: "assault", target, lethal });
  game.state.creatures[target]!.hp = 1;
  // Someone so hurt might yield before the blow lands.
  for (const combatant of game.state.fight!.order) combatant.nerve = "tested";
  return [...events, ...fightOut(game)];
}

function rolesOf(events: readonly GameEvent[]): string[] {
  return ofType(events, "deed_done").map(({ role }) => role);
}

Deno.test("someone beaten lies senseless for an hour, gives no XP, and goes back to their day", () => {
  const [game, victim] = aloneWith(isWeaver);
  const { xp } = heroOf(game);
  const events = strikeDown(game, victim, false);
  assertEquals([rolesOf(events), ofType(events, "died"), heroOf(game).xp], [["assault"], [], xp]);
  assertEquals([Object.keys(game.state.creatures), game.state.gone, game.state.piles], [["hero"], [], []]);
  assert(isAsleep(whereIs(game, victim)) && observe(game).creatures.some(({ id }) => id === victim.id));
  advance(game, HOUR / 2);
  assertEquals(game.state.law.warrants, []);
  advance(game, 3 * HOUR);
  assertEquals(game.state.law.warrants.length, 1);
  assertEquals(whereIs(game, victim), byRoutine(game.census, victim, game.state.clock));
});

Deno.test("the senseless cannot be assaulted, talked to, woken or moved, and witness nothing", () => {
  const [game, victim] = aloneWith(isWeaver);
  strikeDown(game, victim, false);
  assertEquals(whyNot(game, { type: "assault", target: victim.id }), "They are senseless already.");
  assertEquals(whyNot(game, { type: "talk", person: victim.id }), "They are in no state to talk.");
  const lying = whereIs(game, victim);
  const other = stand(game, civilians(game, (one) => isWeaver(one) && one !== victim)[0]!, beside(game, 0, 1));
  const { fact } = only(strikeDown(game, other, false), "deed_done");
  stand(game, victim, beside(game, 5, 5));
  assertEquals([whereIs(game, victim), lying.activity], [lying, "senseless"]);
  assertEquals([fact, blaming(fact, undefined)].filter((account) => beliefOf(game, victim.id, account)), []);
});

Deno.test("in a beating nobody dies, and a party left to its gambits strikes nobody who is down", () => {
  for (const calling of ["fangsworn", "feral", "claw_wright", "bulwark"]) {
    const [game, victim] = aloneWith(isWeaver, { class: calling });
    stand(game, guards(game)[0]!, beside(game, 0, 3));
    const events = [...must(game, { type: "assault", target: victim.id })];
    game.state.creatures[victim.id]!.hp = 1;
    for (const combatant of game.state.fight!.order) combatant.nerve = "tested";
    events.push(...must(game, { type: "delegate", on: true }));
    while (game.state.fight) events.push(...must(game, { type: "proceed" }));
    const down = new Set<string>();
    for (const event of events) {
      if (event.type === "fell") down.add(event.who);
      if (event.type === "attacked") assert(!down.has(event.target), calling);
    }
    assertEquals([down.has(victim.id), game.state.gone], [true, []]);
  }
});

Deno.test("whoever comes by a body learns of a killing by nobody knows whom, and kin grieve once", () => {
  const [game, victim] = aloneWith((one) => isWeaver(one) && one.ties.some(({ kind }) => kind === "partner"));
  const partner = present(game.census.person(victim.ties.find(({ kind }) => kind === "partner")!.with));
  const { fact } = ofType(strikeDown(game, victim, true), "deed_done")[1]!;
  const unsolved = blaming(fact, undefined);
  advance(game, HOUR);
  assertEquals(holders(game, unsolved), []);
  const finder = stand(game, civilians(game, ({ home }) => home !== victim.home)[0]!, beside(game, -5, 0));
  const copy = reloaded(game);
  for (const one of [game, copy]) advance(one, 60);
  assertEquals([holders(copy, unsolved), beliefOf(game, finder.id, unsolved)?.how], [[finder.id], "saw"]);
  const stress = stressOf(game, partner);
  const feelings = ([[finder.id, unsolved], ["hero", fact]] as const).map(([teller, account]) => {
    tell(game, teller, partner.id, account, { town: CAPITAL, trust: "real" });
    advance(game, 10);
    return [stressOf(game, partner) - stress, regardOf(game, partner)];
  });
  assertEquals(feelings, [[60, 0], [60, -100]]);
  advance(game, HOUR / 2);
  assertEquals(game.state.law.bodies, []);
});

Deno.test("the dead stay gone, and tell nobody", () => {
  const [game, victim] = aloneWith(isWeaver);
  const events = strikeDown(game, victim, true);
  const [assault, killing] = ofType(events, "deed_done");
  advance(game, DAY);
  assertEquals([rolesOf(events), game.state.gone, game.state.law.warrants], [["assault", "killing"], [victim.id], []]);
  assertEquals([holders(game, killing!.fact), holders(game, assault!.fact)], [["hero"], ["hero", victim.id]]);
  assertEquals(game.state.society.standing.good, -40);
});

Deno.test("family grieve when they hear of a death, and not before", () => {
  const [game, victim] = aloneWith((one) => isWeaver(one) && one.ties.some(({ kind }) => kind === "partner"));
  const partner = present(game.census.person(victim.ties.find(({ kind }) => kind === "partner")!.with));
  const stranger = civilians(game, (one) => one !== victim && !one.ties.some((tie) => tie.with === victim.id))[0]!;
  stand(game, stranger, beside(game, -9, 0));
  const stress = stressOf(game, partner);
  const { fact, seenBy } = ofType(strikeDown(game, victim, true), "deed_done")[1]!;
  assertEquals([seenBy, stressOf(game, partner)], [[stranger.id], stress]);
  tell(game, stranger.id, partner.id, fact, { town: CAPITAL, trust: "real" });
  settle(game);
  assertEquals([stressOf(game, partner), regardOf(game, partner)], [stress + 60, -100]);
});

Deno.test("the watch and family in sight join, and anyone else cries out, runs and is a witness", () => {
  const isStout = (game: Game, id: string) => !game.census.person(id)!.personality.includes("timid");
  const game = startInField();
  const kinOf = ({ ties }: Person) => ties.find((tie) => tie.kind === "kin" && isStout(game, tie.with));
  const victim = stand(game, civilians(game, (one) => !!kinOf(one))[0]!, beside(game, 1, 0));
  const kin = stand(game, game.census.person(kinOf(victim)!.with)!, beside(game, 3, 0));
  const guard = stand(game, guards(game)[0]!, beside(game, 0, 9));
  const bystander = stand(game, civilians(game, ({ home }) => home !== victim.home)[0]!, beside(game, -1, 0));
  const stress = stressOf(game, bystander);
  const events = must(game, { type: "assault", target: victim.id });
  assertEquals(game.state.fight!.order.map(({ id }) => id).sort(), ["hero", victim.id, kin.id, guard.id].sort());
  assertEquals([only(events, "spoke").who, whereIs(game, bystander).activity], [bystander.id, "fleeing"]);
  assert(distance(whereIs(game, bystander).at, heroOf(game).at) >= 6 && stressOf(game, bystander) > stress);
  assertEquals(beliefOf(game, bystander.id, only(events, "deed_done").fact)?.how, "saw");
});

Deno.test("a guard who comes into sight of a brawl joins it in the next round", () => {
  const [game, victim] = aloneWith(isWeaver);
  must(game, { type: "assault", target: victim.id });
  const guard = stand(game, guards(game)[0]!, beside(game, 0, 8));
  while (game.state.fight!.round < 2) must(game, standStill(game));
  assertEquals(game.state.creatures[guard.id]?.side, "hostile");
});

Deno.test("guards who crowd one tile to make an arrest each have their own when it is resisted", () => {
  const game = startGame();
  const crowd = guards(game).slice(0, 3);
  for (const captor of crowd) {
    const copy = reloaded(game);
    for (const guard of crowd) stand(copy, guard, beside(copy, 1, 0));
    learn(copy, captor.id, deed(copy, "theft"), "saw", CAPITAL);
    only(settle(copy), "arrested");
    must(copy, { type: "resist" });
    assertEquals(faultsIn(copy), []);
  }
});

Deno.test("beating foes is a good deed only where someone sees it", () => {
  for (const isSeen of [true, false]) {
    const game = startInField();
    if (isSeen) stand(game, civilians(game)[0]!, beside(game, -9, 0));
    summon(game, "brigand_footpad", beside(game, 1, 0)).hp = 1;
    settle(game);
    assertEquals(rolesOf(fightOut(game)), isSeen ? ["defence"] : []);
  }
});

Deno.test("any brawl in the capital ends, plays on the same from a save, and leaves nobody frozen or vanished", () => {
  for (let round = 0; round < 4; round++) {
    const game = startGame({ class: ["fangsworn", "feral", "claw_wright", "bulwark"][round] });
    advance(game, 3 * round * HOUR);
    const victim = stand(game, civilians(game)[round * 7]!, beside(game, 1, 0));
    const events = [...must(game, { type: "assault", target: victim.id, lethal: round >= 2 })];
    const copy = reloaded(game);
    if (game.state.fight) {
      events.push(...fightOut(game, nextCommand));
      fightOut(copy, nextCommand);
    }
    assertEquals([Object.keys(game.state.creatures), observe(game).over], [["hero"], false]);
    assertEquals(game.state.gone.length, rolesOf(events).filter((role) => role === "killing").length);
    assertEquals(stateHash(copy), stateHash(game));
  }
});
