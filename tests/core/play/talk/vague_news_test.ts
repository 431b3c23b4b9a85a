import { assert, assertEquals, assertFalse } from "@std/assert";
import { type Game, observeJournal } from "../../../../core/mod.ts";
import { observeKnownOf } from "../../../../core/play/views/cards.ts";
import { tell } from "../../../../core/society/knowledge/beliefs.ts";
import { isNamed } from "../../../../core/society/people/acquaintance.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { content } from "../../../support/content.ts";
import { settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { conversation, heard, raise, talkTo, topic, topics } from "../../../support/talking.ts";
import { CAPITAL, deed } from "../../../support/townsfolk.ts";
import { cast, named, rig, sees, stage } from "./stage.ts";

/** Someone hears, a road away, of a deed whose every particular has "Lost" in it. */
function hearFromAfar(game: Game, hearer: string, kind: string, victim: Person): void {
  const witness = cast(game, "Bo Marsh");
  const fact = { ...deed(game, kind, cast(game, "Cy Fenn").id), whom: victim.id, place: "Lost Inn", thing: "Lost hat" };
  sees(game, witness.id, fact);
  const town = present(game.world.settlements.find(({ id }) => id !== CAPITAL)).id;
  assert(tell(game, witness.id, hearer, fact, { town, trust: "surface" }));
  settle(game);
}

Deno.test("what a story has lost on the road is in no log, page, card or topic, even once the party lies about it", () => {
  for (const { id: kind, reputation } of [...content.facts.values()].filter(({ vague }) => vague)) {
    const game = stage();
    const victim = cast(game, "Di Lost", { species: "hare" });
    named(game, "Ed Holt");
    hearFromAfar(game, PARTY, kind, victim);
    talkTo(game, cast(game, "Ada Reed"));
    const offered = topics(game);
    raise(game, `rumour ${kind}`);
    rig(game, "pass");
    if (reputation < 0) raise(game, "It was Ed Holt.");
    const journal = observeJournal(game);
    const shown = JSON.stringify([game.state.log, journal, offered, topics(game), conversation(game)]);
    assertEquals(
      shown.match(/.{0,40}(Lost|the hare).{0,20}/g) ?? [],
      [],
    );
    assertEquals([isNamed(game, victim.id), observeKnownOf(game, victim.id)], [false, []]);
    assertFalse(journal.people.some(({ id }) => id === victim.id));
  }
});

Deno.test("a victim whom a story has lost is not given away by being left off the list of scapegoats", () => {
  const game = stage();
  hearFromAfar(game, PARTY, "assault", named(game, "Di Lost"));
  talkTo(game, cast(game, "Ada Reed"));
  assert(topic(game, "It was Di Lost."));
});

Deno.test("someone who has heard only that somebody was beaten does not bring it up of the victim", () => {
  const game = stage();
  const ada = cast(game, "Ada Reed");
  hearFromAfar(game, ada.id, "assault", named(game, "Di Lost"));
  talkTo(game, ada);
  assertFalse(heard(raise(game, "Ask about Di")).join().includes("Cy Fenn"));
});
