import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { apply, type Game, observe, observeBanner, observeEnding, stateHash, whyNot } from "../../../../core/mod.ts";
import { tallyOf } from "../../../../core/play/codex/tallies.ts";
import { isCleared } from "../../../../core/play/delve/mod.ts";
import { keptDelving } from "../../../../core/play/delve/state.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { removeForGood } from "../../../../core/play/surroundings/creatures.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import type { Creature } from "../../../../core/rules/creature.ts";
import { knows } from "../../../../core/society/predicate.ts";
import { PARTY } from "../../../../core/society/society.ts";
import type { Dungeon } from "../../../../core/world/dungeon/dungeon.ts";
import { keepersId } from "../../../../core/world/dungeon/plan_floor.ts";
import { narrateScenes } from "../../../../core/play/scenes/events.ts";
import { fightOut } from "../../../support/bot.ts";
import { must, reloaded, settle, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { statesIn } from "../quests/tales.ts";
import { playing, raiseFlag } from "./drama.ts";

function gangOf({ state }: Game): Creature[] {
  return Object.values(state.quests.bands).flatMap(({ members }) => members.flatMap((id) => state.creatures[id] ?? []));
}

function denOf(game: Game): Dungeon {
  return present(game.ground.dungeonOf(present(game.state.quests.active[0]?.roles.den).id));
}

Deno.test("a scene holds the party up, and takes only a choice that is open", () => {
  const game = playing("choice");
  const { title, paragraphs, choices } = present(observe(game).scenes.open);
  assertEquals([title, ...paragraphs], ["The matter in Millhaven", "One.", "Two.", "Three."]);
  assertEquals(choices.map(({ id, refused }) => refused ?? id), ["ask", "You cannot.", "close"]);
  const before = stateHash(game);
  assertStringIncludes(present(whyNot(game, { type: "step", dx: 1, dy: 0 })), title);
  for (const choice of ["grey", "hidden", "nothing"]) assertFalse(apply(game, { type: "answer_scene", choice }).ok);
  assertEquals(stateHash(game), before);
  assertEquals(observe(reloaded(game)).scenes, observe(game).scenes);
});

Deno.test("a choice that leads back to its scene has its outcomes once", () => {
  const game = playing("choice");
  const { fangs } = game.state;
  for (let asked = 0; asked < 2; asked++) must(game, { type: "answer_scene", choice: "ask" });
  assertEquals([game.state.fangs, observe(game).scenes.open?.paragraphs[0]], [fangs + 5, "Again."]);
});

Deno.test("a scene that is put off stays so in a save, until the tracker reopens it", () => {
  const first = playing("choice");
  must(first, { type: "put_off_scene" });
  const game = reloaded(first);
  const { id, objectives } = present(observe(game).quests.active[0]);
  assertEquals([observe(game).scenes.open, objectives[0]?.opensScene], [undefined, true]);
  assertEquals(whyNot(game, { type: "sneak", on: true }), undefined);
  assert(must(game, { type: "open_scene", quest: id }).some(({ type }) => type === "scene_opened"));
});

Deno.test("the first ending is the only one, and its epilogue is frozen", () => {
  const game = playing("choice");
  must(game, { type: "answer_scene", choice: "close" });
  assertEquals([observe(game).scenes.ending, tallyOf(game, "endings")], ["tale_end", 1]);
  assert(knows(game, PARTY, "odo_framed"));
  assertEquals(heroOf(game).xp, xpForLevel(3));
  game.state.gone.push("voss");
  assertEquals(observeEnding(reloaded(game))?.pages.map(({ paragraphs }) => paragraphs), [["Retired."]]);
});

Deno.test("the main story comes first and keeps the tracker, and its leads close with a death", () => {
  const game = playing("aside", "search", "street");
  const { active: [first], tracked } = observe(game).quests;
  assertEquals([first?.def, first?.id], ["search", tracked]);
  const step = () => present(observe(game).quests.active[0]?.objectives[0]);
  assertEquals(step().leads.map(({ mark }) => mark?.kind), ["person", "spot"]);
  assertFalse(apply(game, { type: "track_quest", quest: present(tracked), lead: "nothing" }).ok);
  must(game, { type: "track_quest", quest: present(tracked), lead: step().leads[1]?.id });
  assertEquals(observe(reloaded(game)).quests.active[0]?.objectives[0]?.mark?.kind, "spot");
  game.state.gone.push("voss");
  assertEquals(step().leads.map(({ text }) => text), ["The inn"]);
  teleport(game, present(step().mark).at);
  settle(game);
  assert(statesIn(game).includes("search done"));
});

Deno.test("a band in town is fought under its leader's banner, and that is no crime", () => {
  const game = playing("street");
  assertEquals(gangOf(game), []);
  raiseFlag(game, "post");
  const leader = present(gangOf(game)[0]);
  for (const foe of gangOf(game)) foe.hp = 1;
  teleport(game, { x: leader.at.x + 2, y: leader.at.y + 2 });
  settle(game);
  assertEquals([leader.name, observeBanner(game, leader.id)], ["Scab", "Mine!"]);
  const { law } = game.state.society.standing;
  fightOut(game);
  assertEquals(statesIn(game), ["street done"]);
  assert(game.state.society.standing.law >= law);
  assertEquals(observe(game).law.bounties, []);
});

Deno.test("a band replaces a dungeon's last guards, and it is not cleared until they are beaten", () => {
  const first = playing("lair");
  raiseFlag(first, "post");
  const game = reloaded(first);
  const { id, floors } = denOf(game);
  const keepers = present(floors.at(-1)).spawns.filter(({ group }) => group === keepersId(id));
  assert(keepers.length > 0 && keepers.every(({ id }) => game.state.gone.includes(id)));
  const others = floors.flatMap(({ spawns }) => spawns).filter(({ id }) => !game.state.gone.includes(id));
  assertEquals(new Set(others.map(({ group }) => group)).size, 1);
  assertEquals(gangOf(game).map(({ at }) => at.level), [floors.length, floors.length]);
  assertEquals(observe(game).quests.active[0]?.objectives[0]?.mark?.id, id);
  keptDelving(game, id).opened.push(denOf(game).prize);
  assertFalse(isCleared(game, id));
  for (const foe of gangOf(game)) removeForGood(game, foe);
  assert(isCleared(game, id));
});

Deno.test("in a dungeon that is cleared already, a band stands by the prize", () => {
  const game = playing("lair");
  const { floors, prize } = denOf(game);
  const { spawns, caches } = present(floors.at(-1));
  game.state.gone.push(...spawns.map(({ id }) => id));
  raiseFlag(game, "post");
  const chest = present(caches.find(({ id }) => id === prize));
  assertEquals(gangOf(game).map(({ at }) => distance(at, chest) <= 2), [true, true]);
});

Deno.test("the log puts no colon after a title that is a question", () => {
  const logged = (title: string) => narrateScenes({ type: "scene_answered", title, prompt: "Voss.", result: [] })?.text;
  assertEquals([logged("Who?"), logged("The name")], ["Who? Voss.", "The name: Voss."]);
});
