import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { type Game, observe, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { observeJournal, type PersonEntry } from "../../../../core/play/journal/mod.ts";
import { drawConsequences } from "../../../../core/play/system.ts";
import { trace } from "../../../../core/play/talk/accounts.ts";
import { workFact } from "../../../../core/society/knowledge/background.ts";
import { learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { blaming } from "../../../../core/society/knowledge/fact.ts";
import { factText } from "../../../../core/society/knowledge/words.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { shiftStanding } from "../../../../core/society/standing.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { ofType } from "../../../support/events.ts";
import { must, reloaded, settle, startGame, startInField, teleport } from "../../../support/games.ts";
import { callOn, fillJournal, hear, knowerOf, spreadTheft, startBlank } from "../../../support/journal.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, oneOf, residents, skipTo } from "../../../support/townsfolk.ts";

function entryOn(game: Game, { id }: Person): PersonEntry {
  return present(observeJournal(game).people.find((entry) => entry.id === id));
}

function lastNoted(game: Game): { text: string; detail: string } {
  return present(game.state.log.findLast(({ text }) => text.startsWith("Journal")));
}

function crowd(game: Game): Person[] {
  return residents(game).filter(({ tier }) => tier > 1);
}

Deno.test("hearsay is logged by its topic with its source and certainty, and a closer look by its words", () => {
  const game = startGame();
  const smith = oneOf(game, "smith");
  const fact = present(workFact(game, smith));
  hear(game, smith, fact);
  assertEquals(lastNoted(game).detail, `Told by ${smith.name} · all but certain, 95%`);
  assertFalse(lastNoted(game).text.includes(factText(game, fact)));

  learn(game, PARTY, fact, "examined", CAPITAL);
  drawConsequences(game);
  assertEquals(lastNoted(game).text, `Journal, surer now: ${factText(game, fact)}`);
  const entries = observeJournal(game).facts.filter(({ id }) => id === fact.id);
  assertEquals(entries.map(({ how, certainty, teller }) => [how, certainty, teller]), [["examined", 100, undefined]]);
});

Deno.test("the party's deed and its lie about it are entered newest first, and contradict each other", () => {
  const game = startGame();
  const theft = deed(game, "theft");
  const lie = blaming(theft, oneOf(game, "smith").id);
  learn(game, PARTY, theft, "did", CAPITAL);
  learn(game, PARTY, lie, "invented", CAPITAL);
  settle(game);
  assertEquals(lastNoted(game).detail, "Your own lie");
  assertEquals(observeJournal(game).facts.slice(0, 2).map(({ id, how, contradicts }) => [id, how, contradicts]), [
    [lie.id, "invented", [theft.id]],
    [theft.id, "did", [lie.id]],
  ]);
});

Deno.test("a story that has come a road is entered in its vague words, and is not tied to a victim it leaves out", () => {
  const game = startGame();
  const [witness, villain, victim] = crowd(game);
  const assault = { ...deed(game, "assault", villain!.id), whom: victim!.id };
  learn(game, witness!.id, assault, "saw", CAPITAL);
  tell(game, witness!.id, PARTY, assault, { town: game.world.settlements[1]!.id, trust: "surface" });
  settle(game);
  const entry = present(observeJournal(game).facts.find(({ id }) => id === assault.id));
  assertEquals([entry.roads, entry.certainty, entry.people], [1, 100 - 5 - 4, [villain!.id]]);
  assertFalse(entry.text.includes(victim!.name));
});

Deno.test("marks stay until the journal is read, which takes no time and cannot be done twice", () => {
  const game = startBlank();
  assert(observe(game).journal.isBlank);
  hear(game, ...knowerOf(game, "tie"));
  settle(game);
  assert(observe(game).journal.unread > 0);
  const { clock } = game.state;
  must(game, { type: "read_journal" });
  assertEquals([observe(game).journal.unread, observe(game).journal.isBlank, game.state.clock], [0, false, clock]);
  assertEquals(whyNot(game, { type: "read_journal" }), "Nothing in the journal is unread.");
});

Deno.test("someone heard of has no face until they are seen, and a meeting is remembered as it was", () => {
  const game = startInField();
  const smith = oneOf(game, "smith");
  skipTo(game, 11);
  hear(game, smith, present(workFact(game, smith)));
  settle(game);
  const heardOf = entryOn(game, smith);
  assertEquals([heardOf.look, heardOf.seen, heardOf.met, heardOf.title], [undefined, undefined, undefined, "Smith"]);

  const field = observe(game).hero.at;
  stir(game, smith, { regard: 30 });
  callOn(game, smith);
  const met = entryOn(game, smith);
  assertEquals([met.met?.mood, met.met?.time], ["friendly", game.state.clock]);
  assertStringIncludes(present(met.seen).where, present(met.workplace));
  assert(met.look);

  teleport(game, field);
  stir(game, smith, { regard: -100 });
  advance(game, 9 * HOUR);
  settle(game);
  assertEquals(entryOn(game, smith), met);
});

Deno.test("a tie is listed for both people once it has been learnt", () => {
  const game = startGame();
  const [teller, tie] = knowerOf(game, "tie");
  hear(game, teller, tie);
  const tiesOf = (id?: string) => observeJournal(game).people.find((entry) => entry.id === id)?.ties;
  assertEquals(tiesOf(tie.who), [{ with: tie.whom!, kind: tie.thing! }]);
  assertEquals(tiesOf(tie.whom), [{ with: tie.who!, kind: tie.thing! }]);
});

Deno.test("a trace goes only as far back as the party has asked", () => {
  const game = startGame();
  const chain = crowd(game).slice(0, 3);
  const theft = spreadTheft(game, chain);
  const [witness, gossip, accuser] = chain.map(({ id }) => id);
  const traced = () => observeJournal(game).traces.map(({ links, next }) => [links.map(({ who }) => who), next]);
  assertEquals(traced(), []);
  trace(game, chain[2]!, theft);
  assertEquals(traced(), [[[accuser, gossip], gossip]]);
  trace(game, chain[1]!, theft);
  assertEquals(traced(), [[[accuser, gossip, witness], witness]]);
  trace(game, chain[0]!, theft);
  assertEquals(traced(), [[[accuser, gossip, witness], undefined]]);
  assertEquals(observeJournal(game).traces[0]?.links.at(-1)?.answer?.how, "saw");
});

Deno.test("a reputation lost in the party's absence is felt, and reported once, when it comes back", () => {
  const game = startInField();
  const { faction } = present(game.census.towns.get(CAPITAL));
  const felt = () => {
    const { towns, factions } = observeJournal(game).standing;
    return [...towns, ...factions].map(({ score, repute, prices, time }) => [score, repute, prices, time]);
  };
  const left = game.state.clock;
  shiftStanding(game, "a scandal", { town: CAPITAL, faction, reputation: -20 });
  advance(game, DAY);
  assertEquals(ofType(settle(game), "repute_felt"), []);
  assertEquals(felt(), [[0, "neutral", 0, left], [0, "neutral", undefined, left]]);

  teleport(game, game.world.start);
  assertEquals(ofType(game.events, "repute_felt").map(({ now }) => now), ["wary", "wary"]);
  assertEquals(felt(), [[-20, "wary", 10, left + DAY], [-20, "wary", undefined, left + DAY]]);
  assertEquals(ofType(settle(game), "repute_felt"), []);
});

Deno.test("reading a full journal changes nothing, and a save keeps all of it", () => {
  const game = startGame();
  callOn(game, oneOf(game, "smith"));
  fillJournal(game, 6);
  const before = stateHash(game);
  const journal = observeJournal(game);
  assertEquals(stateHash(game), before);
  const loaded = reloaded(game);
  assertEquals(observeJournal(loaded), journal);
  for (const one of [game, loaded]) must(one, { type: "rest", kind: "short" });
  assertEquals(stateHash(loaded), stateHash(game));
});
