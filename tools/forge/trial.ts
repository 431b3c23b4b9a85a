/** One seed of the forgery test: change a save, seal it again, and play it if it opens. */
import { countedRoller, type Roller } from "../../core/math/dice.ts";
import { apply, type Game, type Seed, type World } from "../../core/mod.ts";
import { loadGame, SaveError, saveGame } from "../../game/mod.ts";
import { encodeSave, packWorld } from "../../game/saves/encode.ts";
import { flatten } from "../../game/saves/flat.ts";
import { checkReferences } from "../../game/saves/references.ts";
import { parse } from "../../game/saves/schemas/file.ts";
import { loadedIn } from "../../game/saves/schemas/ids.ts";
import { stateSchema } from "../../game/saves/schemas/state.ts";
import { snapshotOf } from "../../game/saves/snapshot.ts";
import { picker } from "../autoplay/makers.ts";
import { randomCommand } from "../autoplay/monkey.ts";
import { type Fields, fieldsOf, riddle, tamper } from "./edits.ts";
import { askEverything } from "./queries.ts";

const COMMANDS = 30;
/** One trial in so many changes the map, which is slow to pack. */
const MAP_EVERY = 12;

export interface Forgery {
  readonly edits: readonly string[];
  /** Nothing, if it cannot even be written. */
  readonly bytes?: Uint8Array;
  readonly from: Game;
}

export interface Verdict {
  readonly outcome: "refused" | "played" | "unwritable" | "failed";
  readonly problem?: string;
}

const known = new WeakMap<object, Fields>();

function tampered<T extends object>(copy: T, original: T, donor: T, roll: Roller): { copy: T; edits: string[] } {
  const [fields, donors] = [original, donor].map((one) => known.getOrInsertComputed(one, fieldsOf));
  return { copy, edits: Array.from({ length: roll(4) === 1 ? 2 : 1 }, () => tamper(copy, fields!, donors!, roll)) };
}

function sealed(game: Game, state: Game["state"], world: World): Uint8Array | undefined {
  const { header } = snapshotOf(game, { run: "forged", playSeconds: 0 });
  try {
    return encodeSave({ header, state: flatten(state) }, packWorld(world)).bytes;
  } catch {
    return undefined;
  }
}

/** Many changes to one part, each of which gets past the checks, since playing costs far more than checking. */
function riddled(from: Game, roll: Roller): Forgery {
  const [state, shape] = [structuredClone(from.state), stateSchema(loadedIn(from.content))];
  function isAccepted(): boolean {
    try {
      checkReferences(parse(shape, state), from.world);
      return true;
    } catch {
      return false;
    }
  }
  const edits = riddle(state, known.getOrInsertComputed(from.state, fieldsOf), isAccepted, roll);
  return { from, edits, bytes: sealed(from, state, from.world) };
}

export function forge(games: readonly Game[], seed: Seed): Forgery {
  const roll = countedRoller(seed, "forge", "", { rolls: 0 });
  const [from, donor] = [picker(roll)(games)!, picker(roll)(games)!];
  if (roll(MAP_EVERY) === 1) {
    const { copy, edits } = tampered(structuredClone(from.world), from.world, donor.world, roll);
    return { from, edits: edits.map((edit) => `map.${edit}`), bytes: sealed(from, from.state, copy) };
  }
  if (roll(2) === 1) return riddled(from, roll);
  const { copy, edits } = tampered(structuredClone(from.state), from.state, donor.state, roll);
  return { from, edits, bytes: sealed(from, copy, from.world) };
}

/** Throws if a game cannot be looked at, played, or saved and opened again. */
function playOn(game: Game, seed: Seed): void {
  const roll = countedRoller(seed, "forge", "play", { rolls: 0 });
  askEverything(game);
  for (let left = COMMANDS; left > 0; left--) apply(game, randomCommand(game, roll));
  askEverything(game);
  loadGame(saveGame(game), game.content);
}

export function judge({ bytes, from }: Forgery, seed: Seed): Verdict {
  if (!bytes) return { outcome: "unwritable" };
  let game: Game | undefined;
  try {
    playOn(game = loadGame(bytes, from.content), seed);
    return { outcome: "played" };
  } catch (error) {
    if (!game && error instanceof SaveError) return { outcome: "refused" };
    return { outcome: "failed", problem: error instanceof Error ? error.stack : String(error) };
  }
}
