import { apply, type Result } from "../../core/play/apply.ts";
import type { Command } from "../../core/play/commands/command.ts";
import { assembleGame, type Game, stateHash } from "../../core/play/game.ts";
import type { GameState } from "../../core/play/state.ts";
import { encodeSave, packWorld } from "../saves/encode.ts";
import { snapshotOf } from "../saves/snapshot.ts";
import type { Recording } from "./recording.ts";
import { copyOf, evidenceOf, type Step, writeCommand } from "./steps.ts";

const CHECK_EVERY = 100;

/** Applies commands to a game, and records them from the state that it is in now. */
export class Recorder {
  /** A copy, which becomes a save only if the recording is asked for. */
  readonly start: GameState;
  readonly steps: Step[] = [];
  /** Commands since the last state hash. */
  unchecked = 0;
  #game: Game;
  #hasThrown = false;

  /** The state is hashed after every `checkEvery` commands. */
  constructor(game: Game, readonly checkEvery: number = CHECK_EVERY) {
    this.#game = game;
    this.start = copyOf(game.state);
  }

  /** As `apply`. A command that is refused, or throws, is recorded too. */
  apply(command: Command): Result {
    const step = { type: "command", command: writeCommand(command) } as const;
    try {
      const result = apply(this.#game, command);
      this.steps.push({ ...step, evidence: evidenceOf(this.#game, result) });
      if (++this.unchecked >= this.checkEvery) this.check();
      return result;
    } catch (error) {
      this.steps.push(step);
      this.#hasThrown = true;
      throw error;
    }
  }

  /** Notes the state hash. */
  check(): void {
    this.steps.push({ type: "check", hash: stateHash(this.#game) });
    this.unchecked = 0;
  }

  /** Notes that the game has been saved, for `wentBack`. */
  kept(): void {
    this.steps.push({ type: "keep" });
  }

  /** Goes on with a game loaded from the save last `kept`, or from the start if there is none. */
  wentBack(loaded: Game): void {
    this.#game = loaded;
    this.steps.push({ type: "back" });
    this.check();
  }

  /** Goes on with a game that is in the same state, such as one just saved and loaded. */
  follow(same: Game): void {
    this.#game = same;
  }

  /** All so far, between the hashes of the first state and the present one. */
  recording(): Recording {
    const { content, world } = this.#game;
    const start = assembleGame(content, world, copyOf(this.start));
    const checkOf = (game: Game): Step => ({ type: "check", hash: stateHash(game) });
    return {
      save: encodeSave(snapshotOf(start, { run: world.seed, playSeconds: 0 }), packWorld(world)).bytes,
      // What a throw leaves is no state to hold a later version to.
      steps: [checkOf(start), ...this.steps, ...this.#hasThrown ? [] : [checkOf(this.#game)]],
    };
  }
}
