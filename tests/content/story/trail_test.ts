import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { apply, type Game, observeCodex, observeEnding } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { callFor } from "../../../core/play/quests/mod.ts";
import { xpForLevel } from "../../../core/rules/character/levels.ts";
import { ghostsOver } from "../../../core/society/people/parts.ts";
import { loadGame, saveGame } from "../../../game/mod.ts";
import { content } from "../../support/content.ts";
import { settle, startGame } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { CAPITAL } from "../../support/townsfolk.ts";
import { answer, FIRST, follow, inHand, LAST, resultOf } from "./following.ts";

const TOWN_ACTS = ["the_cooperage", "the_rag_fair", "the_customers"];
/** Half of the story's thirty, which leaves the rest for Millhaven and the road. */
const DUNGEON_FIGHTS = 15;

function setOut(origin: string): Game {
  const game = startGame({ origin });
  callFor(game, "the_cooperage", CAPITAL);
  settle(game);
  return game;
}

function earned(game: Game): string[] {
  return observeCodex(game).achievements.filter(({ earned }) => earned).map(({ id }) => id);
}

function pageOn(game: Game, title: string): string {
  return present(observeEnding(game)?.pages.find((page) => page.title === title)).paragraphs.join();
}

/** Only the bands have been fought, so every other group that the story leaves in its dungeons is still there. */
function dungeonFights({ state, ground }: Game): number {
  const bands = Object.values(state.quests.bands);
  const spawns = bands.flatMap(({ dungeon }) => present(ground.dungeonOf(present(dungeon))).floors).flatMap((
    { spawns },
  ) => spawns);
  return bands.length + new Set(spawns.filter(({ id }) => !state.gone.includes(id)).map(({ group }) => group)).size;
}

Deno.test("the trail leads to the book, and each ending can be chosen there", () => {
  const atTheBook = setOut("smuggler");
  for (const act of TOWN_ACTS) follow(atTheBook, act, FIRST);
  follow(atTheBook, "the_source", FIRST, "book");
  assertEquals(dungeonFights(atTheBook), DUNGEON_FIGHTS);
  assertFalse(apply(atTheBook, { type: "answer_scene", choice: "wrong_neck" }).ok);
  assertEquals(ghostsOver(atTheBook, "sera_venn"), [], "Marrowby's hold dies with her.");
  atTheBook.state.society.flags.push("accused_drin", "accused_wrongly");
  const saved = saveGame(atTheBook);
  const odosFates = [...content.endings.keys()].map((ending) => {
    const game = loadGame(saved, content);
    answer(game, ending);
    assertEquals([observeEnding(game)?.id, resultOf(game, "the_source")], [ending, "done"]);
    assertEquals(game.state.gone.includes("odo_pell"), ending === "demonstration");
    assertEquals(pageOn(game, "Drin").includes("hanged"), ending === "wrong_neck");
    assertFalse(JSON.stringify(observeEnding(game)?.pages.map(({ paragraphs }) => paragraphs)).includes("{"));
    assert(observeEnding(game)?.pages.find(({ title }) => title === "Ysolde Marrowby")?.isDead);
    assert(heroOf(game).xp >= xpForLevel(10));
    for (const id of [`ending_${ending}`, "story_as_smuggler", "never_defeated"]) assert(earned(game).includes(id), id);
    return pageOn(game, "Odo Pell");
  });
  assertEquals([odosFates.length, new Set(odosFates).size], [5, 4]);
});

Deno.test("the trail can be followed with Odo and everyone who has a part in it dead", () => {
  const game = setOut("detective");
  game.state.gone.push("odo_pell");
  game.state.codex.tallies.defeats = 1;
  for (const act of TOWN_ACTS) {
    game.state.gone.push(
      ...Object.values(present(inHand(game, act)).roles).flatMap(({ id }) => game.census.person(id)?.id ?? []),
    );
    settle(game);
    follow(game, act, LAST);
  }
  follow(game, "the_source", LAST);
  assertStringIncludes(present(observeEnding(game)?.paragraphs[0]), "Odo Pell is dead");
  assertEquals(["story_as_detective", "never_defeated"].map((id) => earned(game).includes(id)), [true, false]);
});
