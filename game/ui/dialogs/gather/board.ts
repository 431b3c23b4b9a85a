/** What the board of each minigame is given. */
export interface BoardProps<Pattern> {
  readonly pattern: Pattern;
  readonly moves: readonly number[];
  /** The moves that may come next. There are none once the game is over. */
  readonly options: readonly number[];
  /** A move that is not among the options is ignored. */
  readonly play: (move: number) => void;
}

/** How far a key moves through a grid of so many columns, counted row by row. */
export function stepThrough(columns: number, label: string): number | undefined {
  const [up, down] = [-columns, columns];
  const steps: Record<string, number> = { ARROWUP: up, ARROWDOWN: down, ARROWLEFT: -1, ARROWRIGHT: 1 };
  return { ...steps, W: up, S: down, A: -1, D: 1 }[label];
}
