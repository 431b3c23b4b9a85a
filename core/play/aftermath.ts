/** What follows a fight: experience, loot, and the fate of a beaten party. */
import { countedRoller } from "../math/dice.ts";
import { distance, type Point } from "../math/grid.ts";
import { entry } from "../math/table.ts";
import { fighters } from "../rules/combat/fight.ts";
import type { FightOutcome } from "../rules/combat/turns.ts";
import { type Creature, isUp } from "../rules/creature.ts";
import { fullSpan } from "../rules/footing.ts";
import { addTo, type Bag } from "../rules/items/bag.ts";
import { rollLoot } from "../rules/items/loot.ts";
import { type Battle, SIGHT_RADIUS } from "../rules/scene.ts";
import { HOUR } from "../world/clock.ts";
import { nearestSettlement } from "../world/whereabouts.ts";
import { advance } from "./advance.ts";
import { type Game, heroOf, partyOf } from "./game.ts";
import { goodsOf, leave } from "./piles.ts";
import { report } from "./report.ts";
import { placeNear, sceneOf } from "./surroundings.ts";

const HOURS_SENSELESS = 4;
const SHARE_ROBBED = 0.3;
const DRAGGED_TILES = 48;

interface Spoils {
  xp: number;
  fangs: number;
  readonly dropped: Bag;
}

/** Takes the slain out of the world, leaving what they carried where they fell. */
function strip(game: Game, slain: readonly Creature[]): Spoils {
  const spoils: Spoils = { xp: 0, fangs: 0, dropped: [] };
  for (const { id, build, at } of slain) {
    delete game.state.creatures[id];
    game.state.gone.push(id);
    if (build.kind !== "template") continue;
    const template = entry(game.content.npc_templates, build.template);
    spoils.xp += template.xp_award;
    if (!template.loot_table) continue;
    const roll = countedRoller(game.world.seed, "loot", id, { rolls: 0 });
    const { fangs, item } = rollLoot(entry(game.content.loot_tables, template.loot_table), roll);
    spoils.fangs += fangs;
    if (!item) continue;
    leave(game, at, item, 1);
    addTo(spoils.dropped, item, 1);
  }
  return spoils;
}

/** The victors rob the party and leave it out of any foe's sight, or else someone carts it to a town. */
function wakeRobbed(game: Game): void {
  const { state } = game;
  const { at } = heroOf(game);
  const corners = [-DRAGGED_TILES, DRAGGED_TILES].map((tiles) => ({ x: at.x + tiles, y: at.y + tiles }));
  const scene = sceneOf(game, corners);
  const foes = scene.creatures.filter((creature) => creature.side === "hostile");
  for (const member of partyOf(game).filter(isUp)) {
    const span = fullSpan(scene, member);
    const unwatched = (tile: Point) => foes.every((foe) => distance(foe.at, { ...tile, span }) > SIGHT_RADIUS);
    if (placeNear(scene, member, at, DRAGGED_TILES, unwatched)) continue;
    const town = nearestSettlement(game.world, at);
    placeNear(sceneOf(game, [town]), member, town, town.radius);
  }
  const fangsLost = Math.floor(state.fangs * SHARE_ROBBED);
  state.fangs -= fangsLost;
  advance(game, HOURS_SENSELESS * HOUR);
  report(game, { type: "woke", seconds: HOURS_SENSELESS * HOUR, fangsLost });
}

export function concludeFight(game: Game, battle: Battle, outcome: FightOutcome): void {
  const foes = fighters(battle).filter((creature) => creature.side === "hostile");
  const standing = partyOf(game).filter(isUp);
  const spoils = strip(game, foes.filter((foe) => foe.life.state === "dead"));
  const xp = standing.length > 0 ? Math.floor(spoils.xp / standing.length) : 0;
  const fangs = outcome === "defeat" ? 0 : spoils.fangs;
  for (const member of standing) member.xp += xp;
  game.state.fangs += fangs;
  game.state.fight = null;
  report(game, { type: "fight_ended", outcome, xp, fangs, dropped: goodsOf(game, spoils.dropped) });

  if (heroOf(game).life.state === "dead") return;
  for (const member of partyOf(game)) {
    if (isUp(member) || member.life.state === "dead") continue;
    member.hp = 1;
    member.life = { state: "up" };
  }
  if (outcome === "defeat") wakeRobbed(game);
}
