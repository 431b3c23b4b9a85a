import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import {
  choicesOf,
  type Deed,
  type DeedPreview,
  type Game,
  type GameEvent,
  observe,
  previewDeed,
  previewMove,
} from "../../../core/mod.ts";
import { harm, unlessSaved } from "../../support/effects.ts";
import { ofType, only } from "../../support/events.ts";
import { beside, build, must, settle, summon } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { skirmish, withKnack, withTrait } from "../../support/skirmish.ts";

const BLADE: Deed = { type: "attack", attack: "main_hand" };

function carryOut(game: Game, { commands }: DeedPreview): GameEvent[] {
  return commands.flatMap((command) => must(game, command));
}

Deno.test("an attack is made with the walk and the numbers that its preview gave, and the log itemises it", () => {
  const charge = withKnack({ type: "bonus", to: "attack", amount: 1, when: { test: "moved", tiles: 4 } });
  const { game, foes: [foe] } = skirmish(["dummy"], charge);
  const preview = present(previewDeed(game, BLADE, { target: foe!.id }));
  const [hit, damage] = preview.targets[0]!.forecasts;
  assertEquals([preview.path.length, hit?.chance, damage?.text], [4, 12 / 20, "3–12 slashing"]);
  assertEquals(hit?.reasons, ["+5 against AC 14: +2 STR, +2 Proficiency, +1 Knack"]);
  const { natural } = only(carryOut(game, preview), "attacked").roll;
  assertEquals(
    observe(game).log.findLast(({ text }) => text.includes("Blade"))?.detail,
    `d20: ${natural} + 2 STR + 2 Proficiency + 1 Knack = ${natural + 5} against AC 14`,
  );
});

Deno.test("a deed that cannot be done this turn says why, and gives no commands", () => {
  const { game, foes: [foe] } = skirmish(["dummy"]);
  must(game, { type: "move", to: beside(game, -2, 0) });
  const refusal = () => {
    const { refused, commands } = present(previewDeed(game, BLADE, { target: foe!.id }));
    return [refused, commands];
  };
  assertEquals(refusal(), ["Too far to reach this turn.", []]);
  must(game, { type: "dash" });
  assertEquals(refusal(), ["You have used your action this turn.", []]);
});

Deno.test("a move's preview marks the opportunity attack that the move then draws", () => {
  const { game } = skirmish(["dummy"]);
  must(game, { type: "move", to: beside(game, 4, 0) });
  const [here, to] = [beside(game, 0, 0), beside(game, -2, 0)];
  const { provokes } = present(previewMove(game, to));
  assertEquals(provokes.map(({ name, at }) => [name, at]), [["Dummy", here]]);
  assertAlmostEquals(provokes[0]!.chance, 10 / 20);
  only(must(game, { type: "move", to }), "attacked");
});

Deno.test("a blast's preview lists the tiles and the targets that it then strikes, a Large one once", () => {
  const blast = {
    target: "tile",
    range: 10,
    area: { shape: "sphere", size: 1 },
    effects: [unlessSaved("DEX", [harm("1d4")])],
  };
  const extras = { powers: { blast }, npc_templates: { ox: { size: "large" } }, ...withTrait({ powers: ["blast"] }) };
  const { game, foes: [near] } = skirmish(["dummy", "dummy"], extras);
  const ox = summon(game, "ox", beside(game, 6, -2));
  settle(game);
  const preview = present(previewDeed(game, { type: "power", power: "blast" }, { at: beside(game, 5, -1) }));
  const events = carryOut(game, preview);
  assertEquals(preview.targets.map(({ id }) => id), [near!.id, ox.id]);
  assertEquals(ofType(events, "tested").map(({ who }) => who), [near!.id, ox.id]);
  assertEquals(only(events, "power_used").tiles, preview.tiles);
});

Deno.test("scenery is offered only when some is within a walk, and what is done to it lasts", () => {
  const { game } = skirmish(["dummy"], withKnack({ type: "bonus", to: "check", amount: 20 }));
  const scenery = () => choicesOf(game).filter(({ kind }) => kind === "scenery");
  assertEquals(scenery(), []);
  const at = beside(game, 3, 0);
  build(game, at, "barrel");
  const [choice] = scenery();
  assertEquals(choice?.spots, [at]);
  carryOut(game, present(previewDeed(game, choice!.deed, { at })));
  assert(!game.ground.fixtureAt(at.x, at.y) && observe(game).fight?.zones.length === 1);
});
