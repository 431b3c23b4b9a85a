import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { recruit } from "../../../core/play/companions/joining.ts";
import { heroOf } from "../../../core/play/game.ts";
import { beginQuest } from "../../../core/play/quests/progress.ts";
import type { Character } from "../../../core/rules/character/character.ts";
import { suggestLevel, withLevel } from "../../../core/rules/character/levelling.ts";
import { addTo } from "../../../core/rules/items/bag.ts";
import { equipmentOf, setEquipment } from "../../../core/rules/items/holdings.ts";
import { factOf } from "../../../core/society/knowledge/fact.ts";
import { introduce } from "../../../core/society/people/acquaintance.ts";
import { callsForCopy } from "../../../game/saves/aside/changes.ts";
import { decodeSave, readHeader } from "../../../game/saves/decode.ts";
import { apply, type Content, type Game, loadGame, observe, observeJournal, saveGame } from "../../../mod.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { randomCommand } from "../../../tools/autoplay/monkey.ts";
import { cast, group, sees, stage } from "../../core/play/talk/stage.ts";
import { nextCommand } from "../../support/bot.ts";
import { seededRoller } from "../../support/commands.ts";
import { content } from "../../support/content.ts";
import { beside, must, reloaded, settle, summon } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { raise, talkTo, topic } from "../../support/talking.ts";
import { assertRefused } from "./files.ts";
import { modded, mothGame, MOTHS } from "./moths.ts";
import { itemsIn, pruner, without } from "./pruning.ts";

function under(game: Game, packs: Content): Game {
  return loadGame(saveGame(game), packs, { withoutMissingPacks: true });
}

function buildOf(game: Game): Character {
  const { build } = heroOf(game);
  return present(build.kind === "character" ? build : undefined);
}

function levelUp(game: Game, picks = {}): void {
  const build = buildOf(game);
  heroOf(game).build = withLevel(game.content, build, { ...suggestLevel(game.content, build), ...picks }, 5);
}

Deno.test("a missing pack's things are set aside on request, outlast saving, and return to where they were", () => {
  const game = mothGame();
  levelUp(game, { talent: "dusty", powers: ["flutter"] });
  game.state.roads.mount = "great_moth";
  game.state.papers.held.moth_notes = { isRead: true, isSolved: false, wrong: [] };
  settle(game);
  assertRefused(saveGame(game), /needs the pack "Moths"/);
  const { game: copy, changes } = decodeSave(saveGame(game), content, { withoutMissingPacks: true });
  assertEquals([changes.missing, itemsIn(copy).get("moth_blade"), copy.state.piles], [[MOTHS], undefined, []]);
  assertEquals(
    copy.state.log.at(-1)?.text,
    "Set aside until a pack has them: dusty (talent); flutter (power); moth blade (item); great moth (mount); " +
      "moth notes (paper).",
  );
  const later = saveGame(reloaded(copy));
  assertEquals(readHeader(later).packs, modded.packs);
  assertFalse(callsForCopy(decodeSave(later, content).changes));
  const back = reloaded(loadGame(later, modded));
  assertStringIncludes(back.state.log.at(-1)!.text, "Back again: dusty (talent)");
  assertEquals({ ...back.state, log: [], logged: 0 }, { ...game.state, log: [], logged: 0 });
});

Deno.test("what returns to a place that has been taken goes in the bag, or waits", () => {
  const game = mothGame();
  game.state.roads.mount = "great_moth";
  const copy = under(game, content);
  setEquipment(content, heroOf(copy), { ...equipmentOf(heroOf(copy)), main_hand: { item: "rend_sword" } });
  const [other] = content.mounts.keys();
  copy.state.roads.mount = other!;
  const back = under(copy, modded);
  assertEquals([buildOf(back).equipment.main_hand?.item, back.state.roads.mount], ["rend_sword", other]);
  assertEquals([itemsIn(back).get("moth_blade"), heroOf(back).bag.some(({ name }) => name === "Singe")], [6, true]);
  back.state.roads.mount = null;
  assertEquals(reloaded(back).state.roads.mount, "great_moth");
});

Deno.test("gear that an update has made unfit for its slot goes in the bag, and the log says so", () => {
  const game = mothGame();
  const items = [...content.items.values()];
  const shield = present(items.find(({ kind }) => kind === "shield"));
  const [hero, held] = [heroOf(game), equipmentOf(heroOf(game))];
  setEquipment(modded, hero, { ...held, off_hand: { item: shield.id } });
  const updates = [
    [items.find(({ kind }) => kind === "consumable"), ["body", "off_hand"], "Singe"],
    [
      items.find((one) => one.kind === "weapon" && one.properties.includes("two_handed")),
      ["body", "main_hand"],
      shield.name,
    ],
  ] as const;
  for (const [def, slots, name] of updates) {
    const blade = { ...present(def), id: "moth_blade" };
    const updated = under(game, { ...modded, items: new Map(modded.items).set(blade.id, blade) });
    assertEquals([Object.keys(buildOf(updated).equipment).sort(), itemsIn(updated)], [[...slots], itemsIn(game)]);
    assertEquals(updated.state.log.at(-1)?.text, `${name} has gone in ${hero.name}'s bag, since a pack has changed.`);
    assertEquals(reloaded(updated).state, updated.state);
  }
});

