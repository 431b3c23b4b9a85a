import { assert, assertEquals } from "@std/assert";
import { type Game, stateHash, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { observeTopics } from "../../../../core/play/talk/mod.ts";
import { chainOf, isHearsay, knowledgeOf } from "../../../../core/society/knowledge/beliefs.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { isAsleep, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { must, reloaded, startGame } from "../../../support/games.ts";
import { approach, conversation, heard, raise, talkTo } from "../../../support/talking.ts";
import { deed, residents, skipTo } from "../../../support/townsfolk.ts";
import { dieOf, sees } from "./stage.ts";

function drawn(game: Game, seed: number, count: number): Person[] {
  const roll = dieOf(game, seed);
  const awake = residents(game).filter((person) => !isAsleep(whereIs(game, person)));
  return Array.from({ length: count }, () => awake.splice(roll(awake.length) - 1, 1)[0]!);
}

Deno.test("ten townspeople share no line, and at least half have news at the first asking", () => {
  for (const seed of [1, 2, 3]) {
    const game = startGame();
    skipTo(game, 11);
    const lines: string[] = [];
    let useful = 0;
    for (const person of drawn(game, seed, 30).filter(({ tier }) => tier > 1).slice(0, 10)) {
      lines.push(...heard(talkTo(game, person)));
      const known = knowledgeOf(game, PARTY).length;
      lines.push(...heard(raise(game, "Any news?")));
      useful += Number(knowledgeOf(game, PARTY).length > known);
      lines.push(...heard(raise(game, "work")), ...heard(must(game, { type: "end_talk" })));
    }
    assertEquals(new Set(lines).size, lines.length);
    assert(useful >= 5, `${useful} had news`);
  }
});

Deno.test("whatever is said, no slot is left empty, every fact has a source, and a save plays on alike", () => {
  for (const seed of [4, 5]) {
    const game = startGame();
    const roll = dieOf(game, seed);
    const any = <T>(options: readonly T[]) => options[roll(options.length) - 1]!;
    skipTo(game, 9);
    const people = drawn(game, seed, 6);
    const theft = deed(game, "theft");
    for (const who of [PARTY, people[1]!.id, people[4]!.id]) sees(game, who, theft);
    for (const person of people) {
      approach(game, person);
      if (whyNot(game, { type: "talk", person: person.id })) continue;
      must(game, { type: "talk", person: person.id });
      // Only `game` is looked at, so a view that changed anything would part the two.
      const copy = reloaded(game);
      for (let turn = 0; turn < 12 && game.state.talk.current?.ended === null; turn++) {
        const { id, refused } = any(any(observeTopics(game)).topics);
        for (const { text } of conversation(game).transcript) assert(!/[{}]|undefined| [ ,.]|^$/.test(text), text);
        if (!refused) assertEquals(must(copy, { type: "say", topic: id }), must(game, { type: "say", topic: id }));
      }
      assertEquals(stateHash(copy), stateHash(game));
      advance(game, HOUR / 2);
    }
    for (const { fact } of knowledgeOf(game, PARTY)) assert(!isHearsay(chainOf(game, PARTY, fact)[0]!.belief), fact.id);
  }
});
