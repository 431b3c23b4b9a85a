import { assert, assertEquals } from "@std/assert";
import { countedRoller } from "../../../../core/math/dice.ts";
import { distance } from "../../../../core/math/grid.ts";
import {
  apply,
  type Command,
  type Game,
  observe,
  previewExplore,
  previewStairs,
  stateHash,
} from "../../../../core/mod.ts";
import type { Outing } from "../../../../core/play/delve/explore.ts";
import { isPrizeTaken } from "../../../../core/play/delve/progress.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { withinSteps } from "../../../../core/play/surroundings/footways.ts";
import { heroOf, partyOf } from "../../../../core/play/game.ts";
import { nextInFight } from "../../../../tools/autoplay/fighter.ts";
import { faultsIn } from "../../../../tools/autoplay/invariants.ts";
import { randomCommand } from "../../../../tools/autoplay/monkey.ts";
import { content } from "../../../support/content.ts";
import { stepTo } from "../../../support/delving.ts";
import { must, reloaded, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";

const COMMANDS = 90;
const RELOAD_EVERY = 30;
const MOST_OUTINGS = 700;

function onward(game: Game): Command {
  if (game.state.fight) return nextInFight(game);
  const { path: [next] = [], command } = previewExplore(game) ?? {};
  return next ? stepTo(game, next) : command ?? { type: "search" };
}

const { sites, settlements } = worldOf();
for (const [index, { id }] of [settlements[0]!, ...sites.slice(0, 2)].entries()) {
  Deno.test(`exploring ${id} among random commands leaves the game sound, the stairs within reach and a reloaded twin alike`, () => {
    const game = startGame({ species: index % 2 ? "brown_bear" : "fox" }, worldOf(), content, "forgiving");
    const roll = countedRoller(game.world.seed, "delves", id, { rolls: 0 });
    let [steps, twin] = [0, game];
    for (let commands = 0; commands < COMMANDS; commands++) {
      if (!observe(game).delve.floor && !game.state.fight) {
        apply(game, { type: "halt" });
        goToLevel(game, id, 1);
        settle(game);
        twin = reloaded(game);
      } else if (commands % RELOAD_EVERY === 0) twin = reloaded(twin);
      const command = roll(3) === 1 ? randomCommand(game, roll) : onward(game);
      const result = apply(game, command);
      assertEquals(apply(twin, command), result, JSON.stringify(command));
      if (!result.ok) continue;
      steps += Number(command.type === "step");
      assertEquals(faultsIn(game), [], JSON.stringify(command));
      const { x, y } = heroOf(game).at;
      const stairs = game.ground.floorAt(x, y)?.floor.up;
      if (!stairs || game.state.fight) continue;
      const isJoined = withinSteps(game.ground, stairs);
      assert(partyOf(game).every(({ at }) => isJoined(at)), JSON.stringify(command));
    }
    assert(steps > 0);
    assertEquals(stateHash(twin), stateHash(game));
  });
}

/** It stops short where a trap or a find would stop a player. */
function go(game: Game, { path, command }: Outing): void {
  for (const tile of path) {
    if (must(game, stepTo(game, tile)).some(({ type }) => /^(trap|secret)_/.test(type))) return;
  }
  if (command) must(game, command);
}

Deno.test("real dungeons with locks are explored to the prize and left by the stairs, through commands alone", () => {
  const untrapped = { ...content, traps: new Map() };
  const { ground } = startGame();
  const locked = sites.values().map(({ id }) => ground.dungeonOf(id)!)
    .filter(({ floors }) => floors.length === 2 && floors.some(({ locks }) => locks.length > 0)).take(2).toArray();
  assertEquals(locked.length, 2);
  for (const [index, { id, floors, mouth }] of locked.entries()) {
    const game = startGame({ species: index % 2 ? "brown_bear" : "fox" }, worldOf(), untrapped);
    game.state.gone.push(...floors.flatMap(({ spawns }) => spawns.map(({ id }) => id)));
    goToLevel(game, id, 1);
    settle(game);
    for (let outings = 0; observe(game).delve.floor; outings++) {
      const outing = isPrizeTaken(game, id) ? previewStairs(game, "up") : previewExplore(game);
      assert(outings < MOST_OUTINGS, id);
      go(game, present(outing, id));
    }
    assert(isPrizeTaken(game, id) && distance(heroOf(game).at, mouth) <= 1, id);
  }
});
