import { assert, assertEquals, assertMatch } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { apply, type Command, type Game, type GameEvent, observe, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { heroOf, stateHash } from "../../../../core/play/game.ts";
import { nextDawning, observeQuarries } from "../../../../core/play/senses/mod.ts";
import { knowledgeOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { stressOf } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, build, must, reloaded, settle, startGame, startInField, summon } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents } from "../../../support/townsfolk.ts";
import { eveningInTavern, stand, walkOff } from "./scenes.ts";

/** As the pilot does. */
function repeat(game: Game, command: Command, afterEach: () => void = () => {}): GameEvent[] {
  const events: GameEvent[] = [];
  while (ofType(events, "vigil_ended").length === 0) {
    events.push(...must(game, command));
    afterEach();
  }
  return events;
}

function someone(game: Game): Person {
  return present(residents(game).find(({ tier }) => tier === 3));
}

Deno.test("each phase of the day next begins at its own hour", () => {
  const phases = ["dawn", "morning", "evening", "night"] as const;
  assertEquals(phases.map((phase) => nextDawning(7 * HOUR, phase) / HOUR), [29, 31, 18, 21]);
  assertEquals(nextDawning(DAY + HOUR, "night"), DAY + 21 * HOUR);
});

Deno.test("a wait passes a slice or the whole span, says when it is over, and is no rest", () => {
  const game = startInField();
  const { clock } = game.state;
  heroOf(game).hp = 1;
  assertEquals(ofType(must(game, { type: "wait", until: clock + 9 * HOUR, slice: 25 }), "vigil_ended"), []);
  assertEquals(game.state.clock, clock + 25);
  assertEquals(only(must(game, { type: "wait", until: clock + 9 * HOUR }), "vigil_ended").why, "done");
  assertEquals([game.state.clock, heroOf(game).hp], [clock + 9 * HOUR, 1]);
});

Deno.test("a bad command is refused, and changes nothing", () => {
  const game = startInField();
  const { clock } = game.state;
  const before = stateHash(game);
  const commands = [
    ...[clock, clock + DAY + 1, clock + 0.5, "dawn", null].map((until) => ({ type: "wait", until })),
    ...[0, -10, 1.5, "10", null].map((slice) => ({ type: "wait", slice })),
    { type: "listen", until: clock + HOUR + 1 },
    ...[undefined, 3, "hero", "__proto__", someone(game).id].map((person) => ({ type: "follow", person })),
  ];
  for (const command of commands) assert(!apply(game, JSON.parse(JSON.stringify(command))).ok, JSON.stringify(command));
  assertEquals(stateHash(game), before);
});

Deno.test("there is no waiting, listening or following with a foe in sight", () => {
  const game = startInField();
  const foe = present([...game.content.npc_templates.values()].find(({ allegiance }) => allegiance === "hostile"));
  stand(game, someone(game), 3);
  summon(game, foe.id, beside(game, -15, 0));
  settle(game);
  const commands: Command[] = [{ type: "wait" }, { type: "listen" }, { type: "follow", person: someone(game).id }];
  for (const command of commands) assertMatch(present(whyNot(game, command)), /foes in sight/);
});

Deno.test("a long wait stops when someone on the party's trail reaches it", () => {
  const game = startInField();
  const { clock } = game.state;
  sendAlong(game, someone(game), Array.from({ length: 18 }, (_, step) => beside(game, 18 - step, 0)), "tracking", HOUR);
  assertEquals(only(must(game, { type: "wait" }), "vigil_ended").why, "interrupted");
  assert(game.state.clock <= clock + 4 * MINUTE);
});

Deno.test("a whole day's wait in a tavern fills few lines of the log", () => {
  const game = eveningInTavern({ origin: "smuggler" });
  const until = game.state.clock + DAY;
  const events: GameEvent[] = [];
  while (game.state.clock < until) events.push(...must(game, { type: "wait", until, slice: 20 * MINUTE }));
  const [overheard, thoughts] = [ofType(events, "overheard").length, ofType(events, "thought").length];
  assert(overheard > 0 && overheard <= 30 && thoughts > 0 && thoughts <= 12, `${overheard} and ${thoughts}`);
});

