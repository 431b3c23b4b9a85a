/// <reference lib="dom" />
import { assertEquals } from "@std/assert";
import { observe } from "../../../core/mod.ts";
import type { Run } from "../../../core/play/journal/mod.ts";
import { DAY, HOUR } from "../../../core/world/clock.ts";
import { type Race, raceIn, raceTip } from "../../../game/session/race.ts";
import { inAHome, steal } from "../../core/play/law/scenes.ts";
import { teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { CAPITAL } from "../../support/townsfolk.ts";

function run(from: string, to: string, leaves: number, due: number): Run {
  return { from, to, goal: { x: 0, y: 0 }, leaves: leaves * HOUR, due: due * HOUR };
}

const NOW = 10 * HOUR;
/** Ash was on the road before the deed, and so has no word of it until the next round. */
const RACE: Race = {
  source: { town: "Mill", since: 9 * HOUR, isMisdeed: true },
  carriers: [
    { name: "Ash", runs: [run("Mill", "Ford", 8, 11), run("Ford", "Mill", 20, 23), run("Mill", "Ford", 32, 35)] },
    { name: "Birch", runs: [run("Mill", "Ford", 12, 15), run("Ford", "Tor", 54, 58)] },
  ],
};

Deno.test("the party's arrival is set beside that of the first carrier to leave after the deed", () => {
  assertEquals(raceTip(RACE, "Ford", NOW, 13 * HOUR), {
    lines: [
      "You would arrive at 13:00",
      "Birch next brings news from Mill, where you last did wrong, at 15:00: 2 h after you",
    ],
    warnings: [],
  });
});

Deno.test("a carrier who gets there first, by way of another town, is a warning", () => {
  assertEquals(raceTip(RACE, "Tor", NOW, 2 * DAY + 11 * HOUR), {
    lines: ["You would arrive at 11:00 on day 3"],
    warnings: ["Birch next brings news from Mill, where you last did wrong, at 10:00 on day 3: 1 h before you"],
  });
});

Deno.test("with no carrier known the tip says whom to ask, and the source itself has no race", () => {
  assertEquals(
    raceTip(RACE, "Fen", NOW, NOW).lines[1],
    "You know of no carrier bringing news from Mill, where you last did wrong. Keepers and guards know who takes the road.",
  );
  assertEquals(raceTip(RACE, "Mill", NOW, DAY).lines, ["You would arrive at 0:00 tomorrow"]);
});

Deno.test("news starts from the present town until the party does wrong, and then from where it did", () => {
  const { game, chest } = inAHome();
  const { name: town } = present(game.census.towns.get(CAPITAL));
  const since = game.state.clock;
  assertEquals(raceIn(game, observe(game)).source, { town, since, isMisdeed: false });
  const { time } = steal(game, chest);
  teleport(game, present(game.world.settlements.find(({ id }) => id !== CAPITAL)));
  assertEquals(raceIn(game, observe(game)).source, { town, since: present(time), isMisdeed: true });
});
