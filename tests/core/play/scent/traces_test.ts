import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import type { Point } from "../../../../core/math/grid.ts";
import type { HeroChoices } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import type { Game } from "../../../../core/play/game.ts";
import { noseWarning } from "../../../../core/play/scent/mod.ts";
import { type Nose, noseOf } from "../../../../core/play/scent/noses.ts";
import { folkOfBuilding } from "../../../../core/play/law/premises.ts";
import { disguise } from "../../../../core/play/scent/preparations.ts";
import { drawConsequences } from "../../../../core/play/system.ts";
import { knowledgeOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import { type Fact, factOf } from "../../../../core/society/knowledge/fact.ts";
import { sendTo } from "../../../../core/society/people/detours.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { isAsleep, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { DAY, HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { only } from "../../../support/events.ts";
import { must, reloaded, startGame, teleport } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { carry, meet } from "../../../support/scent.ts";
import { CAPITAL, oneOf, residents, skipTo } from "../../../support/townsfolk.ts";

interface House {
  readonly game: Game;
  readonly folk: readonly Person[];
  readonly bed: Point;
}

/** At four in the morning, a home whose sleepers' best nose is of some kind. They are all up within four hours. */
function houseOf(nose: Nose, choices: Partial<HeroChoices> = {}): House {
  const game = startGame(choices);
  skipTo(game, 4);
  const bestOf = (folk: readonly Person[]) =>
    (["literate", "keen", "plain"] as const).find((kind) => folk.some((person) => noseOf(game, person) === kind));
  const households = game.census.folkOf(CAPITAL).plan.buildings.filter(({ purpose }) => purpose === "home")
    .map((building) => folkOfBuilding(game, building));
  const folk = present(
    households.find((folk) =>
      bestOf(folk) === nose &&
      folk.filter((person) => noseOf(game, person) === nose).every((person) =>
        isAsleep(whereIs(game, person, game.state.clock + HOUR)) && isAsleep(whereIs(game, person)) &&
        !isAsleep(whereIs(game, person, game.state.clock + 4 * HOUR))
      )
    ),
  );
  return { game, folk, bed: whereIs(game, present(folk.find((person) => noseOf(game, person) === nose))).at };
}

/** Nobody sees or hears it. */
function steal({ game, bed }: House): Fact {
  const particulars = { who: PARTY, town: CAPITAL, at: { ...bed, level: 0 }, time: game.state.clock };
  const fact = factOf(present(game.content.facts.get("theft")), particulars);
  learn(game, PARTY, fact, "did", CAPITAL);
  drawConsequences(game);
  return fact;
}

/** Whom those who smelt a deed blame for it, and who they are. */
function smelt(game: Game, { matter }: Fact): { blames: string; who: string }[] {
  return Object.values(game.state.society.news).filter(({ fact }) => fact.matter === matter)
    .flatMap(({ fact, beliefs }) =>
      Object.keys(beliefs).filter((who) => beliefs[who]?.how === "smelled").map((who) => ({
        blames: fact.who ?? "nobody",
        who,
      }))
    );
}

function blamedByMorning(house: House): string[] {
  const fact = steal(house);
  advance(house.game, HOUR);
  assertEquals(smelt(house.game, fact), [], "Sleepers smell nothing.");
  advance(house.game, 4 * HOUR);
  return [...new Set(smelt(house.game, fact).map(({ blames }) => blames))];
}

function acquainted(house: House): House {
  for (const person of house.folk) meet(house.game, person);
  return house;
}

Deno.test("with no keen nose in the house, an unseen theft stays unknown", () => {
  const house = acquainted(houseOf("plain"));
  const fact = steal(house);
  advance(house.game, DAY);
  const accounts = Object.values(house.game.state.society.news).filter((news) => news.fact.matter === fact.matter);
  assertEquals([accounts.flatMap(({ beliefs }) => Object.keys(beliefs)), house.game.state.scent.traces], [[PARTY], []]);
});

Deno.test("a keen nose wakes to a theft, and blames the party only if they have met", () => {
  assertEquals(blamedByMorning(houseOf("keen")), ["nobody"]);
  assertEquals(blamedByMorning(acquainted(houseOf("keen"))), [PARTY]);
});

Deno.test("a masked thief is blamed on nobody, and a disciplined one's trail is gone by morning", () => {
  const masked = acquainted(houseOf("keen"));
  carry(masked.game, "fern_ash");
  must(masked.game, { type: "dab", item: "fern_ash" });
  assertEquals(blamedByMorning(masked), ["nobody"]);
  assertEquals(blamedByMorning(acquainted(houseOf("keen", { class: "shadow_pelt" }))), []);
});

Deno.test("a forged scent frames its owner, unless the nose is literate", () => {
  for (const nose of ["keen", "literate"] as const) {
    const house = acquainted(houseOf("keen"));
    const { game, folk } = house;
    const sharp = present(folk.find((person) => noseOf(game, person) === "keen"));
    const species = present(
      [...game.content.species.keys()].find((species) => noseOf(game, { ...sharp, species }) === nose),
    );
    game.census.replace({ ...sharp, species });
    const framed = present(residents(game).find((person) => !folk.includes(person)));
    disguise(game, PARTY, framed.id, HOUR);
    const fact = steal(house);
    advance(game, 5 * HOUR);
    const best = smelt(game, fact).filter(({ who }) => noseOf(game, present(game.census.person(who))) === nose);
    assertEquals(new Set(best.map(({ blames }) => blames)), new Set([nose === "keen" ? framed.id : "nobody"]));
  }
});

Deno.test("a keen-nosed guard who is brought to a scene smells what its household could not", () => {
  const house = houseOf("plain");
  const { game, bed } = house;
  const guard = present(
    residents(game).find((one) =>
      game.content.trades.get(one.trade)?.duty === "watch" && noseOf(game, one) !== "plain"
    ),
  );
  meet(game, guard);
  const fact = steal(house);
  advance(game, sendTo(game, guard, bed, "visiting", 5 * MINUTE) - game.state.clock + MINUTE);
  assertEquals(smelt(game, fact), [{ blames: PARTY, who: guard.id }]);
});

Deno.test("a theft is smelt alike in one skip, in steps, and after a save", () => {
  const house = acquainted(houseOf("keen"));
  const fact = steal(house);
  const [skipped, stepped] = [house.game, reloaded(house.game)];
  advance(skipped, 5 * HOUR);
  for (let seconds = 0; seconds < 5 * HOUR; seconds += 10) advance(stepped, 10);
  assert(smelt(skipped, fact).length > 0);
  assertEquals([stepped.state.society.news, stepped.state.scent], [skipped.state.society.news, skipped.state.scent]);
});

Deno.test("a keen-nosed thief is warned, once, of a keen nose in the house", () => {
  const warnings = ([["keen", "wolf"], ["plain", "wolf"], ["keen", "ram"]] as const).map(([nose, species]) => {
    const { game, bed } = houseOf(nose, { species });
    const [door] = present(game.ground.buildingAt(bed.x, bed.y)).doors;
    for (const to of [present(door), game.world.start, present(door)]) teleport(game, to);
    return [
      game.state.log.filter(({ text }) => text.includes("a keen nose may")).length,
      !!noseWarning(game, bed),
    ];
  });
  assertEquals(warnings, [[1, true], [0, false], [0, false]]);
});

Deno.test("reading a room tells who has been there, and that someone known works there", () => {
  const game = startGame();
  const smith = oneOf(game, "smith");
  skipTo(game, 11);
  teleport(game, whereIs(game, smith).at);
  const smelled = () =>
    knowledgeOf(game, PARTY).filter(({ belief }) => belief.how === "smelled").map(({ fact }) => fact.who);
  assertMatch(only(must(game, { type: "read_place" }), "place_smelt").text, /^Here lately: \d+ of the \w+idae/);
  assertEquals(smelled(), []);
  meet(game, smith);
  assertStringIncludes(only(must(game, { type: "read_place" }), "place_smelt").text, smith.name);
  assertEquals(smelled(), [smith.id]);
});
