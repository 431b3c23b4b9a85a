/** A foe is felled in one when a single attack or power of the party's takes it from never having been hurt to 0 HP. */
import { sheetOf } from "../../rules/sheet.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { foeTemplate } from "./foe_template.ts";

function unhurtFoes(game: Game): string[] {
  const { fight, creatures, codex } = game.state;
  return (fight?.order ?? []).map(({ id }) => creatures[id]!)
    .filter(({ id, hp, build }) =>
      foeTemplate(game, id) && !codex.chipped.includes(id) && hp === sheetOf(game.content, build).maxHp
    ).map(({ id }) => id);
}

export function watchBlows(game: Game, event: GameEvent): void {
  const { codex, party } = game.state;
  switch (event.type) {
    case "attacked":
    case "power_used":
      codex.whole = party.includes(event.who) ? unhurtFoes(game) : [];
      return;
    // What happens as a turn begins, or on the ground that someone walks into, is no blow.
    case "turn_began":
    case "trap_sprung":
      codex.whole = [];
      return;
    case "triggered":
      if (event.zone) codex.whole = [];
      return;
    case "fight_ended":
      Object.assign(codex, { whole: [], chipped: [] });
      return;
    case "damaged":
      if (event.amount === 0 || !foeTemplate(game, event.who)) return;
      if (!codex.chipped.includes(event.who)) codex.chipped.push(event.who);
      if (event.hp > 0 || !codex.whole.includes(event.who)) return;
      codex.whole = codex.whole.filter((id) => id !== event.who);
      report(game, { type: "felled_in_one", who: event.who });
  }
}
