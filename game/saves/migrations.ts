/** How a save of an earlier format becomes one of the present. See "Changing the format" in docs/saves.md. */

/**
 * One step, from a format to the next. Each function is given that part unpacked but not yet checked, and returns it
 * as the next format has it. It reads what it needs through a schema of its own, since today's types will not fit.
 */
export interface Migration {
  readonly world?: (world: unknown) => unknown;
  readonly state?: (state: unknown) => unknown;
}

/** The first takes format 1 to format 2, and so on up to `SAVE_VERSION`. */
export const MIGRATIONS: readonly Migration[] = [];

export function migrate(part: keyof Migration, value: unknown, due: readonly Migration[]): unknown {
  return due.reduce((old, { [part]: step }) => step ? step(old) : old, value);
}
