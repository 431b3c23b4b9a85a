/** What the board of each minigame is given. */
import { actionOf } from "../../../input/bindings.ts";
import { DIRECTIONS } from "../../../input/perform.ts";
export interface BoardProps<Pattern> {
  readonly pattern: Pattern;
  readonly moves: readonly number[];
  /** The moves that may come next. There are none once the game is over. */
  readonly options: readonly number[];
  /** A move that is not among the options is ignored. */
  readonly play: (move: number) => void;
}

/** How far a key that steps moves through a grid of so many columns, counted row by row. */
export function stepThrough(columns: number, event: KeyboardEvent): number | undefined {
  const name = actionOf(event, "gather");
  const way = name && DIRECTIONS[name];
  return way && way.x + way.y * columns;
}
