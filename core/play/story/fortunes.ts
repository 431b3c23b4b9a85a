/** The outcomes that befall the party itself. */
import { length } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { xpForLevel } from "../../rules/character/levels.ts";
import { amountOf, heal } from "../../rules/combat/health.ts";
import { isUp } from "../../rules/creature.ts";
import { addTo } from "../../rules/items/bag.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { tally } from "../../rules/tally.ts";
import type { Fortune } from "../../society/outcome.ts";
import { MINUTE } from "../../world/clock.ts";
import { onMap } from "../../world/underground.ts";
import { delay } from "../advance.ts";
import { countOf, drawFrom, spend, suppliesOf } from "../crafts/supplies.ts";
import { partyLevel } from "../fights/difficulty.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { markLead } from "../journal/leads.ts";
import { awardXp, shareOfLevel } from "../party/experience.ts";
import { hurt } from "../party/mishaps.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";

/** Takes as many as the party's bags can spare, up to `count`. */
export function takeFromBags(game: Game, item: string, count: number): void {
  const supplies = drawFrom(suppliesOf(game, item), count);
  const taken = countOf(supplies);
  spend(supplies);
  if (taken > 0) report(game, { type: "gave_up", name: entry(game.content.items, item).name, count: taken });
}

function revealSite(game: Game, kinds: readonly string[], far = false): void {
  const { world, state: { discovered, journal } } = game;
  const here = onMap(world, heroOf(game).at);
  const site = world.sites
    .filter(({ id }) => !discovered.includes(id) && !journal.leads.some((lead) => lead.site === id))
    .filter(({ kind }) => kinds.length === 0 || kinds.includes(kind))
    .sort((a, b) => length(a, here) - length(b, here)).at(far ? -1 : 0);
  if (site && markLead(game, site.id, 100)) report(game, { type: "site_revealed", name: site.name });
}

function mend(game: Game, percent: number): void {
  const scene = sceneOf(game);
  for (const member of partyOf(game)) {
    const { maxHp } = sheetOf(game.content, member.build);
    const value = Math.ceil(maxHp * percent / 100);
    if (member.hp < maxHp) heal(scene, member, amountOf([], tally([{ label: "Respite", value }])));
  }
}

/** It reports what the hero gains. */
function raiseTo(game: Game, level: number): void {
  const least = xpForLevel(level);
  const xp = least - heroOf(game).xp;
  for (const member of partyOf(game)) member.xp = Math.max(member.xp, least);
  if (xp > 0) report(game, { type: "xp_earned", xp });
}

export function meetFortune(game: Game, fortune: Fortune): void {
  const { content, state } = game;
  switch (fortune.type) {
    case "fangs": {
      const fangs = Math.max(-state.fangs, fortune.amount);
      state.fangs += fangs;
      if (fangs !== 0) report(game, { type: "purse_changed", fangs });
      return;
    }
    case "give": {
      const { item, count } = fortune;
      addTo(heroOf(game).bag, { item }, count);
      return report(game, { type: "was_given", name: entry(content.items, item).name, count });
    }
    case "take":
      return takeFromBags(game, fortune.item, fortune.count);
    case "xp": {
      const xp = shareOfLevel(partyLevel(game), fortune.percent);
      awardXp(game, xp);
      return report(game, { type: "xp_earned", xp });
    }
    case "level":
      return raiseTo(game, fortune.level);
    case "hurt": {
      const { label, dice, damage, whom } = fortune;
      const scene = sceneOf(game);
      const standing = partyOf(game).filter(isUp);
      const victims = whom === "all" ? standing : standing.splice(scene.roll(Math.max(1, standing.length)) - 1, 1);
      return victims.forEach((victim) => hurt(scene, victim, { label, dice, type: damage }));
    }
    case "heal":
      return mend(game, fortune.percent);
    case "delay":
      return delay(game, fortune.minutes * MINUTE);
    case "reveal":
      return revealSite(game, fortune.kinds, fortune.far);
  }
}
