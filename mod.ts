/**
 * Theriapolis without its page: load packs, start a game, apply commands, observe, save, load, record and replay.
 *
 * ```ts
 * import { apply, generateWorld, loadContent, loadGame, newGame, observe, parseSeed, saveGame } from "./mod.ts";
 *
 * const content = loadContent();
 * const world = generateWorld(parseSeed("otter"), content);
 * const game = newGame(content, world, { name: "Grev", species: "wolf", class: "fangsworn" });
 * apply(game, { type: "step", dx: 0, dy: 1 });
 * console.log(observe(loadGame(saveGame(game), content)).whereabouts.name);
 * ```
 *
 * @module
 */
export {
  BASE_PACK,
  CLASSIC_PACK,
  loadContent,
  loadPacks,
  PackError,
  type PackSource,
  type Problem,
} from "@theriapolis/content";
export * from "@theriapolis/core";
export * from "@theriapolis/game";
