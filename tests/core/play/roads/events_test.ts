import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { around, type Point } from "../../../../core/math/grid.ts";
import { apply, type Game, observe, whyNot } from "../../../../core/mod.ts";
import { heroOf, stateHash } from "../../../../core/play/game.ts";
import { drawEvent } from "../../../../core/play/roads/meeting.ts";
import { scaledToLevel } from "../../../../core/play/roads/stakes.ts";
import { creaturesIn } from "../../../../core/play/surroundings/creatures.ts";
import { createHero } from "../../../../core/rules/character/creation.ts";
import { addTo } from "../../../../core/rules/items/bag.ts";
import { MINUTE } from "../../../../core/world/clock.ts";
import { content } from "../../../support/content.ts";
import { ofType, only } from "../../../support/events.ts";
import { beside, must, reloaded, startGame, startInField, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { meet } from "./scenes.ts";

const EVENTS = [...content.travel_events.values()];
const NO_BANDS = { ...content, warbands: new Map() };

/** Travels past any foes until it arrives or meets an event. */
function setOut(game: Game, to: Point): void {
  must(game, { type: "travel", to });
  while (game.state.journey) {
    const foes = creaturesIn(game, around(heroOf(game).at, 40)).filter(({ side }) => side === "hostile");
    game.state.gone.push(...foes.map(({ id }) => id));
    must(game, { type: "proceed" });
  }
}

/** Returns how many events it met. They are waved away, since only their number matters. */
function hop(game: Game, to: Point): number {
  const { roads } = game.state;
  const before = roads.met;
  for (setOut(game, to); roads.pending; setOut(game, to)) roads.pending = null;
  return roads.met - before;
}

Deno.test("an event halts a journey, holds up other errands, is saved, and lets the journey go on", () => {
  const game = startGame();
  const to = game.world.settlements[1]!;
  setOut(game, to);
  const { roads: { event }, unfinished, journey } = observe(game);
  const { title, choices } = present(event);
  assertEquals([journey, unfinished], [undefined, { x: to.x, y: to.y }]);
  for (const command of [{ type: "step", dx: 1, dy: 0 }, { type: "rest" }, { type: "travel", to }] as const) {
    assertEquals(whyNot(game, command), `First decide what to do: ${title}.`);
  }
  const loaded = reloaded(game);
  assertEquals(observe(loaded).roads.event, event);
  for (const one of [game, loaded]) must(one, { type: "answer_event", choice: choices.length - 1 });
  assertEquals(stateHash(loaded), stateHash(game));
  assertEquals(whyNot(game, { type: "answer_event", choice: 0 }), "Nothing is waiting for an answer.");
  must(game, { type: "travel", to });
});

Deno.test("a hop between towns meets an event or so, and pacing it again meets none", () => {
  const game = startGame({}, worldOf(), NO_BANDS);
  const { start, settlements } = game.world;
  const away = (town: Point) => Math.hypot(town.x - start.x, town.y - start.y);
  const neighbour = settlements.toSorted((a, b) => away(a) - away(b))[1]!;
  const first = hop(game, neighbour) + hop(game, start);
  assert(first >= 1 && first <= 2, `${first} events`);
  assertEquals(hop(game, neighbour) + hop(game, start), 0);
});

Deno.test("no event comes twice while another could, and one that comes once never does", () => {
  const game = startInField();
  const { seen } = game.state.roads;
  let next = present(drawEvent(game, 0));
  for (; !seen.includes(next.id); next = present(drawEvent(game, seen.length))) seen.push(next.id);
  assert(seen.length >= 6);
  assertEquals(next.id, seen.find((id) => !content.travel_events.get(id)!.once));
  assert(seen.every((id) => content.travel_events.get(id)!.where !== "road"));
});

Deno.test("a choice says what it costs and why it is closed, and a refused one changes nothing", () => {
  const game = startInField();
  game.state.fangs = 5;
  meet(game, "market_day_toll");
  const [pay, cite, threaten, round] = present(observe(game).roads.event).choices;
  assertEquals([pay!.costs, pay!.refused], [["6 fangs"], "You have only 5 fangs."]);
  assertMatch(cite!.refused!, /^It takes a Covenant-Keeper/);
  assertEquals([threaten!.odds?.dc, threaten!.costs, round!.costs], [13, [], ["1 h 30 min"]]);
  assertMatch(threaten!.risks.join(), /^an? \w+ fight$/);
  const before = stateHash(game);
  for (const choice of [0, 1, 4, -1, 0.5, "3", "length", null]) {
    assert(!apply(game, JSON.parse(JSON.stringify({ type: "answer_event", choice }))).ok);
  }
  assertEquals(stateHash(game), before);
  addTo(heroOf(game).bag, { item: "pocket_covenant" }, 1);
  must(game, { type: "answer_event", choice: 1 });
  assertEquals([game.state.fangs, only(game.events, "xp_earned").xp], [5 + 10, 300 * 4 / 100]);
});

Deno.test("at level 7, fangs are four times and harm three times those of level 1", () => {
  const game = startInField();
  const hero = heroOf(game);
  hero.build = createHero(content, hero.id, { name: "Grev", species: "wolf", class: "fangsworn" }, hero.at, 7).build;
  const hurt = { type: "hurt", label: "A cart", damage: "bludgeoning", whom: "one" } as const;
  assertEquals(
    scaledToLevel(game, [{ type: "fangs", amount: -6 }, { ...hurt, dice: { count: 1, sides: 6, bonus: 0 } }]),
    [{ type: "fangs", amount: -24 }, { ...hurt, dice: { count: 3, sides: 6, bonus: 0 } }],
  );
});

Deno.test("every ending of every choice can be reached, and takes nothing that was not stated", () => {
  assert(EVENTS.length >= 36);
  const game = startInField();
  const hero = heroOf(game);
  const { at } = hero;
  for (const event of EVENTS) {
    event.choices.forEach((def, choice) => {
      // A choice's needs are tested above. A DC of either extreme reaches both ends of its trial.
      for (const dc of def.trial ? [-99, 99] : [0]) {
        const choices = [{ ...def, needs: undefined, trial: def.trial && { ...def.trial, dc } }];
        const staged = {
          ...game,
          content: { ...content, travel_events: new Map([[event.id, { ...event, choices }]]) },
        };
        Object.assign(game.state, { fangs: 100, fight: null, creatures: { [hero.id]: hero }, sighted: [] });
        Object.assign(hero, { hp: 10, xp: 0, at, bag: [], conditions: [] });
        for (const paid of def.cost) if (paid.type === "take") addTo(hero.bag, { item: paid.item }, paid.count);
        meet(staged, event.id);
        const { costs, risks } = present(observe(staged).roads.event).choices[0]!;
        const [stated, clock] = [[...costs, ...dc > 0 ? risks : []].join(), game.state.clock];
        const events = must(staged, { type: "answer_event", choice: 0 });
        const what = `${event.id} ${choice} against ${dc}: ${stated}`;
        assertEquals(only(events, "event_answered").text, (dc > 0 ? def.trial!.failure : def.result).text);
        assertEquals(ofType(events, "fight_began").length > 0, /fight/.test(stated), what);
        assertEquals(game.state.clock - clock >= MINUTE, /\d (h|min)/.test(stated), what);
        assertEquals(ofType(events, "purse_changed").some(({ fangs }) => fangs < 0), /\d fang/.test(stated), what);
        if (!game.state.fight) assertEquals(hero.hp < 10, /damage/.test(stated), what);
      }
    });
  }
  assertEquals(game.state.trials, {});
});

Deno.test("every flag that an event waits for is set by another, and every flag set is waited for", () => {
  const flagsIn = (value: unknown) => new Set(JSON.stringify(value).match(/(?<="flag":")\w+/g));
  const awaited = flagsIn(EVENTS.map(({ when }) => when));
  assertEquals(awaited, flagsIn(EVENTS.map(({ choices }) => choices)));
  assert(awaited.size >= 3);
});

Deno.test("an event's fight is with the band that it names, and the journey is remembered through it", () => {
  const game = startInField();
  game.state.unfinished = beside(game, 100, 0);
  meet(game, "good_morning_boar");
  must(game, { type: "answer_event", choice: 2 });
  const { front, back } = content.warbands.get("hedgerow")!;
  const foes = Object.values(game.state.creatures).filter(({ side }) => side === "hostile");
  assert(foes.length > 0);
  assert(foes.every(({ build }) => build.kind === "template" && [...front, ...back].includes(build.template)));
  assertNotEquals(observe(reloaded(game)).unfinished, undefined);
});
