import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { apply, observeJournal } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { beginQuest } from "../../../../core/play/quests/progress.ts";
import { occasionOf } from "../../../../core/play/townsfolk/occasions.ts";
import { bringAllAbout } from "../../../../core/play/story/outcomes.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { isSo, type SocialPredicate } from "../../../../core/society/predicate.ts";
import { messages } from "../../../content/packs.ts";
import { settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { callOn } from "./contracting.ts";
import { END, load, quest } from "./tales.ts";

const { content } = load([
  quest("first", {
    when: { test: "fangs", from: 500 },
    roles: { giver: { is: "person", id: "naia_tamm" }, clerk: { is: "person" } },
    reward: { fangs: 10 },
    stages: [
      {
        id: "ask",
        text: "Ask {clerk}.",
        objectives: [{ text: "Talk to {clerk}", when: { test: "talking", role: "clerk" }, lasts: true }],
        branches: [{ when: { test: "not", of: { test: "alive", who: "@clerk" } }, to: "lost" }],
        next: "end",
      },
      { ...END, outcomes: [{ type: "quest", quest: "second" }] },
      { id: "lost", text: "{clerk} cannot say now.", ends: "failed" },
    ],
  }),
  quest("second", {}),
  quest("nowhere", { roles: { den: { is: "dungeon", within: 1 } } }),
]);

function tale(): ReturnType<typeof startGame> {
  const game = startGame({}, worldOf(), present(content));
  assertEquals(game.state.quests.active, []);
  game.state.fangs = 500;
  settle(game);
  return game;
}

Deno.test("a quest begins when it is due, cannot be given up, leads to the next, and happens once", () => {
  const game = tale();
  const { id, roles } = present(game.state.quests.active[0]);
  assertEquals(apply(game, { type: "abandon_quest", quest: id }).ok, false);
  assert(isSo({ test: "quest", quest: "first", is: "active", stage: "ask" }, occasionOf(game)));
  callOn(game, roles.clerk!.id);
  settle(game);
  assertEquals(observeJournal(game).quests.map(({ def, state }) => `${def} ${state}`), ["second done", "first done"]);
  assertEquals([game.state.fangs, beginQuest(game, "first", occasionOf(game))], [510, false]);
});

Deno.test("a branch can ask about a role, and a quest that nothing fits does not begin", () => {
  const game = tale();
  const clerk = present(game.state.quests.active[0]?.roles.clerk);
  game.state.gone.push(clerk.id);
  settle(game);
  assertEquals(observeJournal(game).quests[0]?.story.at(-1), `${clerk.name} cannot say now.`);
  assertEquals(beginQuest(game, "nowhere", occasionOf(game)), false);
});

Deno.test("the loader names what is wrong with a quest", () => {
  const leading = (more: object) => ({ stages: [{ id: "one", text: "Go.", next: "end", ...more }, END] });
  const asking = (when: object) => leading({ objectives: [{ text: "Go", when }] });
  const choice = { id: "ask", prompt: "Well?", replies: ["No."], to: "end" };
  const meeting = (...choices: object[]) => ({
    roles: { giver: { is: "person" } },
    ...leading({ next: undefined, meeting: { text: "See", with: "giver", choices } }),
  });
  const sharing = (quest: string, role: string) => ({ roles: { one: { is: "same", quest, role } } });
  const line = { id: "hint", situation: "greet", lines: ["Ask {bad0.clerc}."] };
  const faults: [object, string][] = [
    [leading({ next: "ned" }), 'There is no stage "ned"'],
    [{ stages: [END, { ...END, id: "spare" }] }, 'Nothing leads to the stage "spare"'],
    [{ stages: [{ id: "ring", text: "Go.", next: "ring" }] }, "No ending can be reached"],
    [leading({ ends: "done" }), "A stage has one of"],
    [leading({ text: "See {nobody}." }), "holds {nobody}"],
    [asking({ test: "cleared", role: "lair" }), 'There is no role "lair"'],
    [asking({ test: "beaten", role: "town" }), "this needs foes"],
    [asking({ test: "alive", who: "@ghost" }), 'There is no role "ghost"'],
    [{ when: { test: "reached", role: "town" } }, "only in a stage of a quest"],
    [sharing("bad9", "one"), "could never begin"],
    [sharing("bounty", "giver"), "cannot be shared"],
    [{ when: { test: "alive", who: "@nothing.clerk" } }, 'There is no quest "nothing"'],
    [{ roles: { den: { is: "dungeon", of: "there" } } }, 'There is no role "there"'],
    [meeting(choice, choice), 'There is already a choice "ask"'],
    [meeting({ ...choice, when: { test: "mounted" } }), "there may be no way on"],
    [{ contract: {} }, 'There is no role "giver"'],
    [{ contract: {}, stages: [END] }, "This contract ends as it begins"],
  ];
  const said = messages(load(faults.map(([more], index) => quest(`bad${index}`, more)), [line])).join("\n");
  assertStringIncludes(said, 'There is no role "clerc" in "bad0"');
  for (const [, words] of faults) assertStringIncludes(said, words);
});

Deno.test("questions read where the party is, and outcomes befall it", () => {
  const game = startGame();
  const [hero, occasion, { clock }] = [heroOf(game), occasionOf(game), game.state];
  const answers: [SocialPredicate, boolean][] = [
    [{ test: "season_is", among: ["spring"] }, true],
    [{ test: "biome_is", among: ["desert"] }, false],
    [{ test: "danger_from", from: 1 }, false],
    [{ test: "level_from", from: 1 }, true],
    [{ test: "party_from", from: 2 }, false],
    [{ test: "underground" }, false],
    [{ test: "mounted" }, false],
  ];
  for (const [question, answer] of answers) assertEquals(isSo(question, occasion), answer, question.test);
  const leads = game.state.journal.leads.length;
  bringAllAbout(game, occasion, "test", [
    { type: "xp", percent: 10 },
    { type: "give", item: "flint", count: 3 },
    { type: "take", item: "flint", count: 2 },
    { type: "hurt", label: "Fall", dice: { count: 0, sides: 6, bonus: 99 }, damage: "bludgeoning", whom: "one" },
    { type: "heal", percent: 50 },
    { type: "delay", minutes: 2 },
    { type: "reveal", kinds: [] },
  ]);
  assertEquals([hero.xp, countIn(hero.bag, "flint"), hero.hp, game.state.clock - clock], [30, 1, 1 + 12 / 2, 120]);
  assertEquals(game.state.journal.leads.length, leads + 1);
});
