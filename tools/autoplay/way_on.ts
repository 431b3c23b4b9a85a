/** Whether play can go on. Orders and notes are always accepted, so they do not count. */
import { type Command, type Game, type View, whyNot } from "../../core/mod.ts";

const OFFSETS = [-1, 0, 1];

function waysOn({ fight, roads: { event }, scenes: { open }, law: { arrest }, delve: { floor } }: View): Command[] {
  if (fight) return [{ type: "proceed" }, { type: "end_turn" }];
  if (event) return event.choices.map((_, choice) => ({ type: "answer_event", choice }));
  if (open) {
    return [
      { type: "put_off_scene" },
      ...open.choices.map(({ id }) => ({ type: "answer_scene", choice: id }) as const),
    ];
  }
  if (arrest) return [{ type: "pay_fine" }, { type: "serve_time" }];
  return [
    ...OFFSETS.flatMap((dx) => OFFSETS.map((dy): Command => ({ type: "step", dx, dy }))),
    ...floor?.stairs.map(({ x, y }): Command => ({ type: "take_stairs", at: { x, y } })) ?? [],
    { type: "engage" },
  ];
}

/** A command that ends the turn, answers what is waiting, or moves the party. */
export function wayOn(game: Game, view: View): Command | undefined {
  return waysOn(view).find((command) => !whyNot(game, command));
}