Deno.test("listening ends with the first words, or after an hour of none", () => {
  const events = repeat(eveningInTavern(), { type: "listen", until: 20 * HOUR, slice: 30 });
  assertEquals(only(events, "vigil_ended").why, "heard");
  const game = startInField();
  const { clock } = game.state;
  assertEquals([only(must(game, { type: "listen" }), "vigil_ended").why, game.state.clock], ["done", clock + HOUR]);
});

Deno.test("waiting in slices and skipping leave the town knowing the same things", () => {
  const [waited, skipped] = [startGame(), startGame()];
  const until = waited.state.clock + 14 * HOUR;
  for (const game of [waited, skipped]) {
    const witness = someone(game);
    learn(game, witness.id, deed(game, "theft", present(residents(game).at(-1)).id), "heard", CAPITAL);
  }
  while (waited.state.clock < until) must(waited, { type: "wait", until, slice: 250 });
  advance(skipped, 14 * HOUR);
  const minds = (game: Game) =>
    residents(game).map((person) => [whereIs(game, person).at, knowledgeOf(game, person.id).map((it) => it.belief)]);
  assertEquals(minds(waited), minds(skipped));
});

Deno.test("the party keeps a few tiles behind someone until they stop or notice, on one check a day", () => {
  const ends = new Set<string>();
  for (let rolls = 0; rolls < 8; rolls++) {
    const game = startInField();
    game.state.dice.rolls = rolls;
    const person = someone(game);
    const calm = stressOf(game, person);
    const follow: Command = { type: "follow", person: person.id };
    walkOff(game, person, 20);
    const events = repeat(game, follow, () => {
      const gap = distance(heroOf(game).at, whereIs(game, person).at);
      assert(gap >= 2 && gap <= 4, `${gap} tiles behind`);
    });
    const { passed } = only(events, "tested");
    const { why } = only(events, "vigil_ended");
    ends.add(why);
    assertEquals([why, stressOf(game, person) - calm], passed ? ["stopped", 5] : ["noticed", 20]);
    assertEquals(observeQuarries(game)[0]?.chance, Number(passed));
    walkOff(game, person, 12);
    if (passed) assertEquals(ofType(repeat(game, follow), "tested"), []);
    else assertMatch(present(whyNot(game, follow)), /watching for you/);
  }
  assertEquals(ends, new Set(["stopped", "noticed"]));
});

Deno.test("someone out of sight and earshot is lost at the place where they were last marked", () => {
  const game = startInField();
  const person = someone(game);
  const corner = beside(game, 6, 0);
  for (let dy = -24; dy <= 24; dy++) build(game, beside(game, 8, dy), "stone_wall");
  sendAlong(game, person, [corner, beside(game, 20, 0)], "idling", HOUR);
  assertEquals(only(repeat(game, { type: "follow", person: person.id }), "vigil_ended").why, "lost");
  assertEquals([distance(heroOf(game).at, corner), observe(game).senses.following], [0, undefined]);
});

Deno.test("a game saved in the middle of following or listening plays on alike", () => {
  const street = startInField();
  walkOff(street, someone(street), 20);
  const cases: [Game, Command][] = [
    [street, { type: "follow", person: someone(street).id }],
    [eveningInTavern({ origin: "smuggler" }), { type: "listen", slice: 45 }],
  ];
  for (const [game, command] of cases) {
    for (let slice = 0; slice < 3; slice++) must(game, command);
    const copy = reloaded(game);
    for (let slice = 0; slice < 20; slice++) assertEquals(apply(copy, command), apply(game, command));
    assertEquals(stateHash(copy), stateHash(game));
  }
});
