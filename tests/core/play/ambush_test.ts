import { assert, assertEquals } from "@std/assert";
import { around, distance } from "../../../core/math/grid.ts";
import { entry } from "../../../core/math/table.ts";
import { type Game, observe, stateHash } from "../../../core/mod.ts";
import { fillRanks, musterWarband, riskAmbush } from "../../../core/play/fights/ambush.ts";
import { DIFFICULTIES } from "../../../core/rules/challenge.ts";
import { budgetFor, ratingFor, rollDifficulty } from "../../../core/play/fights/difficulty.ts";
import { creaturesIn } from "../../../core/play/surroundings/creatures.ts";
import { DAY } from "../../../core/world/clock.ts";
import { WORLD_TILE } from "../../../core/world/scale.ts";
import { seededRoller } from "../../support/commands.ts";
import { content } from "../../support/content.ts";
import { ofType, only } from "../../support/events.ts";
import { beside, must, reloaded, settle } from "../../support/games.ts";
import { kitWith } from "../../support/kit.ts";
import { BOW, type Extras, type Fields } from "../../support/rules.ts";
import { enlist, inField } from "../../support/skirmish.ts";

function gang(nature: Fields = {}): Extras {
  return {
    npc_templates: { bruiser: { xp_award: 25, ...nature }, slinger: { xp_award: 25, attacks: [BOW], ...nature } },
    warbands: { gang: { front: ["bruiser"], back: ["slinger"] } },
  };
}

/** A party of four in wild country, where the gang is the only band. */
function travellers(nature: Fields): Game {
  const game = inField(gang(nature));
  for (let i = 0; i < 3; i++) enlist(game);
  const warbands = new Map([["gang", entry(game.content.warbands, "gang")]]);
  const world = { ...game.world, encounters: game.world.encounters.map(() => 255) };
  return { ...game, world, content: { ...game.content, warbands } };
}

function arriveFromWest(game: Game): void {
  riskAmbush(game, beside(game, -WORLD_TILE, 0), beside(game, 0, 0));
}

/** It comes to the same spot day after day, until it is ambushed. */
function ambushed(nature: Fields): Game {
  const game = travellers(nature);
  for (game.events = []; !game.state.fight; arriveFromWest(game)) game.state.clock += DAY;
  return game;
}

Deno.test("the d100 table gives easy to 40, medium to 70, hard to 90 and then deadly, by the party's level", () => {
  function rolled(level: number, d100: number, d2 = 1): [string, number] {
    const difficulty = rollDifficulty(() => d100);
    return [difficulty, ratingFor(difficulty, level, () => d2)];
  }
  assertEquals([1, 40, 41, 70, 71, 90].map((face) => rolled(5, face)), [
    ["easy", 3],
    ["easy", 3],
    ["medium", 4],
    ["medium", 4],
    ["hard", 5],
    ["hard", 5],
  ]);
  assertEquals([rolled(5, 91, 1), rolled(5, 100, 2), rolled(1, 1)], [["deadly", 6], ["deadly", 7], ["easy", 0.5]]);
});

Deno.test("an easy budget for four is the XP of its rating, and it shrinks with each member fewer", () => {
  const easy = (level: number, size: number) => budgetFor("easy", level, size, () => 1);
  assertEquals([1, 3, 7].map((level) => easy(level, 4)), [100, 200, 1800]);
  assert([1, 2, 3].every((size) => easy(7, size) > 0 && easy(7, size) <= 1800 * size / 4));
});

Deno.test("budgets rise with each difficulty, and never fall with a level", () => {
  const budgets = (level: number) => DIFFICULTIES.map((difficulty) => budgetFor(difficulty, level, 4, () => 1));
  for (let level = 1; level < 20; level++) {
    const [now, next] = [budgets(level), budgets(level + 1)];
    assert(now.every((budget, i) => budget > (now[i - 1] ?? 0) && budget <= next[i]!), `Level ${level}`);
  }
});

Deno.test("a budget buys two in front for each behind, and six of them, or up to nine if they leave much of it unspent", () => {
  const rules = kitWith(gang());
  const rowsFor = (budget: number) =>
    Object.values(fillRanks(rules, entry(rules.warbands, "gang"), budget, () => 1)).map(({ length }) => length);
  assertEquals([24, 25, 75, 99, 150, 200, 9000].map(rowsFor), [[0, 0], [1, 0], [2, 1], [2, 1], [4, 2], [4, 2], [6, 3]]);
});