Deno.test("nobody is left with more HP than an update allows", () => {
  const game = mothGame();
  const moth = summon(game, "tallow_moth", beside(game, 5, 0));
  settle(game);
  const frail = { ...present(modded.npc_templates.get("tallow_moth")), hp: 1 };
  const updated = under(game, { ...modded, npc_templates: new Map(modded.npc_templates).set(frail.id, frail) });
  assertEquals([moth.hp > 1, updated.state.creatures[moth.id]?.hp, faultsIn(updated)], [true, 1, []]);
});

Deno.test("a hero plays on with a stand-in class and species, and the levels gained so are due again", () => {
  const game = mothGame();
  heroOf(game).build = { ...buildOf(game), species: "moth_folk", class: "lamplighter" };
  levelUp(game);
  const { game: copy, changes } = decodeSave(saveGame(game), content, { withoutMissingPacks: true });
  assertEquals([changes.standIns.length, buildOf(copy).levels.length, faultsIn(copy)], [1, 2, []]);
  levelUp(copy);
  const again = under(copy, without(content, [{ kind: "classes", id: buildOf(copy).class }]));
  const back = under(again, modded);
  assertEquals([buildOf(back), heroOf(back).levelsDue, back.state.aside], [buildOf(game), 1, undefined]);
});

Deno.test("picks that go missing at different times each come back", () => {
  const game = mothGame();
  levelUp(game, { talent: "dusty" });
  const [talent, power] = [{ kind: "talents", id: "dusty" }, { kind: "powers", id: "flutter" }];
  const copy = under(game, without(modded, [talent]));
  levelUp(copy, { powers: ["flutter"] });
  const half = under(under(copy, without(modded, [talent, power])), without(modded, [talent]));
  const picks = (game: Game) => [buildOf(game).levels[1]?.talent, buildOf(game).levels[2]?.powers];
  assertEquals([half, under(half, modded)].map(picks), [[undefined, ["flutter"]], ["dusty", ["flutter"]]]);
});

Deno.test("a fight goes on without the foe whose turn it was, and a companion comes back to the inns", () => {
  const game = mothGame();
  recruit(game, "wick");
  const moth = summon(game, "tallow_moth", beside(game, 5, 0));
  const wolf = summon(game, "wolf", beside(game, 5, 2));
  settle(game);
  const fight = present(game.state.fight);
  fight.current = fight.order.findIndex(({ id }) => id === moth.id);
  const copy = under(game, content);
  assertEquals(copy.state.fight?.order.map(({ id }) => id).sort(), ["hero", wolf.id]);
  assert(copy.state.fight!.turn.movement > 0);
  must(copy, nextCommand(copy));
  const back = under(copy, modded);
  assertEquals(back.state.companions.waiting.map(({ member }) => member.id), ["companion:wick"]);
  assertEquals([back.state.creatures[moth.id]?.hp, itemsIn(back), faultsIn(back)], [moth.hp, itemsIn(game), []]);
  assertEquals(under(copy, without(content, [{ kind: "npc_templates", id: "wolf" }])).state.fight, null);
});

const RUMOUR = { id: "rumour", situation: "topic", prompt: "Moths?", once: true } as const;
const [FIRST, SECOND] = [{ prompt: "Whose?", answer: "His." }, { prompt: "Where?", answer: "North." }];

