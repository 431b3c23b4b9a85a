/** The base pack has voices enough for a player to meet ten different people. */
import { assert, assertEquals } from "@std/assert";
import { suitsTempers } from "../../core/society/dialogue/voices.ts";
import { TEMPERS } from "../../core/society/people/person.ts";
import { isAsleep, whereIs } from "../../core/society/people/whereabouts.ts";
import { content } from "../support/content.ts";
import { startGame, worldOf } from "../support/games.ts";
import { talkTo } from "../support/talking.ts";
import { residents, skipTo } from "../support/townsfolk.ts";

Deno.test("every pair of tempers that someone can have has two voices or more, for any trade and clade", () => {
  const voices = [...content.voices.values()].filter(({ trades, clades }) => trades.length + clades.length === 0);
  for (const [index, one] of TEMPERS.entries()) {
    // Opposites stand side by side, and nobody has both.
    for (const other of TEMPERS.slice(index - index % 2 + 2)) {
      assert(voices.filter((voice) => suitsTempers(voice, [one, other])).length >= 2, `${one} and ${other}`);
    }
  }
});

Deno.test("ten talks deal ten voices and ten lives", () => {
  for (const seed of ["otter", "heron", "badger"]) {
    const game = startGame({}, worldOf(seed));
    skipTo(game, 10);
    const folk = residents(game).filter((one) => one.tier > 1 && !isAsleep(whereIs(game, one)));
    for (const person of folk.slice(0, 10)) talkTo(game, person);
    assertEquals(new Set(Object.values(game.state.society.voices)).size, 10, seed);
    assertEquals(new Set(Object.values(game.state.society.lives)).size, 10, seed);
  }
});

Deno.test("every voice has lives for anyone, and its own words for each trade that townspeople are made with", () => {
  const lives = [...content.lives.values()].filter(({ trades, clades }) => trades.length + clades.length === 0);
  const game = startGame({}, worldOf());
  const trades = new Set(residents(game).filter(({ tier }) => tier > 1).map(({ trade }) => trade));
  for (const { id, work } of content.voices.values()) {
    assert(lives.filter(({ voice }) => voice === id).length >= 2, id);
    assertEquals([...trades].filter((trade) => !work[trade]), [], id);
  }
});
