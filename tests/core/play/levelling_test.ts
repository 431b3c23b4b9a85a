import { assert, assertEquals } from "@std/assert";
import { type Game, type LevelChoices, observeMember, previewLevel, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { xpForLevel } from "../../../core/rules/character/levels.ts";
import { harm } from "../../support/effects.ts";
import { ofType, only } from "../../support/events.ts";
import { must, reloaded, startGame, worldOf } from "../../support/games.ts";
import { KIT, kitWith } from "../../support/kit.ts";

function feature(name: string, to = "ac") {
  return { name, modifiers: [{ type: "bonus", to, amount: 1 }] };
}

function power(level: number) {
  return { classes: ["soldier"], level, effects: [harm("1")] };
}

const rules = kitWith({
  powers: { jab: power(1), hook: power(2), cross: power(2), haymaker: power(9) },
  talents: {
    burly: { suits: ["soldier"], grants: { ability_mods: { STR: 1 }, hp_per_level: 2 } },
    wise: { ...feature("Wise"), min_scores: { WIS: 15 } },
    late: { ...feature("Late"), level: 8 },
  },
  subclasses: {
    guard: {
      class_id: "soldier",
      level_table: [{ level: 3, features: ["wall"] }, { level: 6, features: ["tower"] }],
      feature_definitions: { wall: feature("Wall"), tower: feature("Tower") },
    },
    raider: { class_id: "soldier" },
  },
  classes: {
    soldier: {
      ...KIT.classes?.soldier,
      level_table: [
        { level: 1, mp: 4 },
        { level: 2, mp: 6, features: ["style"], learns: 2 },
        { level: 20, features: ["titan"] },
      ],
      feature_definitions: {
        style: { name: "Style", options: ["high", "low"] },
        high: feature("High Guard", "attack"),
        low: feature("Low Guard"),
        titan: { name: "Titan", grants: { ability_mods: { STR: 4 } } },
      },
    },
  },
});

/** A hero with STR 15 and CON 13, who has rested on the experience for a level and taken those before it as suggested. */
function readyFor(level: number): Game {
  const game = startGame({ species: "folk", class: "soldier" }, worldOf(), rules);
  heroOf(game).xp = xpForLevel(level);
  must(game, { type: "rest", kind: "short" });
  while (heroOf(game).levelsDue > 1) must(game, { type: "level_up" });
  return game;
}

function take(game: Game, choices?: LevelChoices) {
  must(game, { type: "level_up", choices });
  return observeMember(reloaded(game), "hero")!;
}

function refusals(game: Game, ...each: LevelChoices[]): (string | undefined)[] {
  return each.map((choices) => whyNot(game, { type: "level_up", choices }));
}

Deno.test("levels fall due at the next rest, as many as have been earned, and wait to be taken", () => {
  const game = readyFor(1);
  assertEquals(whyNot(game, { type: "level_up" }), "Grev has not earned another level.");
  heroOf(game).xp = 299;
  assert(!observeMember(game, "hero")!.hasEarnedLevel);
  heroOf(game).xp = 300;
  assert(observeMember(game, "hero")!.hasEarnedLevel);
  heroOf(game).xp = 900;
  assertEquals(whyNot(game, { type: "level_up" }), "Levels are gained after a rest.");
  assertEquals(only(must(game, { type: "rest", kind: "short" }), "level_due").level, 3);
  must(game, { type: "rest", kind: "short" });
  const { sheet, levelsDue } = observeMember(reloaded(game), "hero")!;
  assertEquals([sheet.level, levelsDue], [1, 2]);
});

Deno.test("a level adds its HP and MP at once, and heals nothing else", () => {
  const game = readyFor(2);
  Object.assign(heroOf(game), { hp: 3, mp: 1 });
  const { hp, mp, sheet } = take(game);
  assertEquals([hp, sheet.maxHp, mp], [3 + 6 + 1, 11 + 6 + 1, 1 + 2]);
});

Deno.test("a rolled hit die stands, and loading does not roll it again", () => {
  const faces = [2, 3, 4, 5, 6, 7].map((level) => {
    const game = readyFor(level);
    const again = reloaded(game);
    const { hitDie, hp, sides } = only(must(game, { type: "level_up", roll: true }), "levelled");
    must(again, { type: "rest", kind: "short" });
    assertEquals([hp, sides, only(must(again, { type: "level_up", roll: true }), "levelled").hitDie], [
      hitDie + 1,
      10,
      hitDie,
    ]);
    return hitDie;
  });
  assert(new Set(faces).size > 1 && faces.every((face) => face >= 1 && face <= 10));
});

Deno.test("a level's option and powers must be chosen, from those that are open", () => {
  const game = readyFor(2);
  const options = { style: "low" };
  assertEquals(
    refusals(game, {}, { options, powers: ["jab"] }, { options, powers: ["jab", "jab"] }, {
      options,
      powers: ["jab", "haymaker"],
    }),
    [
      "Choose your Style.",
      "Choose 1 more power.",
      'The power "jab" is not on offer.',
      'The power "haymaker" is not on offer.',
    ],
  );
  const { powers, ac } = take(game, { options, powers: ["jab", "cross"] });
  assertEquals([powers.map(({ id }) => id), ac.total], [["jab", "cross"], 15 + 1]);
});

Deno.test("a subclass is taken at level 3, once, and brings features then and later", () => {
  const game = readyFor(3);
  assertEquals(refusals(game, {}, { subclass: "x" }), ["Choose a subclass.", 'The subclass "x" is not on offer.']);
  assertEquals(previewLevel(game, "hero", { subclass: "guard" })?.changes.map(({ label }) => label), ["AC", "Health"]);
  assertEquals(take(game, { subclass: "guard" }).ac.total, 16);
  assertEquals(refusals(readyFor(5), { subclass: "raider" }), ['The subclass "raider" is not on offer.']);
  assertEquals(previewLevel(readyFor(6), "hero")?.offer.features.map(({ name }) => name), ["Tower"]);
});

Deno.test("improvements come at levels 4, 8, 12, 16 and 19", () => {
  const game = readyFor(1);
  heroOf(game).xp = xpForLevel(20);
  must(game, { type: "rest", kind: "short" });
  const levels: number[] = [];
  for (let next; (next = previewLevel(game, "hero")); must(game, { type: "level_up" })) {
    if (next.offer.improvement) levels.push(next.offer.level);
  }
  assertEquals(levels, [4, 8, 12, 16, 19]);
});

Deno.test("an improvement is two points or one talent that is open, and Constitution counts for every level past", () => {
  const game = readyFor(4);
  assertEquals(
    refusals(game, { raise: ["STR"] }, { raise: ["STR", "STR"], talent: "burly" }, { talent: "wise" }, {
      talent: "late",
    }),
    [
      "Raise abilities by 2 points, or take a talent.",
      "A talent is taken instead of raising abilities.",
      'The talent "wise" is not on offer.',
      'The talent "late" is not on offer.',
    ],
  );
  assertEquals(take(reloaded(game), { raise: ["CON", "STR"] }).sheet.maxHp, 10 + 3 * 6 + 4 * 2);
  const { scores, maxHp } = take(game, { talent: "burly" }).sheet;
  assertEquals([scores.STR, maxHp], [16, 10 + 3 * 6 + 4 * 1 + 4 * 2]);
});

Deno.test("no score is raised past 20, but a feature can take it there, and the sheet explains the sum", () => {
  assertEquals(refusals(readyFor(12), { raise: ["STR", "STR"] }), ["Strength cannot be raised past 20."]);
  const { scores, particulars } = take(readyFor(20)).sheet;
  assertEquals([scores.STR, particulars?.scores.STR.terms.map(({ label, value }) => `${label} ${value}`)], [
    24,
    ["Base 15", "Burly 1", "Improvements 5", "Limit -1", "Titan 4"],
  ]);
});

Deno.test("a member left to choose for themselves takes what is due at once, and later levels as they rest", () => {
  const game = readyFor(2);
  assertEquals(only(must(game, { type: "auto_level", on: true }), "levelled").level, 2);
  heroOf(game).xp = xpForLevel(4);
  assertEquals(
    ofType(must(game, { type: "rest", kind: "short" }), "levelled").map(({ level, gains }) => [level, gains]),
    [[3, ["Guard", "Wall"]], [4, ["STR +2"]]],
  );
});
