/** How foes are sighted, and how fights begin and grow. */
import { type Body, distance } from "../../math/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../../rules/challenge.ts";
import { emptyFight, fighters } from "../../rules/combat/fight.ts";
import { joinFight, muster } from "../../rules/combat/initiative.ts";
import type { Offer } from "../../rules/combat/morale.ts";
import { sneakPast, surprise } from "../../rules/combat/surprise.ts";
import { beginFirstTurn } from "../../rules/combat/turns.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { type Battle, type Board, hasLine, isBattle, type Scene, sightBetween } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, partyOf } from "../game.ts";
import { report } from "../report.ts";
import { denizensAbout } from "../surroundings/creatures.ts";
import { perceives } from "../surroundings/perception.ts";
import { battleOf, sceneOf } from "../surroundings/scene.ts";
import { sufferCarried } from "../traps/carried.ts";
import { difficultyOf } from "./difficulty.ts";

/** A foe that sees the party from this near attacks, unless the party creeps past it. */
export const ENGAGE_TILES = 8;
/** Nobody can creep closer than this. */
const POUNCE_TILES = 2;
/** Under the ground, where sight can be shorter than a charge, so much of its edge gives a glimpse and no fight. */
const GLIMPSE_TILES = 2;

export function foesInSight(game: Game, scene?: Scene): Creature[] {
  return (scene?.creatures ?? denizensAbout(game)).filter((creature) =>
    creature.side === "hostile" && isUp(creature) && perceives(game, creature)
  );
}

/** Reports each group of foes as it comes into sight, and again if more of it makes for a harder fight. */
function noticeFoes(game: Game, foes: readonly Creature[]): void {
  const { state } = game;
  const groups = [...new Set(foes.map((foe) => foe.group))];
  const gauged: Record<string, Difficulty> = {};
  for (const group of groups) {
    const members = foes.filter((foe) => foe.group === group);
    const { id, name } = members[0]!;
    const difficulty = difficultyOf(game, members);
    const known = state.gauged[group] ?? difficulty;
    const isNews = !state.sighted.includes(group) || DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(known);
    if (isNews) report(game, { type: "foe_sighted", who: id, count: members.length, difficulty }, name);
    gauged[group] = isNews ? difficulty : known;
  }
  state.sighted = groups;
  state.gauged = gauged;
  state.unaware = state.unaware.filter((group) => state.sneaking && groups.includes(group));
}

/** Letters those of a kind once several have been seen, in the order seen, so that no letter tells of a hidden one. */
function tellApart(game: Game, cast: readonly Creature[]): void {
  const kindOf = ({ build }: Creature) => sheetOf(game.content, build).title;
  const strangers = cast.filter(({ build }) => build.kind === "template");
  const unlettered = strangers.filter((one) => one.name === kindOf(one) && perceives(game, one));
  for (const one of unlettered) {
    const kind = strangers.filter((other) => kindOf(other) === kindOf(one));
    const lettered = kind.filter((other) => other.name.startsWith(`${kindOf(other)} `)).length;
    if (lettered > 0 || kind.filter((other) => unlettered.includes(other)).length > 1) {
      one.name = `${one.name} ${String.fromCharCode(65 + lettered % 26)}`;
    }
  }
}

interface Opening {
  readonly surprised?: readonly Creature[];
  readonly toll?: Offer;
}

/** The foes must have been kept. */
export function startFight(game: Game, foes: readonly Creature[], { surprised = [], toll }: Opening): void {
  const { state } = game;
  state.fight = emptyFight(++state.fights);
  Object.assign(state, { sneaking: false, unaware: [], sighted: [...new Set(foes.map(({ group }) => group))] });
  report(game, { type: "fight_began" });
  const battle = battleOf(game)!;
  tellApart(game, foes);
  joinFight(battle, [...partyOf(game), ...foes]);
  sufferCarried(game, battle);
  surprise(battle, surprised);
  if (toll) {
    battle.fight.offer = toll;
    report(game, { type: "truce_offered", who: toll.from, fangs: toll.fangs });
  }
  beginFirstTurn(battle);
}

/** Whether a sneaking party has gone unnoticed by a group. It rolls once, for as long as they stay in sight. */
function isUnaware(game: Game, scene: Scene, group: string, seen: readonly Creature[]): boolean {
  const { state } = game;
  if (!state.sneaking || state.unaware.includes(group)) return state.sneaking;
  if (!sneakPast(scene, partyOf(game), seen.filter((foe) => foe.group === group))) return false;
  state.unaware.push(group);
  report(game, { type: "unnoticed" });
  return true;
}

function attack(game: Game, scene: Scene, seen: readonly Creature[], unawares: boolean): void {
  const foes = muster(scene, seen);
  const { unaware } = game.state;
  startFight(game, foes, { surprised: foes.filter(({ group }) => unawares && unaware.includes(group)) });
}

export function checkEngage(game: Game): Checked {
  const scene = sceneOf(game);
  const seen = foesInSight(game, scene);
  if (seen.length === 0) return refuse("No foe is in sight.");
  const groups = [...new Set(seen.map(({ group }) => group))];
  return () => attack(game, scene, seen, groups.every((group) => isUnaware(game, scene, group, seen)));
}

function grow(game: Game, battle: Battle): void {
  const newcomers = muster(battle, foesInSight(game, battle));
  tellApart(game, [...fighters(battle), ...newcomers]);
  joinFight(battle, newcomers);
}

function isInPlainSight(board: Board, a: Body, b: Body): boolean {
  return hasLine(board, a, b, sightBetween(board, a, b) - (isUnderground(a) ? GLIMPSE_TILES : 0));
}

function groupsWithin(game: Game, { board }: Scene, seen: readonly Creature[], tiles: number): string[] {
  return seen.filter(({ at }) =>
    partyOf(game).some((member) => distance(member.at, at) <= tiles && isInPlainSight(board, member.at, at))
  ).map(({ group }) => group);
}

/** Whether `meetFoes` would now have something to report, to roll or to start. */
export function wouldMeetFoes(game: Game): boolean {
  const { sighted, unaware } = game.state;
  const scene = sceneOf(game);
  const seen = foesInSight(game, scene);
  return seen.some(({ group }) => !sighted.includes(group)) ||
    groupsWithin(game, scene, seen, ENGAGE_TILES).some((group) => !unaware.includes(group)) ||
    groupsWithin(game, scene, seen, POUNCE_TILES).length > 0;
}

/** Starts a fight if a foe is near enough, or brings into the present one any that have come into sight. */
export function meetFoes(game: Game): void {
  if (!game.state.fight && foesInSight(game).length === 0) return noticeFoes(game, []);
  const scene = sceneOf(game);
  if (isBattle(scene)) return grow(game, scene);
  const seen = foesInSight(game, scene);
  noticeFoes(game, seen);
  if (!groupsWithin(game, scene, seen, ENGAGE_TILES).every((group) => isUnaware(game, scene, group, seen))) {
    attack(game, scene, seen, false);
  } else if (groupsWithin(game, scene, seen, POUNCE_TILES).length > 0) attack(game, scene, seen, true);
}
