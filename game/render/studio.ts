/** The painters, and the pictures that they have made, kept true to the ground as the party knows it. */
import type { Point, View } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { forPainter, wrapWorld } from "../workers/parcels.ts";
import { painters } from "../workers/staff.ts";
import { foundSites, siteArea } from "./found_sites.ts";
import { onOneLevel } from "./levels.ts";
import { PatchCache } from "./patches/patch_cache.ts";

export class Studio {
  readonly cache: PatchCache;
  #view: View;
  #warmed: Point | undefined;

  constructor(readonly ground: Ground, view: View, onPainted: ConstructorParameters<typeof PatchCache>[1]) {
    const { world, content, changes } = ground;
    const known = { ...world, sites: foundSites(world, view.discovered) };
    for (const painter of painters) {
      painter.call("show", { ...wrapWorld(known), content: forPainter(content), changes });
    }
    this.#view = view;
    this.cache = new PatchCache(painters, onPainted);
  }

  show(view: View): void {
    const { discovered, hero } = this.#view;
    if (view.discovered.length !== discovered.length) {
      const sites = foundSites(this.ground.world, view.discovered);
      for (const painter of painters) painter.call("reveal", sites);
      for (const site of sites) if (!discovered.includes(site.id)) this.cache.spoil(siteArea(site));
    }
    // A dungeon has no tiles until it is first entered.
    if (!onOneLevel(view.hero.at, hero.at)) this.#sendChanges();
    this.#view = view;
  }

  repaint(area: Rect): void {
    this.#sendChanges();
    this.cache.spoil(area);
  }

  /** Makes the ground round the hero between frames, a chunk at a time, so that no step waits for it. */
  prewarm(): void {
    const { hero: { at }, journey } = this.#view;
    if (journey || at === this.#warmed) return;
    this.#warmed = at;
    const next = () => at === this.#warmed && this.ground.prewarm(at.x, at.y) && setTimeout(next);
    setTimeout(next);
  }

  #sendChanges(): void {
    for (const painter of painters) painter.call("change", this.ground.changes);
  }
}
