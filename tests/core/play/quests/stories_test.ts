import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { length } from "../../../../core/math/grid.ts";
import { apply, type Game, observeJournal, stateHash } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { accessOf } from "../../../../core/play/townsfolk/trust.ts";
import { occasionOf, townAt } from "../../../../core/play/townsfolk/occasions.ts";
import { callFor } from "../../../../core/play/quests/mod.ts";
import { whyCannotPay } from "../../../../core/play/roads/stakes.ts";
import { takeFromBags } from "../../../../core/play/story/fortunes.ts";
import { addTo } from "../../../../core/rules/items/bag.ts";
import { bearing } from "../../../../core/society/knowledge/words.ts";
import { isSo } from "../../../../core/society/predicate.ts";
import { shiftStanding } from "../../../../core/society/standing.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { loadGame, saveGame } from "../../../../game/mod.ts";
import { must, reloaded, settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { heard, raise, topic } from "../../../support/talking.ts";
import { CAPITAL, residents } from "../../../support/townsfolk.ts";
import { begun, callOn, plunder, readBoard } from "./contracting.ts";
import { contentOf, END, flagged, gameUnder, quest, statesIn, waiting } from "./tales.ts";

const LEGS = [["a", "town", [2, 3]], ["b", "a", [5, 6]], ["c", "b", [9, 10]]] as const;
const WITHIN = 450;

function same(role: string): object {
  return { is: "same", quest: "trail", role };
}

function seeing(choice: object, stage: object = {}): object[] {
  const choices = [{ id: "word", prompt: "A word.", replies: ["Well?"], to: "end", ...choice }];
  const meeting = { text: "See {giver}", with: "giver", or_board: true, choices };
  return [{ id: "see", text: "See {giver}.", meeting, ...stage }, END];
}

const LEAVING = { outcomes: [{ type: "leave", who: "@giver" }] };
const QUESTS = [
  quest("trail", {
    roles: Object.fromEntries(LEGS.flatMap(([town, of, levels]) => [
      [town, { is: "town", of }],
      [`${town}_den`, { is: "dungeon", of: town, levels, within: WITHIN }],
      [`${town}_clerk`, { is: "person", of: town, stand_in: true }],
    ])),
  }),
  quest("leg", {
    roles: { there: same("b"), den: same("b_den"), giver: same("b_clerk"), other: { is: "person", of: "there" } },
    stages: seeing({}, { objectives: [{ text: "Clear {den}", when: { test: "cleared", role: "den" }, mark: "den" }] }),
  }),
  quest("three", { roles: { a: { is: "town" }, b: { is: "town" }, c: { is: "town" } } }),
  quest("below", { roles: { cellar: { is: "cellar" } }, stages: [waiting("wait"), END] }),
  quest("nowhere", { when: flagged("lost"), roles: { den: { is: "dungeon", within: 1 } } }),
  quest("passing", { when: flagged("now") }),
  quest("toll", {
    roles: { giver: { is: "person" }, fee: { is: "goods", among: [{ item: "flint", count: 3, name: "flints" }] } },
    stages: seeing({ takes: "fee" }),
  }),
  quest("relieved", { roles: { giver: { is: "person", stand_in: true } }, stages: seeing({}, LEAVING) }),
  quest("jilted", { roles: { giver: { is: "person" } }, stages: seeing({}, LEAVING) }),
  quest("call", { roles: { giver: { is: "person" } }, stages: seeing({}) }),
  quest("draft", { stages: [waiting("one", "two"), waiting("two"), END] }),
  quest("past", { stages: [{ id: "intro", text: "Once.", next: "end" }, END] }),
];
const content = contentOf(QUESTS, [
  {
    id: "trail_hint",
    situation: "topic",
    prompt: "What of {trail.b}?",
    lines: ["{trail.b_clerk} lives there, {trail.b_way} of here."],
    outcomes: [{ type: "introduce", who: "@trail.b_clerk" }],
  },
]);

function flag(game: Game, name: string): void {
  game.state.society.flags.push(name);
  settle(game);
}

function ended(game: Game, id: string): Game["state"]["quests"]["ended"][number] {
  callFor(game, id, CAPITAL);
  return present(game.state.quests.ended.find(({ def }) => def === id));
}

Deno.test("a trail has three different towns, each with a person and a near dungeon of its levels", () => {
  for (const seed of ["otter", "1"]) {
    const game = gameUnder(content, seed);
    const { roles } = ended(game, "trail");
    for (const cast of [roles, ended(game, "three").roles]) {
      assertEquals(new Set(["town", "a", "b", "c"].map((role) => cast[role]?.id)).size, 4);
    }
    for (const [town, , [least, most]] of LEGS) {
      const { suitedLevel, mouth } = present(game.ground.dungeonOf(roles[`${town}_den`]!.id));
      assert(suitedLevel >= least && suitedLevel <= most && length(mouth, roles[town]!.at!) <= WITHIN);
      assertEquals(game.census.person(roles[`${town}_clerk`]!.id)?.town, roles[town]!.id);
    }
  }
});

Deno.test("a quest that shares roles waits through a save for them, and dialogue names them and any stand-in", () => {
  let game = gameUnder(content);
  const local = present(residents(game).find(({ tier }) => tier > 1)).id;
  callFor(game, "leg", CAPITAL);
  callOn(game, local);
  assertEquals([statesIn(game), topic(game, "What of")], [[], undefined]);
  must(game, { type: "end_talk" });
  game = reloaded(game);
  const { roles } = ended(game, "trail");
  game.state.clock += HOUR;
  settle(game);
  const leg = present(game.state.quests.active[0]);
  assertEquals([leg.roles.there, leg.roles.den, leg.roles.giver], [roles.b, roles.b_den, roles.b_clerk]);
  assertEquals([game.census.person(leg.roles.other!.id)?.town, game.state.quests.owed], [roles.b!.id, {}]);

  game.state.gone.push(roles.b_clerk!.id);
  callOn(game, local);
  const heir = leg.roles.giver!;
  assertNotEquals(heir.id, roles.b_clerk!.id);
  const way = bearing(roles.town!.at!, roles.b!.at!);
  assertEquals(heard(raise(game, `What of ${roles.b!.name}?`)), [`${heir.name} lives there, ${way} of here.`]);
  const asked = () =>
    [{ test: "talking", role: "trail.b_clerk" } as const, { test: "visiting", role: "trail.b" } as const]
      .map((question) => isSo(question, occasionOf(game)));
  assertEquals(asked(), [false, false]);
  must(game, { type: "end_talk" });
  callOn(game, heir.id);
  assertEquals(asked(), [true, true]);
  // It is still the nearest town, but the party is out in its fields.
  const hero = heroOf(game);
  while (game.ground.settlementAt(hero.at.x, hero.at.y)) hero.at = { ...hero.at, x: hero.at.x + 1 };
  assertEquals([townAt(game), asked()[1]], [roles.b!.id, false]);
});

Deno.test("a story makes do with a dungeon that a contract has claimed, or that is cleared", () => {
  const [claimed, cleared] = [gameUnder(content), gameUnder(content)];
  begun(claimed, "clear_cellar");
  plunder(cleared, CAPITAL);
  for (const game of [claimed, cleared]) assertEquals(begun(game, "below").roles.cellar?.id, CAPITAL);
});

Deno.test("a story goes on with someone who has turned against the party", () => {
  const game = gameUnder(content);
  shiftStanding(game, "infamy", { town: CAPITAL, reputation: -100 });
  const giver = present(game.census.person(begun(game, "call").roles.giver!.id));
  assertEquals(accessOf(game, giver), "hostile");
  callOn(game, giver.id);
  raise(game, "A word.");
  assertEquals(statesIn(game), ["call done"]);
});

Deno.test("a quest that nothing fits holds up no other", () => {
  const game = gameUnder(content);
  flag(game, "lost");
  flag(game, "now");
  assertEquals([statesIn(game), Object.keys(game.state.quests.owed)], [["passing done"], ["nowhere"]]);
});

Deno.test("goods must be held to be handed over, and what is named or tempered is neither counted nor taken", () => {
  const game = gameUnder(content);
  const { id } = begun(game, "toll");
  const { bag } = heroOf(game);
  const dear = [{ item: "flint", name: "Mother's flint", count: 3 }, { item: "cudgel", temper: 1, count: 1 }];
  bag.splice(0, bag.length, ...structuredClone(dear));
  readBoard(game);
  assertEquals(apply(game, { type: "hand_in", quest: id }).ok, false);
  assertEquals(whyCannotPay(game, [{ type: "take", item: "flint", count: 1 }]), "You have no flint.");
  addTo(bag, { item: "flint" }, 3);
  addTo(bag, { item: "warrant_of_inquiry" }, 1);
  must(game, { type: "hand_in", quest: id });
  for (const item of ["cudgel", "warrant_of_inquiry"]) takeFromBags(game, item, 1);
  assertEquals(bag, dear);
});

Deno.test("someone who goes away is stood in for, or else the quest fails", () => {
  const game = gameUnder(content);
  const { roles } = begun(game, "relieved");
  assertEquals([game.state.society.away.includes(roles.giver!.id), statesIn(game)], [false, ["relieved active"]]);
  begun(game, "jilted");
  assertMatch(present(observeJournal(game).quests.find(({ state }) => state === "failed")).story.at(-1)!, /gone away/);
});

Deno.test("a save outlives a pack that renames stages and adds roles", () => {
  const old = gameUnder(content);
  for (const id of ["past", "draft", "call", "toll"]) begun(old, id);
  flag(old, "one");
  readBoard(old);
  const { giver } = present(old.state.quests.active.find(({ def }) => def === "call")).roles;
  const rewritten = contentOf([
    quest("past", { roles: { clerk: { is: "person" } }, stages: [{ id: "opening", text: "Once.", next: "end" }, END] }),
    quest("sequel", { roles: { clerk: { is: "same", quest: "past", role: "clerk" } } }),
    quest("draft", { stages: [waiting("one", "second"), waiting("second"), END] }),
    quest("call", { roles: { giver: { is: "person" }, there: { is: "town" } }, stages: seeing({}) }),
    quest("toll", { roles: { den: { is: "dungeon", within: 1 } } }),
  ]);
  const den = present(rewritten.quests.get("clear_den"));
  const quests = new Map(rewritten.quests).set(den.id, {
    ...den,
    roles: { ...den.roles, new: { is: "foes", of: "town" } },
  });
  const game = loadGame(saveGame(old), { ...rewritten, quests });
  assertEquals(stateHash(reloaded(game)), stateHash(game));
  assert(game.state.quests.postings[CAPITAL]!.offers.every(({ def }) => def !== den.id));
  assertStringIncludes(JSON.stringify(settle(game)), "draft has changed since the game was saved");
  assertEquals(statesIn(game), ["call active", "draft active", "past done", "toll failed"]);
  const [draft, call] = game.state.quests.active;
  assertEquals([draft?.path, call?.roles.giver], [["one", "second"], giver]);
  assert(call?.roles.there && ended(game, "sequel").roles.clerk);
});
