/** What an inscription says is settled as it is first read, so that nothing is read twice while anything is new. */
import { countedRoller } from "../../math/dice.ts";
import { type Point, samePoint } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import type { LoreDef } from "./content.ts";
import { reward } from "./progress.ts";
import { type Below, delvingOf, keptDelving } from "./state.ts";

/** Something new of this kind of place, or else something new of any kind, or else something old of this one. */
function loreFor(game: Game, { dungeon }: Below, id: string): LoreDef | undefined {
  const { read } = delvingOf(game, dungeon.id);
  if (Object.hasOwn(read, id)) return game.content.lore.get(read[id]!);
  const all = [...game.content.lore.values()];
  const unread = all.filter((lore) => !game.state.delve.lore.includes(lore.id));
  const fits = ({ dungeons }: LoreDef) => dungeons.includes(dungeon.kind);
  const pool = [unread.filter(fits), unread, all.filter(fits), all].find((pool) => pool.length > 0);
  return pool?.[countedRoller(game.world.seed, "caches", id, { rolls: 0 })(pool.length) - 1];
}

export function checkRead(game: Game, here: Below, at: Point): Checked {
  const inscription = here.floor.inscriptions.find((one) => samePoint(one, at));
  const lore = inscription && loreFor(game, here, inscription.id);
  if (!lore) return refuse("There is nothing to read there.");
  return () => {
    const { id, title } = lore;
    const known = game.state.delve.lore;
    const isNew = !known.includes(id);
    keptDelving(game, here.dungeon.id).read[inscription.id] = id;
    if (isNew) known.push(id);
    report(game, { type: "inscription_read", id, title, xp: isNew ? reward(game, here.dungeon, "lore") : 0 });
  };
}
