import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import {
  apply,
  type Command,
  interactions,
  observeDestinations,
  observeJournal,
  stateHash,
} from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { planJourney } from "../../../../core/play/commands/travel.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { occasionOf } from "../../../../core/play/townsfolk/occasions.ts";
import { boardIn } from "../../../../core/play/quests/board.ts";
import { isRefusal } from "../../../../core/rules/refusal.ts";
import { countIn } from "../../../../core/rules/items/bag.ts";
import { regardOf } from "../../../../core/society/people/minds.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { isSo } from "../../../../core/society/predicate.ts";
import { DAY, HOUR } from "../../../../core/world/clock.ts";
import { enlist, playOut, stageBattle } from "../../../../tools/sim/battle.ts";
import { content } from "../../../support/content.ts";
import { must, reloaded, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { conversation, heard, raise, topic } from "../../../support/talking.ts";
import { CAPITAL, residents } from "../../../support/townsfolk.ts";
import { begun, callOn, doNextStep, partyOfFour, plunder, readBoard, standBy, viewOf } from "./contracting.ts";

const SEEDS = ["otter", "1", "2"];

Deno.test("every kind of contract can be reached in time, and is done by following its marks", () => {
  for (const seed of SEEDS) {
    for (const { id } of [...content.quests.values()].filter(({ contract }) => contract)) {
      const game = partyOfFour(seed, 2);
      const quest = begun(game, id);
      const { objectives: [first], due = Infinity } = present(viewOf(game, quest));
      if (first?.mark) {
        const journey = planJourney(game, first.mark.at);
        assert(!isRefusal(journey) && game.state.clock + 2 * journey.seconds < due, `${seed} ${id}`);
      }
      for (let steps = 0; steps < 6 && doNextStep(game, quest);) steps++;
      const [entry] = observeJournal(game).quests;
      assertEquals(entry?.state, "done", `${seed} ${id}`);
      assert(entry!.fangs > 0 && entry!.xp > 0);
      assert(!/[{}]| {2}| [.,]/.test([entry!.title, entry!.pitch, ...entry!.story].join("|")), entry!.pitch);
    }
  }
});

Deno.test("the first board has a job in town, and at every level a board has a dungeon to suit", () => {
  const lone = readBoard(startGame()).offers.find(({ def }) => def === "clear_cellar");
  assertEquals([lone?.level, lone?.way], [1, "In town"]);
  assertEquals(lone?.difficulty, "medium");
  const game = partyOfFour();
  for (const level of [1, 4, 8, 12, 16, 20]) {
    Object.assign(game.state.creatures, partyOfFour("otter", level).state.creatures);
    const den = present(readBoard(game).offers.find(({ def }) => def === "clear_den"));
    assert(Math.abs(present(den.level) - level) <= 1, `Level ${level} is sent to level ${den.level}.`);
  }
});

Deno.test("every town has a board, which Go to lists", () => {
  const game = startGame();
  assertEquals(game.world.settlements.filter((town) => !boardIn(game, town)), []);
  assert(observeDestinations(game)?.venues.some(({ id }) => id === "board"));
});

Deno.test("offers stand for three days and through a save, and what is taken is not put up again", () => {
  const game = partyOfFour();
  const { offers } = readBoard(game);
  assertEquals(readBoard(reloaded(game)).offers, offers);
  for (const { id } of offers) must(game, { type: "take_contract", offer: id });
  assertEquals(stateHash(reloaded(game)), stateHash(game));
  assertEquals(readBoard(game).offers, []);
  game.state.clock += 3 * DAY;
  const later = readBoard(game);
  assertEquals(apply(game, { type: "take_contract", offer: present(later.offers[0]).id }), {
    ok: false,
    reason: "You have 5 contracts in hand already.",
  });
});

Deno.test("a notice comes down when its den is cleared, and another goes up", () => {
  const game = partyOfFour();
  const first = present(readBoard(game).offers.find(({ def }) => def === "clear_den"));
  const offer = present(game.state.quests.postings[CAPITAL]?.offers.find(({ id }) => id === first.id));
  plunder(game, offer.roles.den!.id);
  const dens = readBoard(game).offers.filter(({ def }) => def === "clear_den");
  assert(dens.length === 1 && dens[0]!.id !== first.id);
});

Deno.test("junk, a hand-in too soon and a second hand-in are refused, and change nothing", () => {
  const game = partyOfFour();
  const quest = begun(game, "materials_wanted");
  function assertRefused(command: unknown): void {
    const before = stateHash(game);
    assertEquals([apply(game, command as Command).ok, stateHash(game)], [false, before]);
  }
  assertRefused({ type: "read_board" });
  readBoard(game);
  for (const junk of [undefined, null, 1, {}, [quest.id], "constructor"]) {
    for (const type of ["take_contract", "hand_in", "abandon_quest", "track_quest"]) {
      assertRefused({ type, offer: junk, quest: junk });
    }
  }
  assertRefused({ type: "hand_in", quest: quest.id });
  doNextStep(game, quest);
  readBoard(game);
  const { id: item, count = 0 } = quest.roles.goods!;
  const held = countIn(heroOf(game).bag, item);
  const dropped = reloaded(game);
  must(dropped, { type: "drop", item, count: held - count + 1 });
  assertEquals(apply(dropped, { type: "hand_in", quest: quest.id }).ok, false);
  const [fangs, { xp }] = [game.state.fangs, heroOf(game)];
  must(game, { type: "hand_in", quest: quest.id });
  assertRefused({ type: "hand_in", quest: quest.id });
  // 4 fangs and three times the price, and 7% of the 300 XP to level 2.
  const pay = Math.round(4 + 3 * count * present(content.items.get(item)).cost_fang);
  assertEquals([game.state.fangs - fangs, heroOf(game).xp - xp, countIn(heroOf(game).bag, item)], [
    pay,
    21,
    held - count,
  ]);
});

Deno.test("goods are asked for only in their season, never if sold, and pay by their own level", () => {
  const role = present(content.quests.get("materials_wanted")?.roles.goods);
  const stock = [...content.shops.values()].flatMap(({ stock }) => stock.flatMap(({ items }) => items));
  assertEquals(role.is === "goods" && role.among.filter(({ item }) => stock.includes(item)), []);
  // The last days of autumn, and the first of winter.
  for (const day of [88, 90]) {
    const game = partyOfFour("otter", 20);
    for (let draws = 0; draws < 8; draws++) {
      game.state.clock = day * DAY + draws * HOUR;
      const quest = begun(game, "materials_wanted");
      const { id } = quest.roles.goods!;
      assert(!["brambleberries", "comfrey_leaf", "poppy_head", "wild_honeycomb"].includes(id), id);
      assert(quest.fangs < 200 && quest.xp < 600, `${id} pays ${quest.fangs} and ${quest.xp} XP.`);
      if (draws < 7) must(game, { type: "abandon_quest", quest: quest.id });
      else for (let steps = 0; steps < 2; steps++) doNextStep(game, quest);
    }
    assertEquals(observeJournal(game).quests[0]?.state, "done");
  }
});

Deno.test("a contract is known to have been done after it has left the journal", () => {
  const game = partyOfFour();
  doNextStep(game, begun(game, "delivery"));
  game.state.quests.ended.length = 0;
  const isDone = (quest: string) => isSo({ test: "quest", quest, is: "done" }, occasionOf(game));
  assertEquals([isDone("delivery"), isDone("bounty")], [true, false]);
});

Deno.test("a lone new hero of any class beats each band of the first cellar four times in five", () => {
  const TRIALS = 20;
  const { floors: [floor] } = present(startGame().ground.dungeonOf(CAPITAL));
  for (const band of Map.groupBy(floor!.spawns, ({ group }) => group).values()) {
    const foes = band.map(({ id, template }, y) => enlist(content, template, id, "hostile", { x: 4, y }));
    for (const id of content.classes.keys()) {
      const hero = enlist(content, { name: id, species: "wolf", class: id, level: 1 }, id, "party", { x: 0, y: 0 });
      const outcomes = Array.from(
        { length: TRIALS },
        (_, trial) => playOut(stageBattle(content, [hero, ...foes], { seed: worldOf().seed, trial })),
      );
      assert(outcomes.filter((outcome) => outcome === "victory").length >= 0.8 * TRIALS, id);
    }
  }
});

Deno.test("the tracker stays on the contract in hand, until the party enters another's dungeon", () => {
  const game = partyOfFour();
  const [first, second] = [begun(game, "delivery"), begun(game, "clear_cellar")];
  assertEquals(game.state.quests.tracked, first.id);
  standBy(game, present(second.roles.cellar?.at));
  must(game, present(interactions(game)[0]).command);
  assertEquals(game.state.quests.tracked, second.id);
});

Deno.test("a town stops offering an errand that has been done for it often enough", () => {
  const game = partyOfFour();
  game.state.quests.done[`delivery ${CAPITAL}`] = 3;
  for (let round = 0; round < 4; round++, game.state.clock += 3 * DAY) {
    readBoard(game);
    assert(game.state.quests.postings[CAPITAL]!.offers.every(({ def }) => def !== "delivery"));
  }
});

Deno.test("a bounty is met whoever does the killing, even after its giver is dead", () => {
  const game = partyOfFour();
  const quest = begun(game, "bounty");
  const giver = quest.roles.giver!;
  game.state.gone.push(...present(quest.roles.quarry?.members), giver.id);
  settle(game);
  const heir = quest.roles.giver!.id;
  assertNotEquals(heir, giver.id);
  game.state.clock = 14 * HOUR;
  assert(observeDestinations(game)?.people.find(({ id }) => id === heir)?.search);
  callOn(game, heir);
  raise(game, "I have come about the bounty");
  game.state.gone.push(heir);
  settle(game);
  assertEquals(observeJournal(game).quests[0]?.state, "done");
});

Deno.test("a contract fails with a reason when it is late, given up, or its recipient is dead", () => {
  const game = partyOfFour();
  const reason = () => (settle(game), observeJournal(game).quests[0]!.story.at(-1)!);
  const { name, id } = begun(game, "delivery").roles.recipient!;
  game.state.gone.push(id);
  assertEquals(reason(), `${name} is dead.`);
  game.state.clock = present(viewOf(game, begun(game, "delivery"))?.due) + 1;
  assertMatch(reason(), /too late/);
  must(game, { type: "abandon_quest", quest: begun(game, "delivery").id });
  assertEquals(reason(), "You gave it up.");
  assertEquals(observeJournal(game).quests.map(({ state, fangs }) => `${state} ${fangs}`), Array(3).fill("failed 0"));
});

Deno.test("forgiving a debt pleases the debtor, and pays two fifths", () => {
  const game = partyOfFour();
  const quest = begun(game, "collect_debt");
  const debtor = present(game.census.person(quest.roles.debtor!.id));
  callOn(game, debtor.id);
  raise(game, "Keep your money");
  assertEquals([regardOf(game, debtor), topic(game, "Pay ")], [35, undefined]);
  doNextStep(game, quest);
  assertEquals(observeJournal(game).quests[0]?.fangs, Math.round(0.4 * quest.fangs));
});

Deno.test("a missing trader stays at the site, through a talk about something else, until sent home", () => {
  const game = partyOfFour("otter", 2);
  const quest = begun(game, "missing_trader");
  const { id, at } = quest.roles.trader!;
  const trader = present(game.census.person(id));
  assert(game.state.journal.leads.some(({ site }) => site === quest.roles.place!.id));
  callOn(game, id);
  must(game, { type: "end_talk" });
  game.state.clock += DAY;
  assertEquals(whereIs(game, trader).at, at);
  doNextStep(game, quest);
  must(game, { type: "end_talk" });
  advance(game, 60);
  assertNotEquals(whereIs(game, trader).at, at);
});

Deno.test("someone with no work says who has some, who gives it in talk", () => {
  const game = partyOfFour();
  readBoard(game);
  const { offers } = game.state.quests.postings[CAPITAL]!;
  const spoken = present(offers.find(({ isPosted }) => !isPosted));
  const giver = spoken.roles.giver!;
  assertEquals(apply(game, { type: "take_contract", offer: spoken.id }).ok, false);
  callOn(
    game,
    present(residents(game).find(({ id, tier }) => tier > 1 && offers.every(({ roles }) => roles.giver!.id !== id))).id,
  );
  assert(heard(raise(game, "Any work going?"))[0]?.includes(giver.name));
  callOn(game, giver.id);
  assertEquals(topic(game, "Take the contract"), undefined);
  raise(game, "Any work going?");
  must(game, {
    type: "say",
    topic: present(conversation(game).topics.find(({ prompt }) => prompt.startsWith("Take the contract"))).id,
  });
  assertEquals(game.state.quests.active.map(({ id }) => id), [spoken.id]);
});