Deno.test("a band of the base pack belongs to the biome, has a front row, and keeps to a budget for four", () => {
  const roll = seededRoller(1);
  for (const biome of content.biomes.keys()) {
    for (let level = 1; level <= 20; level++) {
      const budget = budgetFor("hard", level, 4, roll);
      const { band, ranks } = musterWarband(content, biome, budget, roll) ?? {};
      if (!band || !ranks) continue;
      const spent = [...ranks.front, ...ranks.back].reduce((total, { xp_award }) => total + xp_award, 0);
      assert(band.biomes.length === 0 || band.biomes.includes(biome));
      assert(ranks.front.length > 0 && spent <= budget, `${band.id} in ${biome} at level ${level}`);
    }
  }
});

Deno.test("no ambush in safe country is worse than medium, and elsewhere some are", () => {
  const wild = travellers({});
  function metIn(zone: number): string[] {
    const world = { ...wild.world, danger: wild.world.danger.slice().fill(zone) };
    const met = Array.from({ length: 12 }, (_, i) => {
      const game = { ...wild, world, state: structuredClone(wild.state) };
      game.state.clock += i * 400 * DAY;
      for (game.events = []; !game.state.fight; arriveFromWest(game)) game.state.clock += DAY;
      return only(game.events, "ambushed").difficulty;
    });
    return DIFFICULTIES.filter((difficulty) => met.includes(difficulty));
  }
  assertEquals([metIn(0), metIn(1).slice(0, 3)], [["easy", "medium"], ["easy", "medium", "hard"]]);
});

Deno.test("ambushers stand across the way, the front row five tiles ahead and the back row eight", () => {
  const game = ambushed({});
  const { hero, creatures } = observe(game);
  const ahead = (kind: string) =>
    new Set(creatures.filter(({ title }) => title === kind).map(({ at }) => at.x - hero.at.x));
  assertEquals([ahead("Bruiser"), ahead("Slinger")], [new Set([5]), new Set([8])]);
  assertEquals([only(game.events, "ambushed").band, observe(game).fight?.offer], ["Gang", undefined]);
});

Deno.test("ambushers who pass at Stealth surprise the whole party, and those who fail do not", () => {
  const surprisedBy = (amount: number) => {
    const traits = [{ id: "lurk", name: "Lurk", modifiers: [{ type: "bonus", to: "check", amount }] }];
    return ofType(ambushed({ traits }).events, "condition_gained").length;
  };
  assertEquals([20, -20].map(surprisedBy), [4, 0]);
});

Deno.test("those who can be reasoned with ask a toll, and leave for good once it is paid", () => {
  const game = ambushed({ alignment: "neutral" });
  const foes = observe(game).creatures.filter(({ side }) => side === "hostile");
  const { outcome, xp } = only(must(game, { type: "accept_truce" }), "fight_ended");
  assertEquals([outcome, xp, observe(game).fangs], ["truce", 0, 100 - Math.ceil(foes.length * 25 / 10)]);
  arriveFromWest(game);
  assertEquals([observe(game).fight, observe(game).creatures.length], [undefined, 4]);
});

Deno.test("loading a save does not roll an ambush again", () => {
  const first = ambushed({});
  const again = travellers({});
  again.state.clock = first.state.clock;
  const loaded = { ...reloaded(again), world: again.world };
  arriveFromWest(loaded);
  assertEquals(stateHash(loaded), stateHash(first));
});

Deno.test("an ambush breaks off a journey, which remembers where it was going", () => {
  const game = travellers({});
  const to = beside(game, 100, 0);
  must(game, { type: "travel", to });
  for (; !game.state.fight; arriveFromWest(game)) game.state.clock += DAY;
  assertEquals([only(settle(game), "journey_ended").reason, observe(game).unfinished], ["foe", to]);
});

Deno.test("undisturbed guards pace near their posts as the clock moves, and never meet or stand in a wall", () => {
  const game = inField();
  const guardsAt = (clock: number) => {
    game.state.clock = clock;
    return game.world.sites.slice(0, 12).flatMap((site) => creaturesIn(game, around(site, 20)))
      .filter(({ side }) => side === "hostile");
  };
  const posts = guardsAt(0);
  let moved = false;
  for (let pace = 1; pace < 8; pace++) {
    const guards = guardsAt(32 * pace);
    guards.forEach(({ id, at }, i) => {
      moved ||= distance(at, posts[i]!.at) > 0;
      assert(distance(at, posts[i]!.at) <= 2 && game.ground.passageAt(at.x, at.y) !== "blocked");
      assert(
        at.span > 2 || guards.every((other) => other.id === id || other.at.span > 2 || distance(other.at, at) > 0),
      );
    });
  }
  assertEquals([moved, guardsAt(32 * 8)], [true, posts]);
});
