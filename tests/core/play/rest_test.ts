import { assert, assertEquals } from "@std/assert";
import { type Game, isRefusal, observe, observeMember, planJourney, previewRest, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { march } from "../../../core/play/party/march.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { ofType, only, typesOf } from "../../support/events.ts";
import { beside, journey, must, reloaded, summon } from "../../support/games.ts";
import { atInn, enlist, inField, inTown, withKnack, withTrait } from "../../support/skirmish.ts";

const DOOMED = withKnack({ type: "bonus", to: "save", amount: -50 });

/** A fifth-level hero with 39 HP at most, and a d10 + 1 for each hit die. */
function wounded(game: Game, hp: number): Game {
  heroOf(game).xp = 6500;
  must(game, { type: "auto_level", on: true });
  must(game, { type: "rest", kind: "short" });
  Object.assign(heroOf(game), { hp, mp: 0 });
  return game;
}

function conditionsOf(game: Game): string[] {
  return heroOf(game).conditions.map(({ id }) => id);
}

function marchFor(game: Game, hours: number) {
  game.events = [];
  march(game, hours * HOUR);
  return game.events;
}

Deno.test("a camp takes eight hours, and restores all HP and MP", () => {
  const game = inField();
  Object.assign(heroOf(game), { hp: 1, mp: 0, xp: 299 });
  assertEquals(typesOf(must(game, { type: "rest" })), ["rested"]);
  assertEquals([observe(game).clock, heroOf(game).hp, heroOf(game).mp], [16 * HOUR, 11, 4]);
});

Deno.test("a short rest takes an hour, and heals by hit dice and Constitution, but restores no MP", () => {
  const game = wounded(inField(withTrait({ grants: { hit_die_bonus: 2 } })), 1);
  const { clock } = game.state;
  const rolls = ofType(must(game, { type: "rest", kind: "short", dice: { hero: 2 } }), "healed").map(({ rolled }) =>
    rolled
  );
  assertEquals(rolls.map(({ dice: [die], bonus }) => [die?.sides, die?.faces.length, bonus.total]), [[10, 1, 3], [
    10,
    1,
    3,
  ]]);
  const { hp, mp, hitDiceLeft } = observeMember(reloaded(game), "hero")!;
  assertEquals([hp, mp, hitDiceLeft, game.state.clock - clock], [1 + rolls[0]!.total + rolls[1]!.total, 0, 3, HOUR]);
  assertEquals(whyNot(game, { type: "rest", kind: "short", dice: { hero: 4 } }), "Grev has 3 hit dice to spend.");
});

Deno.test("no hit die is spent on a closed wound, and none is suggested for a scratch", () => {
  const game = wounded(inTown(), 38);
  assertEquals(previewRest(game).members[0]?.suggested, 0);
  must(game, { type: "rest", kind: "short", dice: { hero: 5 } });
  assertEquals(observeMember(game, "hero")?.hitDiceLeft, 4);
  heroOf(game).hp = 39 - 13;
  assertEquals(previewRest(game).members[0]?.suggested, 2);
});

Deno.test("a camp gives back half the hit dice, and a bed, at 2 fangs a head, all of them", () => {
  const diceAfter = (kind: "camp" | "inn") => {
    const game = wounded(kind === "inn" ? atInn() : inField(), 1);
    enlist(game);
    heroOf(game).hitDiceSpent = 5;
    must(game, { type: "rest", kind });
    return [observeMember(game, "hero")?.hitDiceLeft, game.state.fangs];
  };
  assertEquals([diceAfter("camp"), diceAfter("inn")], [[3, 100], [5, 96]]);
});

Deno.test("a bed needs an inn and the price, and no rest is taken with a foe in sight", () => {
  const [inn, field] = [atInn(), inField()];
  inn.state.fangs = 1;
  assertEquals(whyNot(inn, { type: "rest", kind: "inn" }), "The night costs 2 fangs, and you have 1.");
  assertEquals(whyNot(field, { type: "rest", kind: "inn" }), "Beds are to be had at an inn.");
  summon(field, "thug", beside(field, 20, 0));
  for (const kind of ["short", "camp"] as const) {
    assertEquals(whyNot(field, { type: "rest", kind }), "You cannot rest with foes in sight.");
  }
});

Deno.test("nobody camps in a town, and a rest is of one of the three kinds", () => {
  assertEquals(whyNot(inTown(), { type: "rest" }), "There is no camping in Millhaven. Find an inn, or leave town.");
  assertEquals(
    whyNot(inField(), JSON.parse('{"type":"rest","kind":["short"]}')),
    "A rest is one of: short, camp, inn.",
  );
});

Deno.test("each hour past twelve of marching calls for a harder CON save", () => {
  const game = inField(withKnack({ type: "bonus", to: "save", amount: 50 }));
  assertEquals([typesOf(marchFor(game, 12)), typesOf(marchFor(game, 0.5))], [[], ["footsore"]]);
  assertEquals([ofType(marchFor(game, 3), "tested").map(({ dc }) => dc), conditionsOf(game)], [[11, 12, 13], []]);
});

Deno.test("each failed save brings the next stage of exhaustion; a camp lifts one, and a short rest none", () => {
  const game = inField(DOOMED);
  marchFor(game, 13.5);
  assertEquals([conditionsOf(game), observe(game).pace], [["exhausted"], 20 / 30]);
  marchFor(game, 5);
  must(game, { type: "rest", kind: "short" });
  assertEquals(conditionsOf(reloaded(game)), ["exhausted", "spent"]);
  must(game, { type: "rest" });
  assertEquals([conditionsOf(game), observe(game).marchLeft], [["exhausted"], 12 * HOUR]);
});

Deno.test("a long journey camps each night, as its plan said, and a forced march does not but wears the party out", () => {
  const travel = (forced: boolean) => {
    // A plan takes the weather to last.
    const anyWeather = inField(DOOMED);
    const weathers = new Map([...anyWeather.content.weathers].map(([id, def]) => [id, { ...def, pace: 100 }]));
    const game = { ...anyWeather, content: { ...anyWeather.content, weathers } };
    must(game, { type: "force_march", on: forced });
    const { town, plan } = game.world.settlements.flatMap((town) => {
      const plan = planJourney(game, town);
      return !isRefusal(plan) && plan.seconds > 30 * HOUR ? [{ town, plan }] : [];
    })[0]!;
    const { clock } = game.state;
    const events = journey(game, town);
    return { game, plan, events, seconds: game.state.clock - clock };
  };
  const [easy, hard] = [travel(false), travel(true)];
  assert(easy.plan.nights > 0);
  assertEquals([ofType(easy.events, "rested").length, easy.seconds, conditionsOf(easy.game)], [
    easy.plan.nights,
    easy.plan.seconds,
    [],
  ]);
  assertEquals([ofType(hard.events, "rested"), conditionsOf(hard.game)], [[], ["exhausted", "spent"]]);
  only(hard.events, "footsore");
});
