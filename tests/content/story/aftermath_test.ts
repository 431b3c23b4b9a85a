/** Millhaven after an accusation, and after each ending. */
import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { type Game, observeEnding } from "../../../core/mod.ts";
import { reachEnding } from "../../../core/play/scenes/endings.ts";
import { occasionOf } from "../../../core/play/townsfolk/occasions.ts";
import { bringAllAbout } from "../../../core/play/story/outcomes.ts";
import { movePlots } from "../../../core/play/story/plots.ts";
import { fittingGroups } from "../../../core/society/dialogue/choose.ts";
import type { DialogueDef, Situation } from "../../../core/society/dialogue/definitions.ts";
import { isAtLarge } from "../../../core/society/people/whereabouts.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { findOut, tileIn, who } from "../../core/play/story/stagecraft.ts";
import { introduce } from "../../../core/society/people/acquaintance.ts";
import { content } from "../../support/content.ts";
import { reloaded, startGame, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { answer } from "./following.ts";

/** By the charge book's choice. */
const SUSPECTS = {
  kael: "kael_davan",
  sera: "sera_venn",
  bram: "bram_tolliver",
  drin: "drin",
  voss: "voss",
  rask: "rask",
};
const CHARGES = present(content.quests.get("the_accusation")).stages.flatMap(({ scene }) => scene?.choices ?? []);

function charged(choice: string, origin = "smuggler"): Game {
  const game = startGame({ origin });
  const charge = CHARGES.find(({ outcomes }) =>
    outcomes.some((outcome) => outcome.type === "flag" && outcome.flag === `accused_${choice}`)
  );
  bringAllAbout(game, occasionOf(game), "charge", present(charge).outcomes);
  return game;
}

function ended(game: Game, ending: string): Game {
  reachEnding(game, ending, occasionOf(game));
  return game;
}

function fateOf(game: Game, id: string): string {
  if (game.state.gone.includes(id)) return "dead";
  return !isAtLarge(game, id) ? "away" : game.state.story.takenUp.includes(id) ? "held" : "free";
}

function ownGroups(game: Game, id: string, situation: Situation): DialogueDef[] {
  return fittingGroups({ ...occasionOf(game), speaker: who(game, id), situation, access: "peer", trust: "secret" }, id);
}

Deno.test("after each ending, whoever was accused is where their page says, and the page marks the dead", () => {
  const endings = ["open_court", "demonstration", "quiet_pardon", "new_perfumer", "wrong_neck"];
  const fates = Object.entries(SUSPECTS).map(([choice, id]) => {
    const isInnocent = choice !== "voss" && choice !== "rask";
    return endings.slice(0, isInnocent ? undefined : -1).map((ending) => {
      const game = ended(charged(choice), ending);
      const dead = present(observeEnding(game)).pages.flatMap(({ title, isDead }) => isDead ? [title] : []);
      const hanged = ending === "wrong_neck" ? [who(game, id).name] : ending === "demonstration" ? ["Odo Pell"] : [];
      assertEquals([dead, observeEnding(game)?.pages[0]?.title], [hanged, "Odo Pell"]);
      return fateOf(game, id);
    }).join(" ");
  });
  assertEquals(fates, [
    "free free held held dead",
    "held held held held dead",
    "free free held held dead",
    "free free held held dead",
    "held held held held",
    "held held held held",
  ]);
});

Deno.test("with nobody accused, the book drives off Voss and Rask and jails Kael, and keeping it hires all three", () => {
  const fatesAfter = (ending: string) => {
    const game = reloaded(ended(startGame(), ending));
    return ["voss", "rask", "kael_davan"].map((id) => fateOf(game, id));
  };
  assertEquals(fatesAfter("open_court"), ["away", "away", "held"]);
  assertEquals(fatesAfter("new_perfumer"), ["free", "free", "free"]);
});

Deno.test("no plot moves after an ending", () => {
  const stagesPassed = (game: Game) => {
    const before = game.state.story.passed.length;
    for (let hours = 0; hours < 144; hours += 6) {
      game.state.clock += 6 * HOUR;
      movePlots(game);
    }
    return game.state.story.passed.length - before;
  };
  assert(stagesPassed(startGame()) > 0);
  const game = startGame();
  game.state.story.errands.push({ who: "rask", whom: "bram_tolliver", fact: "rask_warning" });
  assertEquals([stagesPassed(ended(game, "new_perfumer")), game.state.story.errands], [0, []]);
});

Deno.test("whoever is taken up speaks from the cell, and says none of it while free", () => {
  const situations: Situation[] = ["greet", "greet_again", "hail", "farewell", "fed_up", "work"];
  for (const origin of content.origins.keys()) {
    const free = startGame({ origin });
    for (const [choice, id] of Object.entries(SUSPECTS)) {
      const game = charged(choice, origin);
      for (const situation of situations) {
        assertEquals(ownGroups(game, id, situation).map(({ cell }) => cell), ["only"], `${id} ${situation}`);
        assertFalse(ownGroups(free, id, situation).some(({ cell }) => cell === "only"));
      }
      const prompts = ownGroups(game, id, "topic").map(({ prompt }) => prompt);
      assert(prompts.includes("I named you to the magistrate."), id);
      for (const prompt of ["Lend me five fangs?", "Shall I call for you at dusk?", "Any orders?"]) {
        assertFalse(prompts.includes(prompt), prompt);
      }
    }
  }
});

Deno.test("Kael sends no word to a dead Naia, and a statement that was filed is not in Torek's box", () => {
  const game = startGame();
  game.state.gone.push("naia_tamm");
  game.state.society.flags.push("statement_filed");
  introduce(game, who(game, "kael_davan"));
  findOut(game, "rask_robbed_toll");
  teleport(game, tileIn(game, "hall", 2, 2));
  assertStringIncludes(JSON.stringify(answer(game, "kael")), "holds out his wrists");
  const page = observeEnding(ended(game, "quiet_pardon"))?.pages.find(({ title }) => title === "Torek Lintar");
  assertStringIncludes(present(page).paragraphs.join(), "back in the file");
});
