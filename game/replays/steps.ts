/** What a recording holds after its starting save. Like `rerun.ts`, this uses nothing but the language and `core`. */
import { digest } from "../../core/math/digest.ts";
import type { Result } from "../../core/play/apply.ts";
import type { Command } from "../../core/play/commands/command.ts";
import { type Game, partyOf } from "../../core/play/game.ts";

export type Step =
  /** The `command` is JSON, from `writeCommand`. It has no evidence if it threw. */
  | { readonly type: "command"; readonly command: string; readonly evidence?: string }
  /** The `stateHash` at this point. */
  | { readonly type: "check"; readonly hash: string }
  /** The game was saved here, or went back to where it was last saved. */
  | { readonly type: "keep" | "back" };

export function countCommands(steps: readonly Step[]): number {
  return steps.filter(({ type }) => type === "command").length;
}

/** The number of the first command that threw when it was recorded, from 1. */
export function firstThrow(steps: readonly Step[]): number | undefined {
  const index = steps.filter((step) => step.type === "command").findIndex(({ evidence }) => evidence === undefined);
  return index < 0 ? undefined : index + 1;
}

/** JSON would turn NaN and the infinities into null, which the rules may take differently. */
const ODD_NUMBER = "$number";
const ODD_SPELLINGS: readonly unknown[] = ["NaN", "Infinity", "-Infinity"];

export function writeCommand(command: Command): string {
  const spell = (_: string, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? { [ODD_NUMBER]: String(value) } : value;
  return JSON.stringify(command ?? null, spell);
}

/** Its shape is not checked here, since `apply` refuses whatever is no command. */
export function readCommand(json: string): Command {
  const unspell = (_: string, value: unknown) =>
    typeof value === "object" && value !== null && ODD_NUMBER in value && ODD_SPELLINGS.includes(value[ODD_NUMBER])
      ? Number(value[ODD_NUMBER])
      : value;
  return JSON.parse(json, json.includes(ODD_NUMBER) ? unspell : undefined);
}

/** A digest of what a command has just done. Its cost does not grow with the game, as that of `stateHash` does. */
export function evidenceOf(game: Game, result: Result): string {
  const { clock, dice, fangs, fight, logged } = game.state;
  return digest([result.ok && result.events, clock, dice, fangs, fight, logged, partyOf(game)]).slice(0, 8);
}

/** A deep copy of plain data. It is quicker than `structuredClone`, which a bare engine lacks. */
export function copyOf<T>(value: T): T;
export function copyOf(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  if (value instanceof Uint8Array) return value.slice();
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy;
}
