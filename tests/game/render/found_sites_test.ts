import { assert, assertEquals } from "@std/assert";
import { around, contains, tilesOf } from "../../../core/math/grid.ts";
import { Ground } from "../../../core/world/ground/ground.ts";
import { foundSites, siteArea } from "../../../game/render/found_sites.ts";
import { content } from "../../support/content.ts";
import { worldOf } from "../../support/games.ts";

Deno.test("finding a site changes the painters' ground, and only where it is repainted", () => {
  const world = worldOf();
  const knowing = (ids: string[]) => new Ground({ ...world, sites: foundSites(world, ids) }, content);
  for (const site of world.sites.slice(0, 8)) {
    const [before, after] = [knowing([]), knowing([site.id])];
    const changed = tilesOf({ ...around(site, 40), span: 81 }).filter(({ x, y }) =>
      before.fixtureAt(x, y) !== after.fixtureAt(x, y) || before.surfaceAt(x, y) !== after.surfaceAt(x, y)
    );
    assert(changed.length > 0);
    assertEquals(changed.filter(({ x, y }) => !contains(siteArea(site), x, y)), []);
  }
});
