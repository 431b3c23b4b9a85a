/** Finding a placed group of foes to put a price on. */
import { between } from "../../../math/draws.ts";
import { length } from "../../../math/grid.ts";
import { entry } from "../../../math/table.ts";
import type { Difficulty } from "../../../rules/challenge.ts";
import { CHUNK_SIZE } from "../../../world/scale.ts";
import { chunkArea } from "../../../world/tiles/chunk.ts";
import { difficultyOf } from "../../fights/difficulty.ts";
import type { Game } from "../../game.ts";
import { hatch } from "../../surroundings/creatures.ts";
import type { RoleDef } from "../content.ts";
import { type Casting, type Found, groupsAmong, townOf } from "./casting.ts";

/** Each chunk looked at has to be made, so few are. */
const SEARCH = { chunks: 6, radius: 3 };
/** A site's guards are for the contracts about that site. */
const CLEAR_OF_SITES = 24;

/** How some templates measure up to the party as it is now. */
export function threatOf(game: Game, foes: readonly string[]): Difficulty {
  const known = foes.filter((template) => game.content.npc_templates.has(template));
  return difficultyOf(game, known.map((template) => hatch(game, { id: "", group: "", template, x: 0, y: 0 })));
}

export function findFoes(casting: Casting, { of }: RoleDef & { is: "foes" }): Found | undefined {
  const [{ game, claimed, next, makesDo }, town] = [casting, townOf(casting, of)];
  const { content, ground, world } = game;
  const near = (tiles: number) => Math.floor(tiles / CHUNK_SIZE) + between(next, -SEARCH.radius, SEARCH.radius);
  for (let tried = 0; tried < SEARCH.chunks; tried++) {
    for (const group of groupsAmong(game, ground.spawnsIn(chunkArea(near(town.x), near(town.y))))) {
      const { group: id, template, x, y } = group[0]!;
      const foes = group.map(({ template }) => template);
      const isGuard = world.sites.some((site) => length(site, { x, y }) < CLEAR_OF_SITES);
      if (claimed.has(id) || isGuard || !makesDo && threatOf(game, foes) === "deadly") continue;
      const leader = entry(content.npc_templates, template).name.toLowerCase();
      const name = group.length > 1 ? `the ${leader}'s band` : `the ${leader}`;
      return { id, name, at: { x, y }, members: group.map(({ id }) => id), foes };
    }
  }
  return undefined;
}
