import { assert, assertEquals, assertFalse, assertMatch, assertNotMatch } from "@std/assert";
import { around } from "../../../../core/math/grid.ts";
import {
  type Game,
  observe,
  observeCompanion,
  observeLodgers,
  observeRecruits,
  stateHash,
  whyNot,
} from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { TRUST_MINUTES } from "../../../../core/play/companions/joining.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { beginQuest, enterStage } from "../../../../core/play/quests/progress.ts";
import { subclassOf } from "../../../../core/rules/character/character.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { mindOf } from "../../../../core/play/companions/voices.ts";
import { loadGame, saveGame } from "../../../../game/mod.ts";
import { content } from "../../../support/content.ts";
import { only } from "../../../support/events.ts";
import { beside, must, reloaded, settle, startGame, startInField, summon } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { slay } from "../../../support/skirmish.ts";
import { findOut } from "../story/stagecraft.ts";
import { goInto, goTo, join, member, wordsIn } from "./company.ts";

const CLEARED_TILES = 48;
const FOUR = ["brannoch", "fenn", "sister_ash", "tolly"];
const [BRANNOCH, FENN, TOLLY] = ["companion:brannoch", "companion:fenn", "companion:tolly"] as const;

function raiseTo(game: Game, level: number): void {
  Object.assign(heroOf(game), { xp: xpForLevel(level), levelsItself: true });
  must(game, { type: "rest", kind: "short" });
}

Deno.test("companions join once, for nothing, at the hero's level and in their own subclass", () => {
  const game = startGame();
  raiseTo(game, 3);
  const { fangs, companions: { waiting } } = game.state;
  join(game, ...content.companions.keys(), "brannoch");
  const all = [...FOUR.slice(0, 3).map((id) => member(game, id)), ...waiting.map(({ member }) => member)];
  assertEquals(
    all.map(({ build }) => build.kind === "character" && [build.levels.length, subclassOf(build)]),
    [...content.companions.values()].map(({ subclass }) => [3, subclass]),
  );
  assertEquals([game.state.party.length, game.state.fangs], [4, fangs]);
  assertEquals(stateHash(reloaded(game)), stateHash(game));
});

Deno.test("someone who waits is swapped in only at an inn, with their gear, and has caught up", () => {
  const game = startGame();
  join(game, ...FOUR);
  const swap = { type: "fetch", lodger: TOLLY, instead: FENN } as const;
  assertEquals(whyNot(game, swap), "Tolly is to be found at an inn.");
  goInto(game, "inn");
  assertEquals(whyNot(game, { type: "fetch", lodger: TOLLY }), "A party has 4 members at most.");
  assertEquals(whyNot(game, { ...swap, instead: heroOf(game).id }), "The hero cannot leave the party.");
  assertEquals(whyNot(game, { ...swap, instead: "nobody" }), "Nobody like that is in the party.");
  const bag = structuredClone(member(game, "fenn").bag);
  assertEquals(wordsIn(must(game, swap)).length, 2);
  raiseTo(game, 4);
  const before = stateHash(game);
  assertEquals([observeLodgers(game).map(({ sheet }) => sheet.level), stateHash(game)], [[4], before]);
  must(game, { type: "fetch", lodger: FENN, instead: TOLLY });
  assertEquals([member(game, "fenn").bag, member(game, "fenn").xp], [bag, heroOf(game).xp]);
});

Deno.test("wounds mend at the inn overnight, and not by swapping", () => {
  const game = startGame();
  join(game, "brannoch");
  goInto(game, "inn");
  const whole = member(game, "brannoch").hp;
  const hpAfter = (seconds: number) => {
    member(game, "brannoch").hp = 1;
    must(game, { type: "dismiss", who: BRANNOCH });
    game.state.clock += seconds;
    must(game, { type: "fetch", lodger: BRANNOCH });
    return member(game, "brannoch").hp;
  };
  assertEquals([hpAfter(0), hpAfter(8 * HOUR)], [1, whole]);
});

Deno.test("three hirelings can be left to wait, and are not for hire meanwhile", () => {
  const game = startGame();
  game.state.fangs = 100;
  goInto(game, "inn");
  const refusals = [1, 2, 3, 4].map(() => {
    const { id: who } = present(observeRecruits(game)?.[0]);
    must(game, { type: "hire", recruit: who });
    return whyNot(game, { type: "lodge", who }) ?? only(must(game, { type: "lodge", who }), "left_to_wait").type;
  });
  assertEquals(refusals, [...Array(3).fill("left_to_wait"), "The inn keeps 3 hirelings at most."]);
  assertEquals(new Set(observe(game).companions.waiting).size, 3);
});

Deno.test("one who joins in a fight comes after it, and one who dies stays dead and fails their quest", () => {
  const game = startInField();
  join(game, "brannoch");
  beginQuest(game, "the_long_notch", { town: "millhaven" });
  const rat = summon(game, "giant_rat", beside(game, 3, 0));
  settle(game);
  join(game, "fenn");
  assertFalse(game.state.party.includes(FENN));
  assertMatch(only(slay(game, member(game, "brannoch"), rat), "quest_failed").text, /^Brannoch is dead/);
  join(game, "brannoch");
  assertEquals(observe(game).companions, { present: [FENN], waiting: [] });
});

