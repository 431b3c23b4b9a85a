import { assert, assertEquals } from "@std/assert";
import { countedRoller } from "../../../../core/math/dice.ts";
import { apply, type Command, type Game, observe, previewExplore, stateHash } from "../../../../core/mod.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { withinSteps } from "../../../../core/play/footways.ts";
import { heroOf, partyOf } from "../../../../core/play/game.ts";
import { nextInFight } from "../../../../tools/autoplay/fighter.ts";
import { faultsIn } from "../../../../tools/autoplay/invariants.ts";
import { randomCommand } from "../../../../tools/autoplay/monkey.ts";
import { content } from "../../../support/content.ts";
import { stepTo } from "../../../support/delving.ts";
import { reloaded, settle, startGame, worldOf } from "../../../support/games.ts";

const COMMANDS = 90;

function onward(game: Game): Command {
  if (game.state.fight) return nextInFight(game);
  const { path: [next] = [], command } = previewExplore(game) ?? {};
  return next ? stepTo(game, next) : command ?? { type: "search" };
}

const { sites, settlements } = worldOf();
for (const [index, { id }] of [settlements[0]!, ...sites.slice(0, 2)].entries()) {
  Deno.test(`exploring ${id} among random commands leaves the game sound, and the stairs within reach`, () => {
    const game = startGame({ species: index % 2 ? "brown_bear" : "fox" }, worldOf(), content, "forgiving");
    const roll = countedRoller(game.world.seed, "delves", id, { rolls: 0 });
    let steps = 0;
    for (let commands = 0; commands < COMMANDS; commands++) {
      if (!observe(game).delve.floor && !game.state.fight) {
        apply(game, { type: "halt" });
        goToLevel(game, id, 1);
        settle(game);
      }
      const command = roll(3) === 1 ? randomCommand(game, roll) : onward(game);
      if (!apply(game, command).ok) continue;
      steps += Number(command.type === "step");
      assertEquals(faultsIn(game), [], JSON.stringify(command));
      const { x, y } = heroOf(game).at;
      const stairs = game.ground.floorAt(x, y)?.floor.up;
      if (!stairs || game.state.fight) continue;
      const isJoined = withinSteps(game.ground, stairs);
      assert(partyOf(game).every(({ at }) => isJoined(at)), JSON.stringify(command));
    }
    assert(steps > 0);
    assertEquals(stateHash(reloaded(game)), stateHash(game));
  });
}
