/** Weather, and the light of day and night. */
import { calendar, DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import type { System } from "../system.ts";
import { partyLight } from "./air.ts";
import { readSky } from "./reading.ts";

export type { SkyContent } from "./content.ts";
export { firstSkyState, type SkyState } from "./state.ts";
export { type SkyView, skyView } from "./view.ts";

export const sky: System = {
  onMinute(game: Game): void {
    readSky(game);
    const { clock } = game.state;
    if (clock % DAY !== 0) return;
    const { season } = calendar(clock);
    if (season !== calendar(clock - DAY).season) report(game, { type: "season_changed", season });
  },
  onStock(game: Game): void {
    readSky(game);
    game.state.sky.light = partyLight(game);
  },
};