Deno.test("a companion says all that is on their mind before repeating any of it", () => {
  const game = startGame();
  assertEquals(wordsIn(join(game, "fenn")).length, 1);
  assertEquals(whyNot(game, { type: "chat" }), "Grev has nothing to say.");
  const said: string[] = [];
  while (observeCompanion(game, FENN)?.hasNews) said.push(...wordsIn(must(game, { type: "chat", who: FENN })));
  assert(said.length > 1 && new Set(said).size === said.length);
  assertEquals(wordsIn(must(game, { type: "chat", who: FENN })), [said[0]]);
  game.state.society.flags.push("fenn_testified");
  assertMatch(wordsIn(must(game, { type: "chat", who: FENN })).join(), /^It whistles/);
});

Deno.test("no companion advises a step of the inquiry that has been taken", () => {
  const steps = [["brannoch", "odo_framed", /Try the boats/], ["fenn", "scent_ring", /paperwork/], [
    "sister_ash",
    "bram_saw_limper",
    /begin by letting him/,
  ]] as const;
  for (const [companion, fact, advice] of steps) {
    const game = startGame({ origin: "detective" });
    beginQuest(game, "the_inquiry", { town: "millhaven" });
    join(game, companion);
    const { id } = member(game, companion);
    assertMatch(present(mindOf(game, id)).text, advice);
    findOut(game, fact);
    assertNotMatch(present(mindOf(game, id)).text, advice);
  }
});

Deno.test("a line that a pack puts before those that were heard is the one that is new", () => {
  const game = startGame();
  join(game, "brannoch");
  const who = "companion:brannoch";
  const first = present(mindOf(game, who));
  must(game, { type: "chat", who });
  const def = present([...content.remarks.values()].find(({ lines }) => lines.includes(first.text)));
  const remarks = new Map(content.remarks).set(def.id, { ...def, lines: ["Rope's frayed.", ...def.lines] });
  assertEquals(mindOf(loadGame(saveGame(game), { ...content, remarks }), who)?.text, "Rope's frayed.");
});

Deno.test("nights in camp bring banter and remarks, none of them twice, and a step after brings none", () => {
  const game = startInField();
  join(game, "brannoch", "sister_ash");
  const nights = [1, 2, 3, 4].map(() => wordsIn(must(game, { type: "rest", kind: "camp" })));
  assert(nights.some((words) => words.length > 2) && nights.some((words) => words.length === 1));
  assertEquals(new Set(nights.flat()).size, nights.flat().length);
  assertEquals(wordsIn(must(game, { type: "step", dx: 1, dy: 0 })), []);
});

Deno.test("every pair of companions has an exchange that needs nothing but the two of them", () => {
  const pairs = [...content.banter.values()].filter(({ when }) => !when)
    .map(({ lines }) => [...new Set(lines.map(({ companion }) => companion))].sort()).filter(({ length }) =>
      length === 2
    );
  const { size } = content.companions;
  assertEquals(new Set(pairs.map(String)).size, size * (size - 1) / 2);
});

/** Does what the tracker asks, taking the last choice that is open, until no quest is left. */
function playOut(game: Game): void {
  const { state } = game;
  for (let quest = state.quests.active[0]; quest; quest = state.quests.active[0]) {
    const { open } = observe(game).scenes;
    const { meeting, objectives } = present(
      content.quests.get(quest.def)?.stages.find(({ id }) => id === quest.path.at(-1)),
    );
    if (open) {
      must(game, { type: "answer_scene", choice: present(open.choices.findLast(({ refused }) => !refused)).id });
    } else if (meeting) {
      enterStage(game, quest, present(meeting.choices[0]).to);
      settle(game);
    } else {
      const { at, members = [] } = present(quest.roles[objectives[0]?.mark ?? ""]);
      const foes = game.ground.spawnsIn(around(present(at), CLEARED_TILES)).map(({ id }) => id);
      state.gone.push(...members, ...foes);
      goTo(game, present(at));
      assert(observe(game).scenes.open, `${quest.def} is stuck at ${quest.path.at(-1)}.`);
    }
  }
}

Deno.test("each companion's quest begins with their trust, and can be played to a choice that is remembered", () => {
  const game = startGame();
  raiseTo(game, 5);
  const { companions, quests, society: { flags } } = game.state;
  for (const id of content.companions.keys()) {
    join(game, id);
    assertEquals(quests.active, []);
    companions.together[id] = TRUST_MINUTES - 1;
    advance(game, MINUTE);
    settle(game);
    assertEquals(observe(game).scenes.open?.portrait?.colour, content.companions.get(id)?.colours.disc);
    const before = flags.length;
    playOut(game);
    assertEquals([id, quests.ended.at(-1)?.result, flags.length], [id, "done", before + 1]);
    must(game, { type: "dismiss", who: `companion:${id}` });
  }
});

Deno.test("Fenn and Sister Ash are met where they sit", () => {
  const game = startGame();
  for (const [quest, building] of [["both_doors", "inn"], ["the_night_sitter", "temple"]] as const) {
    beginQuest(game, quest, { town: "millhaven" });
    goInto(game, building);
    must(game, { type: "answer_scene", choice: "join" });
  }
  assertEquals(observe(game).companions.present, [FENN, "companion:sister_ash"]);
});
