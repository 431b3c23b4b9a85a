import type { Result } from "../../core/play/apply.ts";
import type { Command } from "../../core/play/commands/command.ts";
import type { Game } from "../../core/play/game.ts";
import { observe } from "../../core/play/observe.ts";
import { decodeSave } from "../saves/decode.ts";
import { Recorder, saveOf } from "./recorder.ts";
import type { Recording } from "./recording.ts";
import { readCommand } from "./steps.ts";

const LEG_COMMANDS = 1000;

/** The latest play of a game, in bounded memory: the leg being recorded, and the whole one before it. */
export class History {
  #earlier: Recorder | undefined;
  #latest: Recorder;

  constructor(readonly game: Game, readonly legCommands: number = LEG_COMMANDS) {
    this.#latest = new Recorder(game);
  }

  /** How many it holds. */
  get commands(): number {
    return (this.#earlier?.commands ?? 0) + this.#latest.commands;
  }

  apply(command: Command): Result {
    if (this.#latest.commands >= this.legCommands) {
      [this.#earlier, this.#latest] = [this.#latest, new Recorder(this.game)];
    }
    return this.#latest.apply(command);
  }

  recording(): Recording {
    return this.#latest.recording(this.#earlier);
  }

  /**
   * A new game, replayed to at least so many commands ago, with its own history. It is from before any command that
   * threw, and from further back still if it cannot be observed, saved and loaded. Nothing, if even the oldest fails.
   */
  rewound(commands: number): History | undefined {
    const newest = Math.max(0, this.commands - Math.max(commands, this.#latest.hasThrown ? 1 : 0));
    for (let further = 0;; further = 2 * further || 1) {
      const sound = this.#replayed(Math.max(0, newest - further));
      if (sound || further >= newest) return sound;
    }
  }

  #replayed(commands: number): History | undefined {
    const skipped = this.#earlier?.commands ?? 0;
    const [earlier, leg, count] = this.#earlier && commands < skipped
      ? [undefined, this.#earlier, commands]
      : [this.#earlier, this.#latest, commands - skipped];
    try {
      const history = new History(leg.startingGame(), this.legCommands);
      history.#earlier = earlier;
      for (const { command } of leg.steps.filter((step) => step.type === "command").slice(0, count)) {
        history.apply(readCommand(command));
      }
      observe(history.game);
      decodeSave(saveOf(history.game), history.game.content);
      return history;
    } catch {
      return undefined;
    }
  }
}
