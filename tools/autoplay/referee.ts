/** Sends commands, counts them, and says in words what is wrong with how the game took them. */
import { apply, type Command, type Game, type GameEvent, stateHash, whyNot } from "../../core/mod.ts";
import { loadGame, saveGame } from "../../game/mod.ts";
import { imprint } from "./imprint.ts";
import { Ledger } from "./ledger.ts";

/** The game as it is played. A recording wraps it, and a test sabotages it. */
export interface Engine {
  readonly apply: typeof apply;
  readonly load: typeof loadGame;
}

export const ENGINE: Engine = { apply, load: loadGame };

export type Counts = Record<string, number>;

export function count(counts: Counts, key: string, more = 1): void {
  counts[key] = (counts[key] ?? 0) + more;
}

export class Referee {
  /** By type of command. */
  readonly accepted: Counts = {};
  readonly refused: Counts = {};

  constructor(readonly engine: Engine, readonly keepsBooks: boolean) {}

  /** For a command that the game has said it will accept. */
  send(game: Game, command: Command): { events: readonly GameEvent[]; faults: string[] } {
    const { clock, fight } = game.state;
    const ledger = this.keepsBooks ? new Ledger(game, command) : undefined;
    const result = this.engine.apply(game, command);
    if (!result.ok) return { events: [], faults: [`It was offered, and then refused: ${result.reason}`] };
    count(this.accepted, command.type);
    const { events } = result;
    const isStopped = fight && !events.some(({ type }) => type === "fight_ended");
    const passed = game.state.clock - clock;
    const clockFaults = passed < 0 || isStopped && passed > 0 ? ["The clock went wrong."] : [];
    return { events, faults: [...clockFaults, ...ledger?.close(events) ?? []] };
  }

  /** Sends those that are illegal, up to `most`. Reading the whole state is slow, so one reading serves for them all. */
  sendIllegal(game: Game, commands: readonly Command[], most: number): { sent: number; faults: string[] } {
    const isUnchanged = imprint(game.state);
    const illegal = commands.filter((command) => whyNot(game, command)).slice(0, most);
    const faults = illegal.flatMap((command) => {
      count(this.refused, command.type);
      return this.engine.apply(game, command).ok
        ? [`${JSON.stringify(command)} was ruled out, and then accepted.`]
        : [];
    });
    if (!isUnchanged()) faults.push(`One of these was refused, and yet changed the game: ${JSON.stringify(illegal)}`);
    return { sent: illegal.length, faults };
  }

  reload(game: Game): { loaded: Game; faults: string[] } {
    const before = stateHash(game);
    const loaded = this.engine.load(saveGame(game), game.content);
    return { loaded, faults: stateHash(loaded) === before ? [] : ["Saving and loading changed the game."] };
  }
}
