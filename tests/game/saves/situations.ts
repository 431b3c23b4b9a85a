/** A campaign under way in each of the situations that a save can be made in. Each call gives a game of its own. */
import { assert } from "@std/assert";
import { type Game, newGame, observe, observeRecruits } from "../../../core/mod.ts";
import { goToLevel } from "../../../core/play/delve/stairs.ts";
import { gatherParty } from "../../../core/play/party/following.ts";
import { sceneOf } from "../../../core/play/surroundings/scene.ts";
import { assembleGame } from "../../../core/play/assemble.ts";
import type { GameState } from "../../../core/play/state.ts";
import type { Settlement } from "../../../core/world/continent/world.ts";
import { nextCommand } from "../../support/bot.ts";
import { content } from "../../support/content.ts";
import { beside, must, settle, summon, teleport, worldOf } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { talkTo, topics } from "../../support/talking.ts";
import { oneOf } from "../../support/townsfolk.ts";

/** A town that the generator laid out, as it did not the capital. */
export function secondTown({ world }: Game): Settlement {
  return present(world.settlements.find(({ tier }) => tier === 3));
}

function chat(game: Game): void {
  talkTo(game, oneOf(game, "innkeeper", secondTown(game).id));
  gatherParty(game, sceneOf(game));
  must(game, { type: "say", topic: topics(game)[0]!.id });
}

let visited: GameState | undefined;

/** The party has met the second town's innkeeper, and hired someone there. */
function town(): Game {
  if (!visited) {
    const game = newGame(content, worldOf(), { name: "Grev", species: "wolf", class: "fangsworn" }, "forgiving");
    game.state.fangs = 2000;
    teleport(game, secondTown(game));
    chat(game);
    must(game, { type: "end_talk" });
    must(game, { type: "hire", recruit: present(observeRecruits(game)?.[0]).id });
    visited = game.state;
  }
  return assembleGame(content, worldOf(), structuredClone(visited));
}

function dungeon(): Game {
  const game = town();
  goToLevel(game, game.world.sites[0]!.id, 1);
  settle(game);
  assert(observe(game).delve.floor);
  return game;
}

/** In the woods, a few turns in. */
function fight(): Game {
  const game = town();
  const { x, y, radius } = secondTown(game);
  teleport(game, { x: x + radius + 60, y });
  for (const dy of [-2, 2]) summon(game, "brigand_marauder", beside(game, 3, dy));
  settle(game);
  for (let left = 3; left > 0; left--) must(game, nextCommand(game));
  assert(game.state.fight);
  return game;
}

function talk(): Game {
  const game = town();
  chat(game);
  assert(observe(game).talk.conversation);
  return game;
}

export const SITUATIONS: Readonly<Record<string, () => Game>> = { town, dungeon, fight, talk };
