/** Nothing that the player is shown tells of a foe whom the party cannot see. */
import { assert, assertEquals } from "@std/assert";
import { tilesOf } from "../../../core/math/grid.ts";
import {
  choicesOf,
  type Game,
  observe,
  observeCard,
  observeMember,
  previewDeed,
  previewMove,
  previewMoves,
  whyNot,
} from "../../../core/mod.ts";
import { afflict } from "../../../core/rules/conditions/lifecycle.ts";
import { sceneOf } from "../../../core/play/surroundings/scene.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { awaitTurn, fightOut, standStill } from "../../support/bot.ts";
import { harm } from "../../support/effects.ts";
import { ofType } from "../../support/events.ts";
import { beside, build, settle, summon } from "../../support/games.ts";
import type { Extras, Fields } from "../../support/rules.ts";
import { inField, skirmish, withTrait } from "../../support/skirmish.ts";

const POWERS = {
  blast: { target: "tile", range: 10, area: { shape: "sphere", size: 3 }, effects: [harm("1")] },
  shout: { target: "all_foes", range: 10, effects: [harm("1")] },
};

function rulesFor(lurker: Fields): Extras {
  return {
    powers: POWERS,
    ...withTrait({ powers: Object.keys(POWERS) }),
    conditions: { invisible: { kind: "buff", modifiers: [{ type: "flag", flag: "unseen" }] } },
    npc_templates: { lurker: { speed_ft: 0, ...lurker } },
  };
}

/** A fight with a dummy in plain sight, and its packmate walled in four tiles to the west. */
function withWalledLurker(lurker: Fields = {}): { game: Game; lurker: Creature; opening: unknown } {
  const game = inField(rulesFor(lurker));
  for (const tile of tilesOf({ ...beside(game, -5, -1), span: 3 })) build(game, tile, "stone_wall");
  build(game, beside(game, -4, 0));
  const hidden = summon(game, "lurker", beside(game, -4, 0));
  summon(game, "dummy", beside(game, 4, 0));
  const opening = [settle(game), awaitTurn(game)];
  assert(game.state.fight?.order.some(({ id }) => id === hidden.id));
  return { game, lurker: hidden, opening };
}

/** Every view and preview that bears on a creature or the tile where it stands. */
function shownAbout(game: Game, { id, at: { x, y } }: Creature): unknown[] {
  return [
    { ...observe(game), sight: null },
    [observeCard(game, id), observeMember(game, id), previewMove(game, { x, y }), previewMoves(game)?.tiles()],
    choicesOf(game).map((choice) => {
      const preview = previewDeed(
        game,
        choice.deed,
        choice.aim === "tile" ? { at: { x, y } } : choice.aim === "nothing" ? {} : { target: id },
      );
      return [choice, preview, whyNot(game, { ...choice.deed, target: id })];
    }),
  ];
}

function assertUntold(shown: unknown, { id }: Creature): void {
  for (const secret of [`"${id}"`, "Lurker"]) assert(!JSON.stringify(shown).includes(secret), secret);
}

Deno.test("a foe behind a wall is in no view, preview, event or log line, even while its packmate fights", () => {
  const { game, lurker, opening } = withWalledLurker();
  const shown = [opening, shownAbout(game, lurker)];
  assertUntold([shown, fightOut(game, standStill), observe(game).log], lurker);
});

Deno.test("with a hidden foe in the open, every preview is just as it would be without it", () => {
  const { game, foes: [, lurker] } = skirmish(["dummy", "lurker"], rulesFor({}));
  afflict(sceneOf(game), lurker!, "invisible", { source: lurker!.id, dc: 0, bound: false, until: "their_turn_end" });
  const withIt = shownAbout(game, lurker!);
  const { at } = lurker!;
  lurker!.at = { ...at, x: at.x + 40 };
  assertEquals(withIt, shownAbout(game, { ...lurker!, at }));
  assertEquals(observe(game).fight?.order.length, 2);
});

Deno.test("a creature that is summoned into sight does not name an unseen summoner", () => {
  const call = { on: "turn_start", once_per: "fight", effects: [{ type: "summon", template: "dummy" }] };
  const game = inField(rulesFor({
    traits: [{ id: "call", name: "Call", modifiers: [{ type: "flag", flag: "unseen" }], triggers: [call] }],
  }));
  const lurker = summon(game, "lurker", beside(game, -6, 0));
  summon(game, "dummy", beside(game, 4, 0));
  const events = [...settle(game), ...fightOut(game, standStill)];
  assertEquals(ofType(events, "summoned").length, 1);
  assertUntold([events, observe(game).log], lurker);
});

Deno.test("a boss behind a wall bars flight in the preview as it does in the deed, and stays unnamed", () => {
  const flee = { type: "power", power: "flee" } as const;
  const { game, lurker } = withWalledLurker({ boss: true });
  const { refused, commands } = previewDeed(game, flee)!;
  assertEquals([refused, commands], [whyNot(game, flee), []]);
  assertEquals(refused, "There is no fleeing from a boss.");
  assertUntold(shownAbout(game, lurker), lurker);
  assertEquals(previewDeed(withWalledLurker().game, flee)!.commands, [flee]);
});

Deno.test("terms offered by a foe out of sight are neither shown nor open", () => {
  const { game, lurker } = withWalledLurker({ alignment: "neutral" });
  game.state.fight!.offer = { from: lurker.id, fangs: 5 };
  assertEquals([observe(game).fight?.offer, whyNot(game, { type: "accept_truce" })], [
    undefined,
    "Nobody is offering terms.",
  ]);
});
