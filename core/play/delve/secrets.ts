/** Secret doors. Each gives two chances, one in passing and one to a search, and a failure leaves no sign. */
import { distance } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Secret } from "../../world/dungeon/dungeon.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf } from "../game.ts";
import { undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";
import { layOpen } from "./opening.ts";
import { reward } from "./progress.ts";
import { type Below, stillShut } from "./state.ts";
import { toil } from "./toil.ts";

const NOTICING_TILES = 2;
export const SEARCH = { tiles: 6, seconds: 5 * MINUTE, bonus: 5 };

function secretsWithin(game: Game, { dungeon, floor }: Below, tiles: number): Secret[] {
  const { at } = heroOf(game);
  return stillShut(game, dungeon, floor.secrets.filter((one) => distance(one, at) <= tiles && partySees(game, one)));
}

function reveal(game: Game, { dungeon }: Below, secret: Secret): void {
  report(game, { type: "secret_found", xp: reward(game, dungeon, "secret") });
  layOpen(game, dungeon, secret, secret.opened);
}

export function noticeSecrets(game: Game, here: Below): void {
  for (const secret of secretsWithin(game, here, NOTICING_TILES)) {
    const trial = { id: `${secret.id}:notice`, what: "perception", dc: secret.dc } as const;
    if (undergo(game, trial, true)) reveal(game, here, secret);
  }
}

export function checkSearch(game: Game, here: Below): Checked {
  if (foesInSight(game).length > 0) return refuse("You cannot search with foes in sight.");
  return () =>
    toil(game, SEARCH.seconds, () => {
      const terms = () => [{ label: "Searching", value: SEARCH.bonus }];
      let found = 0;
      for (const secret of secretsWithin(game, here, SEARCH.tiles)) {
        if (!undergo(game, { id: `${secret.id}:search`, what: "investigation", dc: secret.dc, terms }, true)) continue;
        reveal(game, here, secret);
        found++;
      }
      report(game, { type: "searched", found });
    });
}
