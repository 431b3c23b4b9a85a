import { apply, type Result } from "../../core/play/apply.ts";
import type { Command } from "../../core/play/commands/command.ts";
import { type Game, stateHash } from "../../core/play/game.ts";
import { assembleGame } from "../../core/play/assemble.ts";
import type { GameState } from "../../core/play/state.ts";
import { encodeSave, packWorld } from "../saves/encode.ts";
import { snapshotOf } from "../saves/snapshot.ts";
import type { Recording } from "./recording.ts";
import { copyOf, evidenceOf, type Step, writeCommand } from "./steps.ts";

const CHECK_EVERY = 100;

/** Of no playthrough, since a recording is not played on from. */
export function saveOf(game: Game): Uint8Array {
  return encodeSave(snapshotOf(game, { run: game.world.seed, playSeconds: 0 }), packWorld(game.world)).bytes;
}

function checkOf(game: Game): Step {
  return { type: "check", hash: stateHash(game) };
}

/** Applies commands to a game, and records them from the state that it is in now. */
export class Recorder {
  readonly steps: Step[] = [];
  commands = 0;
  hasThrown = false;
  /** A copy, which becomes a save only if the recording is asked for. */
  readonly #start: GameState;
  #game: Game;

  /** The state is hashed after every `checkEvery` commands. */
  constructor(game: Game, readonly checkEvery: number = CHECK_EVERY) {
    this.#game = game;
    this.#start = copyOf(game.state);
  }

  /** As `apply`. A command that is refused, or throws, is recorded too. */
  apply(command: Command): Result {
    const step = { type: "command", command: writeCommand(command) } as const;
    this.commands++;
    try {
      const result = apply(this.#game, command);
      this.steps.push({ ...step, evidence: evidenceOf(this.#game, result) });
      if (this.commands % this.checkEvery === 0) this.steps.push(checkOf(this.#game));
      return result;
    } catch (error) {
      this.steps.push(step);
      this.hasThrown = true;
      throw error;
    }
  }

  /** Notes that the game has been saved, for `wentBack`. */
  kept(): void {
    this.steps.push({ type: "keep" });
  }

  /** Goes on with a game loaded from the save last `kept`, or from the start if there is none. */
  wentBack(loaded: Game): void {
    this.#game = loaded;
    this.steps.push({ type: "back" }, checkOf(loaded));
  }

  /** Goes on with a game that is in the same state, such as one just saved and loaded. */
  follow(same: Game): void {
    this.#game = same;
  }

  /** A new game, in the state that the recording starts from. */
  startingGame(): Game {
    return assembleGame(this.#game.content, this.#game.world, copyOf(this.#start));
  }

  /** All so far. It begins with the steps of an `earlier` recorder, if given one that left off where this one began. */
  recording(earlier?: Recorder): Recording {
    const start = (earlier ?? this).startingGame();
    // What a throw leaves is no state to hold a later version to.
    const end = this.hasThrown ? [] : [checkOf(this.#game)];
    return { save: saveOf(start), steps: [checkOf(start), ...earlier?.steps ?? [], ...this.steps, ...end] };
  }
}
