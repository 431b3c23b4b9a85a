/** Benches of fights. Each begins with rounds that are not counted, so that the figures are of compiled code. */
import type { Point } from "../../core/math/grid.ts";
import { startFight } from "../../core/play/fights/encounter.ts";
import { heroOf, isSteered } from "../../core/play/game.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { keep } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { takeTurn } from "../../core/rules/ai/take_turn.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { activeCombatant } from "../../core/rules/combat/fight.ts";
import { outcomeOf } from "../../core/rules/combat/turns.ts";
import { type Creature, isUp } from "../../core/rules/creature.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { apply, type Game, generateWorld, loadContent, parseSeed, previewDeed, type World } from "../../mod.ts";
import { type Entrant, stageBattle } from "../sim/battle.ts";
import { duel, duellists } from "../sim/duel.ts";
import { deploy } from "../sim/skirmish.ts";
import { type Bench, freshSeeds, type Result, result, timed } from "./measure.ts";
import { sandboxGame } from "../sandbox.ts";

const FIGHTS = { warming: 30, counted: 60 };
const FOES = 16;
const PARTY_LEVEL = 5;
const MOST_FOE_XP = 100;
const ELITE_XP = { least: 700, most: 2300 };
const DUELS = 10_000;
const ROOM_TILES = 12;

const content = loadContent();
const classes = [...content.classes.keys()];
const rabble = [...content.npc_templates.values()]
  .filter(({ xp_award, allegiance }) => xp_award > 0 && xp_award <= MOST_FOE_XP && allegiance === "hostile");

const elites = [...content.npc_templates.values()].filter(({ xp_award, boss }) =>
  xp_award >= ELITE_XP.least && xp_award <= ELITE_XP.most && !boss
);

function anyOf<T>(choices: readonly T[]): T {
  return choices[Math.floor(Math.random() * choices.length)]!;
}

function hero(classId: string, level: number): Exclude<Entrant, string> {
  return { name: "Grev", species: "wolf", class: classId, level };
}

/** Four of any class against sixteen of any small kind, or at the highest level of any great kind. */
function crowd(level = PARTY_LEVEL): Creature[] {
  const party = Array.from({ length: 4 }, () => hero(anyOf(classes), level));
  return deploy(content, party, Array.from({ length: FOES }, () => anyOf(level === MAX_LEVEL ? elites : rabble).id));
}

function overFights<T>(fight: (trial: number) => T[]): T[] {
  return Array.from({ length: FIGHTS.warming + FIGHTS.counted }, (_, trial) => fight(trial)).slice(FIGHTS.warming)
    .flat();
}

function turnResults(name: string, times: readonly number[]): Result[] {
  const p99 = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)]!;
  return [result(name, times, "ms", null), result(`${name}/p99`, [p99], "ms", 2)];
}

function turns(name: string, level: number): Result[] {
  const seed = parseSeed(freshSeeds(1)[0]!);
  const times = overFights((trial) => {
    const battle = stageBattle(content, crowd(level), { seed, trial });
    const times: number[] = [];
    while (!outcomeOf(battle)) times.push(timed(() => takeTurn(battle)));
    return times;
  });
  return turnResults(name, times);
}

/** A game in which a crowd has begun to fight at a spot. */
function gameOfCrowd(world: World, spot: Point): Game {
  const game = sandboxGame(content, world, hero(classes[0]!, 1));
  const cast = crowd().map((creature, i) => i === 0 ? { ...creature, id: heroOf(game).id } : creature);
  for (const creature of cast) {
    const place = { x: spot.x + creature.at.x, y: spot.y + creature.at.y };
    if (!placeNear(sceneOf(game, [spot]), creature, place, ROOM_TILES)) continue;
    keep(game, creature);
    if (creature.side === "party" && !game.state.party.includes(creature.id)) game.state.party.push(creature.id);
  }
  startFight(game, Object.values(game.state.creatures).filter(({ side }) => side === "hostile"), {});
  return game;
}

/** The attack that a member would be shown against each foe. */
function previewTimes(game: Game, self: Creature): number[] {
  const deed = { type: "attack", attack: sheetOf(content, self.build).attacks[0]!.id } as const;
  return Object.values(game.state.creatures).filter((foe) => foe.side === "hostile" && isUp(foe)).flatMap(({ id }) => {
    let isShown = false;
    const time = timed(() => isShown = previewDeed(game, deed, { target: id }) !== undefined);
    return isShown ? [time] : [];
  });
}

/** Halfway along roads, among whatever grows and stands there. */
function inGame(): Result[] {
  const world = generateWorld(parseSeed(freshSeeds(1)[0]!), content);
  const samples = overFights(() => {
    const { points } = anyOf(world.roads);
    const middle = 2 * (points.length >> 2);
    const game = gameOfCrowd(world, { x: Math.round(points[middle]!), y: Math.round(points[middle + 1]!) });
    const { state } = game;
    const samples: { turn: number; previews: number[] }[] = [];
    while (state.fight) {
      const self = state.creatures[activeCombatant(state.fight).id]!;
      const previews = isSteered(state.fight, self) ? previewTimes(game, self) : [];
      apply(game, { type: "delegate", on: true });
      samples.push({ turn: timed(() => apply(game, { type: "proceed" })), previews });
      apply(game, { type: "delegate", on: false });
    }
    return samples;
  });
  return [
    ...turnResults("combat/apply", samples.map(({ turn }) => turn)),
    result("combat/preview", samples.flatMap(({ previews }) => previews), "ms", 0.2),
  ];
}

/** Each class at level 1 against a footpad, with the median and the slowest of them. */
function duels(): Result[] {
  const seed = parseSeed(freshSeeds(1)[0]!);
  const seconds = (a: Entrant, trials: number) =>
    timed(() => duel(content, duellists(content, a, "brigand_footpad"), { seed, trials, rounds: 100 })) / 1000;
  for (const id of classes) seconds(hero(id, 1), DUELS / 10);
  const times = classes.map((id) => seconds(hero(id, 1), DUELS));
  return [
    result("combat/duels", times, "s", 1),
    result("combat/duels/slowest", [Math.max(...times)], "s", 1),
    result("combat/duels/templates", [seconds("wolf", DUELS)], "s", 1),
  ];
}

export const COMBAT_BENCHES: Readonly<Record<string, Bench>> = {
  combat: () => [...duels(), ...turns("combat/turn", PARTY_LEVEL), ...turns("combat/turn-20", MAX_LEVEL), ...inGame()],
};
