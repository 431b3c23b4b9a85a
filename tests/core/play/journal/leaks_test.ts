/** The journal holds only what has reached the party. */
import { assertEquals, assertFalse } from "@std/assert";
import { type Game, observe } from "../../../../core/mod.ts";
import { observeCarriers, observeJournal } from "../../../../core/play/journal/mod.ts";
import { drawConsequences } from "../../../../core/play/system.ts";
import { learn, tell } from "../../../../core/society/knowledge/beliefs.ts";
import { sendAlong } from "../../../../core/society/people/detours.ts";
import { stir } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { shiftStanding } from "../../../../core/society/standing.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { settle, startGame, startInField } from "../../../support/games.ts";
import { fillJournal, hear, knowerOf } from "../../../support/journal.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed, residents } from "../../../support/townsfolk.ts";
import * as fc from "fast-check";

function shown(game: Game): unknown {
  return [observeJournal(game), observeCarriers(game), observe(game).journal];
}

const UNSEEN: readonly ((game: Game, person: Person, amount: number) => unknown)[] = [
  (game, person, amount) => stir(game, person, { regard: amount, stress: amount }),
  (game, person) => game.state.gone.push(person.id),
  (game, person) => sendAlong(game, person, [game.world.start], "fleeing", HOUR),
  (game, person) => learn(game, person.id, deed(game, "assault"), "saw", CAPITAL),
  (game, person) => learn(game, person.id, deed(game, "theft", person.ties[0]?.with), "saw", CAPITAL),
  (game, { id, town }, reputation) => shiftStanding(game, id, { town, faction: "river_compact", reputation }),
];

Deno.test("nothing that befalls people or the party's name while it is away changes any page", async () => {
  const game = startInField();
  hear(game, ...knowerOf(game, "carrier"));
  fillJournal(game, 3);
  const before = shown(game);
  const known = observeJournal(game).people.map(({ id }) => present(game.census.person(id)));
  const carriers = observeCarriers(game).map(({ id }) => present(game.census.person(id)));
  const anyone = fc.oneof(...[known, carriers, residents(game)].map((people) => fc.constantFrom(...people)));
  await fc.assert(
    fc.property(fc.constantFrom(...UNSEEN), anyone, fc.integer({ min: -90, max: 90 }), (befall, person, amount) => {
      befall(game, person, amount);
      settle(game);
      assertEquals(shown(game), before);
    }),
    { seed: 5, numRuns: 60 },
  );
});

Deno.test("a story reads the same whether its teller saw it or made it up", () => {
  const [truth, lie] = (["saw", "invented"] as const).map((how) => {
    const game = startInField();
    const [teller, suspect] = residents(game).filter(({ tier }) => tier > 1);
    const story = deed(game, "theft", suspect!.id);
    learn(game, teller!.id, story, how, CAPITAL);
    hear(game, teller!, story);
    return [shown(game), game.state.log];
  });
  assertEquals(truth, lie);
});

Deno.test("a speaker who could not be seen is not named, linked or given an entry", () => {
  const game = startGame();
  const [speaker, fact] = knowerOf(game, "site");
  tell(game, speaker.id, PARTY, fact, { town: CAPITAL, trust: "surface", how: "overheard" });
  game.state.senses.voices.push(fact.id);
  drawConsequences(game);
  assertEquals(observeJournal(game).facts[0]?.source, "Overheard from someone out of sight");
  const all = JSON.stringify([shown(game), game.state.log]);
  for (const secret of [`"${speaker.id}"`, speaker.name]) assertFalse(all.includes(secret), secret);
});