Deno.test("what was said once stays said when lines are inserted, and a talk whose topic has gone ends", () => {
  const fit = { trades: [], clades: [] };
  const words = { look: "Cups.", want: "a cup", says_want: "A cup.", says_town: "Fine." };
  const life = { id: "cup", voice: "gruff", ...fit, ...words, asks: [FIRST, SECOND], replies: [] };
  const game = stage({
    lines: [{ ...RUMOUR, lines: ["None."] }, { ...RUMOUR, id: "rain", prompt: "Rain?", lines: ["Soon."] }],
    voices: [{ id: "gruff", temper: "bold", never: [], ...fit, lines: {}, work: {}, moods: {} }],
    lives: [life],
  });
  const ada = cast(game, "Ada Reed", { personality: ["bold"] });
  talkTo(game, ada);
  for (const words of ["Whose?", "Moths?"]) raise(game, words);
  const updated = under(game, {
    ...game.content,
    dialogue: new Map([
      ["new", group({ ...RUMOUR, id: "new", prompt: "Well?", lines: ["Well."] })],
      ["rumour", group({ ...RUMOUR, lines: ["Inserted.", "None."] })],
    ]),
    lives: new Map([["cup", { ...life, asks: [{ prompt: "Why?", answer: "Habit." }, FIRST, SECOND] }]]),
  });
  assertEquals([observe(updated).talk.conversation, updated.state.aside], [undefined, undefined]);
  assertEquals(updated.state.log.at(-1)?.text, "Ended, since no pack has them: rain (topic).");
  talkTo(updated, ada);
  raise(updated, "Why?");
  const offered = ["Well?", "Moths?", "Rain?", "Whose?", "Where?"].filter((words) => topic(updated, words));
  assertEquals(offered, ["Well?", "Where?"]);
});

Deno.test("an entry gone from the base pack takes along what is known of it, and all comes back once", () => {
  const game = mothGame();
  const person = present([...content.people.keys()].map((id) => game.census.person(id)).find(Boolean));
  const rumour = present([...content.facts.values()].find(({ role, who }) => !role && !who));
  const theft = present([...content.facts.values()].find(({ role }) => role === "theft"));
  const facts = [factOf(rumour), factOf(theft, { who: person.id, time: 0, town: person.town })];
  introduce(game, person);
  for (const fact of facts) sees(game, "hero", fact);
  assert([...content.quests.values()].some(({ id, main }) => main && beginQuest(game, id, person)));
  settle(game);
  const quest = present(game.state.quests.active[0]);
  const def = present(modded.quests.get(quest.def));
  const stages = def.stages.filter(({ id }) => id !== quest.path.at(-1));
  const { changes } = decodeSave(saveGame(game), {
    ...modded,
    quests: new Map(modded.quests).set(def.id, { ...def, stages }),
  });
  assertEquals([changes.rewritten.length, callsForCopy(changes)], [1, true]);
  const gone = [{ kind: "people", id: person.id }, { kind: "facts", id: rumour.id }, { kind: "quests", id: quest.def }];
  const copy = reloaded(loadGame(saveGame(game), without(modded, gone)));
  assertEquals([copy.census.person(person.id), copy.state.quests.active], [undefined, []]);
  assertEquals(facts.filter(({ id }) => copy.state.society.news[id] || copy.state.journal.facts.includes(id)), []);
  const back = reloaded(under(copy, modded));
  assertEquals([observeJournal(back), back.state.society], [observeJournal(game), game.state.society]);
});

Deno.test("items are conserved whatever is taken from under a game, however it is played until that is restored", () => {
  const prune = pruner(modded);
  function play(game: Game, seed: number): void {
    const roll = seededRoller(seed);
    for (let i = 0; i < 12; i++) {
      apply(game, game.state.fight && roll(2) === 1 ? nextCommand(game) : randomCommand(game, roll));
    }
    assertEquals(faultsIn(game), [], `seed ${seed}`);
  }
  for (let seed = 0; seed < 8; seed++) {
    const [game, roll] = [mothGame(), seededRoller(-seed)];
    recruit(game, "wick");
    for (const [i, template] of ["tallow_moth", "wolf"].slice(0, seed % 3).entries()) {
      addTo(summon(game, template, beside(game, 9, 2 * i)).bag, { item: "moth_blade" }, 1);
    }
    settle(game);
    play(game, seed);
    const entries = [
      ...[...itemsIn(game).keys()].map((id) => ({ kind: "items", id })),
      { kind: "companions", id: "wick" },
      { kind: "npc_templates", id: "tallow_moth" },
    ];
    const pruned = entries.filter(() => roll(2) === 1).flatMap((one) => prune([one], 40) ?? []);
    const gone = [{ kind: "items", id: "moth_blade" }, ...pruned];
    const copy = under(game, seed % 2 ? content : without(modded, gone));
    const [had, left] = [itemsIn(game), itemsIn(copy)];
    assert(copy.state.aside?.orphans.length, `Seed ${seed} sets nothing aside.`);
    play(copy, seed);
    const back = reloaded(under(reloaded(copy), modded));
    const [played, restored] = [itemsIn(copy), itemsIn(back)];
    for (const item of new Set([...had.keys(), ...played.keys(), ...restored.keys()])) {
      const [a = 0, b = 0, c = 0, d = 0] = [had, left, played, restored].map((counts) => counts.get(item));
      assertEquals(d, c + a - b, `seed ${seed}: ${item}`);
    }
    assertEquals([back.state.aside, faultsIn(back)], [undefined, []], `seed ${seed}`);
  }
});
