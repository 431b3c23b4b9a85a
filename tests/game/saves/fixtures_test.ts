import { assert, assertEquals } from "@std/assert";
import { unpackSave } from "../../../game/saves/decode.ts";
import { SAVE_VERSION } from "../../../game/saves/header.ts";
import { type Game, loadGame, observe, saveGame, stateHash, type View } from "../../../mod.ts";
import { autoplay } from "../../../tools/autoplay/play.ts";
import { factsOf } from "../../../tools/saves/facts.ts";
import dungeon from "../../fixtures/saves/format_1/dungeon.trps.base64" with { type: "text" };
import recorded from "../../fixtures/saves/format_1/facts.json" with { type: "json" };
import fight from "../../fixtures/saves/format_1/fight.trps.base64" with { type: "text" };
import late from "../../fixtures/saves/format_1/late.trps.base64" with { type: "text" };
import talk from "../../fixtures/saves/format_1/talk.trps.base64" with { type: "text" };
import town from "../../fixtures/saves/format_1/town.trps.base64" with { type: "text" };
import { content } from "../../support/content.ts";

const SAVES = { town, dungeon, fight, talk, late };
/** Enough to finish the fight. */
const FIGHT_COMMANDS = 150;
const COMMANDS = 40;
const ADVICE = "If the format is released, this change needs a migration (docs/saves.md). " +
  "If it is not, run: deno task save-fixtures --replace";

/** Opens a fixture, checks it against what was noted from the live game, and plays on from it. */
function testFixture(
  name: keyof typeof SAVES,
  opened: (view: View, game: Game) => void,
): void {
  Deno.test(`the committed save "${name}" of format 1 holds what it did, opens, and plays on`, () => {
    try {
      const bytes = Uint8Array.fromBase64(SAVES[name]);
      const saved = unpackSave(bytes);
      assertEquals(factsOf(saved), recorded[name].facts);
      // Reading drops a field that it does not know, so this is what notices one that has been renamed.
      if (saved.header.version === SAVE_VERSION) assertEquals(stateHash(saved), recorded[name].stateHash);

      const game = loadGame(bytes, content);
      const view = observe(game);
      assertEquals([view.clock, view.fangs], [recorded[name].facts.clock, recorded[name].facts.fangs]);
      assertEquals(view.party.map(({ name }) => name), recorded[name].facts.party.map(({ name }) => name));
      assertEquals(game.state.aside, undefined);
      opened(view, game);

      const commands = view.fight ? FIGHT_COMMANDS : COMMANDS;
      const { summary } = autoplay(game, { commands, monkey: false, story: { idleDays: 0 } });
      assertEquals([summary.violations, summary.outcome, summary.commands], [[], "limit", commands]);
      if (view.fight) assert(summary.events.fight_ended);
    } catch (cause) {
      throw new Error(ADVICE, { cause });
    }
  });
}

testFixture("town", ({ whereabouts, party, fight }) => {
  assertEquals([whereabouts.name, fight], ["Millhaven", undefined]);
  assert(party.length > 1);
});

testFixture("dungeon", ({ hero, delve }, { ground, state }) => {
  assertEquals(hero.at.level, 2);
  assert(delve.floor);
  assert(ground.floorAt(hero.at.x, hero.at.y)!.dungeon.id in state.ground.dungeons);
});

testFixture("fight", ({ fight }) => {
  assertEquals(fight?.round, 2);
  assert(fight?.order.some(({ side }) => side === "hostile"));
});

testFixture("talk", ({ talk: { conversation } }) => {
  assertEquals(conversation?.person, recorded.talk.facts.talkingTo);
  assert(conversation!.transcript.length > 3 && conversation!.topics.length > 0);
});

testFixture("late", ({ party }, game) => {
  assertEquals(party.length, 4);
  assert(game.state.quests.ended.length >= 3 && Object.keys(game.state.ground.towns).length >= 3);
  assert(saveGame(game).length <= 500_000);
});
