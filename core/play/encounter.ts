/** How foes are sighted, and how fights begin and grow. */
import { distance } from "../math/grid.ts";
import { fighters } from "../rules/combat/fight.ts";
import { emptyFight, joinFight } from "../rules/combat/initiative.ts";
import { beginFirstTurn } from "../rules/combat/turns.ts";
import { type Creature, isUp } from "../rules/creature.ts";
import { canSee, type Scene } from "../rules/scene.ts";
import { sheetOf } from "../rules/sheet.ts";
import { type Game, partyOf } from "./game.ts";
import { perceives } from "./perception.ts";
import { report } from "./report.ts";
import { battleOf, keep, sceneOf } from "./surroundings.ts";

/** A foe that sees the party from this near attacks. */
export const ENGAGE_TILES = 8;

export function foesInSight(game: Game, scene: Scene = sceneOf(game)): Creature[] {
  return scene.creatures.filter((creature) =>
    creature.side === "hostile" && isUp(creature) && perceives(game, creature)
  );
}

/** Reports each group of foes as it comes into sight. */
function noticeFoes(game: Game, foes: readonly Creature[]): void {
  const groups = [...new Set(foes.map((foe) => foe.group))];
  for (const group of groups.filter((group) => !game.state.sighted.includes(group))) {
    const members = foes.filter((foe) => foe.group === group);
    report(game, { type: "foe_sighted", who: members[0]!.id, count: members.length }, members[0]!.name);
  }
  game.state.sighted = groups;
}

/** Letters foes of a kind when there are several, so that the log can tell them apart. */
function tellApart(game: Game, fighting: readonly Creature[], newcomers: readonly Creature[]): void {
  const kindOf = ({ build }: Creature) => sheetOf(game.content, build).title;
  const everyone = [...fighting, ...newcomers];
  for (const foe of newcomers) {
    const kind = everyone.filter((other) => kindOf(other) === kindOf(foe));
    if (kind.length > 1) foe.name = `${kindOf(foe)} ${String.fromCharCode(65 + kind.indexOf(foe) % 26)}`;
  }
}

/** Foes that are in sight, with the rest of their groups, and not yet in the fight. They are kept from now on. */
function muster(game: Game, scene: Scene, seen: readonly Creature[]): Creature[] {
  const fighting = scene.fight ? fighters({ ...scene, fight: scene.fight }) : [];
  const newcomers = scene.creatures.filter((creature) =>
    creature.side === "hostile" && isUp(creature) && seen.some((foe) => foe.group === creature.group) &&
    !fighting.includes(creature)
  );
  tellApart(game, fighting, newcomers);
  for (const foe of newcomers) keep(game, foe);
  return newcomers;
}

/** Starts a fight if a foe is near enough, or brings into the present one any that have come into sight. */
export function meetFoes(game: Game): void {
  const { state } = game;
  const scene = sceneOf(game);
  const seen = foesInSight(game, scene);
  if (scene.fight) return joinFight({ ...scene, fight: scene.fight }, muster(game, scene, seen));

  noticeFoes(game, seen);
  const party = partyOf(game).filter((member) => member.life.state !== "dead");
  const engaged = seen.some((foe) =>
    party.some((member) => distance(member.at, foe.at) <= ENGAGE_TILES && canSee(scene.board, member.at, foe.at))
  );
  if (!engaged) return;
  const foes = muster(game, scene, seen);
  state.fight = emptyFight(++state.fights);
  report(game, { type: "fight_began" });
  const battle = battleOf(game)!;
  joinFight(battle, [...party, ...foes]);
  beginFirstTurn(battle);
}
