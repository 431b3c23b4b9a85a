/** Naming the foes that a story brings with it. */
import { locateSpot } from "../../story/spots.ts";
import type { BandRole } from "../content.ts";
import type { Casting, Found } from "./casting.ts";

export function findBand({ game, def, roles }: Casting, role: string, band: BandRole): Found | undefined {
  const at = band.spot ? locateSpot(game, band.spot)?.at : roles[band.in ?? ""]?.at;
  const id = `band:${def.id}:${role}:${game.state.quests.drawn}`;
  return at && { id, name: band.name, at, members: band.foes.map((_, index) => `${id}:${index}`), foes: band.foes };
}
