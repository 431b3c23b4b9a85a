import { assert, assertEquals, assertMatch } from "@std/assert";
import { distance } from "../../../../core/math/grid.ts";
import { type Command, type Game, whyNot } from "../../../../core/mod.ts";
import { arriveAt } from "../../../../core/play/delve/stairs.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { BEAT_SECONDS, sendOnPatrol } from "../../../../core/play/surroundings/patrols.ts";
import { creaturesIn, hatch } from "../../../../core/play/surroundings/creatures.ts";
import { content } from "../../../support/content.ts";
import { DC, type Delve, delveInto } from "../../../support/delving.ts";
import { typesOf } from "../../../support/events.ts";
import { must, settle, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

const SHORT_REST: Command = { type: "rest", kind: "short" };
const GALLERY = [
  "####################l#####################",
  "#...................*..................g.#",
  "####################C#####################",
  "##########################################",
  "#<########################################",
  "##########################################",
];
/** From the east end of the gallery to the west, and back. */
const BEAT = Array.from({ length: 76 }, (_, pace) => ({ x: 1 + Math.abs(38 - pace), y: 1 }));

/** The hero stands on the beat, and the guard is coming from so many tiles east. */
function onTheBeat(tiles: number): Delve {
  const delve = delveInto([GALLERY], { beat: BEAT, dc: DC.hopeless });
  delve.game.state.clock = (30 * BEAT.length + 19 - tiles) * BEAT_SECONDS;
  arriveAt(delve.game, delve.at("*"));
  settle(delve.game);
  assertEquals(delve.game.state.sighted, []);
  return delve;
}

Deno.test("work is broken off as a guard comes into sight, and spends no try", () => {
  const works: ((at: Delve["at"]) => Command)[] = [
    () => ({ type: "search" }),
    (at) => ({ type: "pick_lock", at: at("l") }),
    (at) => ({ type: "force_lock", at: at("l") }),
    (at) => ({ type: "climb", at: at("C") }),
  ];
  for (const work of works) {
    const { game, at } = onTheBeat(7);
    const { clock } = game.state;
    assertEquals(typesOf(must(game, work(at))).slice(0, 2), ["work_broken_off", "foe_sighted"]);
    assertEquals([game.state.clock - clock, game.state.trials], [BEAT_SECONDS, {}]);
  }
});

Deno.test("a wait ends on the very pace that brings a guard into sight", () => {
  const { game } = onTheBeat(8);
  const { clock } = game.state;
  assert(typesOf(must(game, { type: "wait" })).includes("foe_sighted"));
  assertEquals(game.state.clock - clock, 2 * BEAT_SECONDS);
});

Deno.test("a foe at the edge of the dark is glimpsed two paces before it attacks", () => {
  const { game } = onTheBeat(7);
  const pace = () => (must(game, { type: "hold_still" }), [game.state.sighted.length, game.state.fight !== null]);
  assertEquals([pace(), pace(), pace()], [[1, false], [1, false], [1, true]]);
});

Deno.test("there is no rest on a beat while its guard lives, in words that do not tell it from a foe next door", () => {
  const refusal = (game: Game) => present(whyNot(game, SHORT_REST));
  const { game, dungeon } = onTheBeat(17);
  assertMatch(refusal(game), /sounds and the smell/);
  assertEquals(refusal(game), refusal(delveInto([["#####", "#<..#", "###.#", "#gg.#", "#####"]]).game));
  game.state.gone.push(dungeon.floors[0]!.spawns[0]!.id);
  must(game, SHORT_REST);
});

Deno.test("a guard above ground stands aside from a post that someone has taken", () => {
  const game = startGame();
  const hero = heroOf(game);
  const [template] = present(
    [...content.npc_templates].find(([, { behavior, allegiance, size }]) =>
      behavior === "site_guard" && allegiance === "hostile" && size === "medium"
    ),
  );
  for (let paces = 0; paces < 8; paces++) {
    game.state.clock += 32;
    const guard = hatch(game, { id: "guard", template, group: "guards", x: hero.at.x, y: hero.at.y });
    sendOnPatrol(game, [guard], [hero]);
    assert(distance(guard.at, hero.at) > 0);
  }
});

Deno.test("so does one under the ground whose whole beat is taken", () => {
  const { game, dungeon, at } = delveInto([["#######", "#<#.g.#", "#######"]], { beat: [{ x: 4, y: 1 }] });
  heroOf(game).at = { ...heroOf(game).at, ...at("g") };
  const [hero, guard] = creaturesIn(game, dungeon.floors[0]!);
  assertEquals(distance(hero!.at, guard!.at), 1);
});
