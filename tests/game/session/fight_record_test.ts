import { assertEquals } from "@std/assert";
import { type GameEvent, observe } from "../../../core/mod.ts";
import { FightRecord } from "../../../game/session/fight_record.ts";
import { skirmish } from "../../support/skirmish.ts";

const { game, foes } = skirmish(["chief", "minion"], {
  npc_templates: { chief: { name: "Chief", description: "Owed.", boss: true, speed_ft: 0 }, minion: { speed_ft: 0 } },
});
const view = observe(game);
const BEGAN: GameEvent = { type: "fight_began" };

function used(who: string, power: string, item: boolean): GameEvent {
  return { type: "power_used", who, power, item, aim: view.hero.at, tiles: [] };
}

Deno.test("a boss makes one entrance in each fight, and its minion none", () => {
  const record = new FightRecord();
  const banners = () => record.entrances(game, view).map(({ text, detail }) => [text, detail]);
  assertEquals([banners(), banners()], [[["Chief", "Owed."]], []]);
  record.heed([BEGAN], view);
  assertEquals(banners().length, 1);
});

Deno.test("only the party's items, in this fight, count as used up", () => {
  const record = new FightRecord();
  const draught = used(view.hero.id, "Draught", true);
  record.heed([draught, BEGAN, draught, used(view.hero.id, "Parry", false), used(foes[0]!.id, "Flask", true)], view);
  record.heed([draught], view);
  assertEquals(record.usedUp, [{ name: "Draught", count: 2 }]);
});
