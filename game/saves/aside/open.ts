/** Taking up a saved state under packs that may not be the ones that it was saved with. */
import { distance } from "../../../core/math/grid.ts";
import { takeStock } from "../../../core/play/apply.ts";
import type { Need, Orphan } from "../../../core/play/set_aside.ts";
import type { Content, PackInfo } from "../../../core/play/content.ts";
import type { Game } from "../../../core/play/game.ts";
import { resumeGame } from "../../../core/play/new_game.ts";
import { titleOf } from "../../../core/play/quests/words.ts";
import { writeLog } from "../../../core/play/report.ts";
import type { GameState } from "../../../core/play/state.ts";
import { battleOf, sceneOf } from "../../../core/play/surroundings/scene.ts";
import { placeNear } from "../../../core/play/surroundings/placing.ts";
import { beginFirstTurn } from "../../../core/rules/combat/turns.ts";
import { isAlive } from "../../../core/rules/creature.ts";
import { release } from "../../../core/society/people/detours.ts";
import type { World } from "../../../core/world/continent/world.ts";
import { lacking } from "../header.ts";
import { checkReferences } from "../references.ts";
import { parse } from "../schemas/file.ts";
import { ANYTHING, loadedIn } from "../schemas/ids.ts";
import { stateSchema } from "../schemas/state.ts";
import { type Changes, logLinesFor, standInsAmong } from "./changes.ts";
import { fittedQuests } from "./quests.ts";
import { bringBack, setAside } from "./reconcile.ts";
import { refit } from "./refit.ts";

const SEARCH_TILES = 16;
const STRAY_TILES = 256;

function needsOf(orphans: readonly Orphan[]): Need[] {
  return orphans.flatMap(({ needs }) => needs);
}

function except(needs: readonly Need[], others: readonly Need[]): Need[] {
  const keyed = (some: readonly Need[]) => new Map(some.map((need) => [`${need.kind} ${need.id}`, need]));
  const known = keyed(others);
  return [...keyed(needs)].flatMap(([key, need]) => known.has(key) ? [] : [need]);
}

/** Everything between the party's members is made for every command, so they cannot be left a continent apart. */
function gatherStrays({ party, creatures, fight }: GameState): boolean {
  const { x, y, level } = creatures[party[0]!]!.at;
  const strays = [...party, ...fight?.order.map(({ id }) => id) ?? []].map((id) => creatures[id]!)
    .filter(({ at }) => distance(at, { x, y }) > STRAY_TILES);
  for (const self of strays) self.at = { ...self.at, x, y, level };
  return strays.length > 0;
}

/** Whoever has come back, or changed in size, may be where someone else now stands. */
function makeRoom(game: Game): void {
  for (const self of Object.values(game.state.creatures).filter(isAlive).reverse()) {
    const isIn = (other: typeof self) => other.id !== self.id && isAlive(other) && distance(other.at, self.at) === 0;
    if (Object.values(game.state.creatures).some(isIn)) {
      placeNear(sceneOf(game, [self.at]), self, self.at, SEARCH_TILES);
    }
  }
}

/** Lets the rules catch up with what has left and come back. */
function settle(game: Game, isTurnLost: boolean, talker?: string): void {
  const { state } = game;
  makeRoom(game);
  const person = talker !== undefined && !state.talk.current && game.census.person(talker);
  if (person) release(game, person);
  const battle = battleOf(game);
  if (battle && isTurnLost) beginFirstTurn(battle);
  takeStock(game);
  game.events = [];
  game.sight = undefined;
}

/** `saved` has been checked for its shape, and is used up. `absent` are the packs that it used and are not loaded. */
export function openState(
  content: Content,
  world: World,
  { aside, ...saved }: GameState,
  absent: readonly PackInfo[],
): { game: Game; changes: Changes } {
  const before = aside?.orphans ?? [];
  const staying = bringBack({ state: saved, content }, before);
  const hasReturns = staying.length < before.length;
  const state = hasReturns ? parse(stateSchema(ANYTHING), saved) : saved;
  const { fight, talk } = state;
  const talker = talk.current?.ended === null ? talk.current.person : undefined;
  const turns = fight ? [...fight.order.slice(fight.current), ...fight.order.slice(0, fight.current)] : [];
  const lifted = setAside({ state, content }, staying);
  if (fight) fight.current = fight.order.indexOf(turns.find((one) => fight.order.includes(one))!);

  const orphans = [...lifted.staying, ...lifted.orphans];
  const hasChanged = lifted.staying.length < before.length || lifted.orphans.length > 0 || lifted.ended.length > 0;
  const sound = hasChanged ? parse(stateSchema(loadedIn(content)), state) : state;
  checkReferences(sound, world);
  const hadStrays = gatherStrays(sound);
  const game = resumeGame(content, world, {
    ...sound,
    quests: fittedQuests(content, sound.quests),
    ...orphans.length + absent.length > 0 && { aside: { packs: absent, orphans } },
  });
  const changes = {
    missing: lacking(absent, aside?.packs),
    setAside: except(needsOf(lifted.orphans), needsOf(before)),
    standIns: standInsAmong(game, lifted.orphans),
    rewritten: game.state.quests.outdated.slice(sound.quests.outdated.length).map((quest) => titleOf(game, quest)),
    ended: except(lifted.ended, needsOf(orphans)),
    restored: except(needsOf(before), needsOf(orphans)),
  };
  refit(game);
  if (hadStrays) makeRoom(game);
  if (hasChanged) {
    for (const line of logLinesFor(changes)) writeLog(game, line);
    settle(game, fight?.order[fight.current] !== turns[0], talker);
  }
  return { game, changes };
}
