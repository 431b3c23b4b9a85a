/** The loop that replays steps. It uses no web API, so that it runs in a bare JavaScript shell. */
import { apply } from "../../core/play/apply.ts";
import { type Game, stateHash } from "../../core/play/game.ts";
import { resumeGame } from "../../core/play/new_game.ts";
import { observe } from "../../core/play/observe.ts";
import { copyOf, evidenceOf, readCommand, type Step } from "./steps.ts";

/** Where a replay parted from its recording. Commands are numbered from 1, and 0 is the starting save. */
export type Drift =
  /** The command had other events, or left the party, the fight, the clock or the dice otherwise. */
  | { readonly kind: "command"; readonly at: number; readonly command: string }
  /** Some other part of the state differs. It was last seen to agree after command `since`. */
  | { readonly kind: "state"; readonly at: number; readonly since: number }
  /** Applying the command threw, or observing the game after the last one did. */
  | { readonly kind: "error"; readonly at: number; readonly command?: string; readonly error: unknown };

export interface Replayed {
  /** As it stands where the replay stopped. After an error it may be half changed. */
  readonly game: Game;
  /** How many were run, with the one that drifted. */
  readonly commands: number;
  readonly stateHash: string;
  readonly drift?: Drift;
}

/** Plays steps on a game, which it changes, as far as the first that does not come out as recorded. */
export function rerun(start: Game, steps: Iterable<Step>, onProgress?: (commands: number) => void): Replayed {
  let [game, at, since, kept] = [start, 0, 0, copyOf(start.state)];
  let command: string | undefined;

  function take(step: Step): Drift | undefined {
    switch (step.type) {
      case "command": {
        command = step.command;
        at++;
        const evidence = evidenceOf(game, apply(game, readCommand(command)));
        // One that threw when it was recorded, and no longer does, has nothing to be compared with.
        return evidence === (step.evidence ?? evidence) ? undefined : { kind: "command", at, command };
      }
      case "check":
        if (stateHash(game) !== step.hash) return { kind: "state", at, since };
        since = at;
        return;
      case "keep":
        kept = copyOf(game.state);
        return;
      case "back":
        game = resumeGame(game.content, game.world, copyOf(kept));
        return;
    }
  }

  function firstDrift(): Drift | undefined {
    try {
      for (const step of steps) {
        const drift = take(step);
        if (drift) return drift;
        onProgress?.(at);
      }
      observe(game);
    } catch (error) {
      return { kind: "error", at, command, error };
    }
  }

  const drift = firstDrift();
  return { game, commands: at, stateHash: stateHash(game), drift };
}
