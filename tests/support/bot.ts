/** A player of fights who knows only what `observe` and the previews tell. */
import { assert } from "@std/assert";
import { distance, type Point } from "../../core/math/grid.ts";
import {
  type Command,
  type CreatureView,
  type Game,
  type GameEvent,
  observe,
  observeMember,
  previewAttack,
  previewMoves,
  whyNot,
} from "../../core/mod.ts";
import { worthOf } from "../../core/rules/combat/attack.ts";
import { must } from "./games.ts";

const DRINK_BELOW = 0.5;
const MAX_COMMANDS = 1000;

function drink(game: Game, self: CreatureView): Command | undefined {
  const draught = observeMember(game, self.id)!.belongings.find(({ item }) => item.kind === "consumable");
  return draught && self.hp < self.maxHp * DRINK_BELOW ? { type: "use_item", item: draught.item.id } : undefined;
}

/** The attack that takes the largest share of what a foe has left, or the walk that comes before it. */
function strike(game: Game, self: CreatureView, foes: readonly CreatureView[]): Command | undefined {
  const options = observeMember(game, self.id)!.attacks.flatMap(({ attack }) =>
    foes.flatMap((foe) => {
      const preview = previewAttack(game, attack.id, foe.id);
      if (!preview || preview.refused) return [];
      return [{ attack: attack.id, target: foe.id, to: preview.path.at(-1), worth: worthOf(preview.odds) / foe.hp }];
    })
  );
  const best = options.sort((a, b) => b.worth - a.worth)[0];
  if (!best) return undefined;
  return best.to ? { type: "move", to: best.to } : { type: "attack", attack: best.attack, target: best.target };
}

/** Toward the nearest foe or, with none in sight, away to the east until the fight breaks off. */
function advance(game: Game, foes: readonly CreatureView[]): Command {
  const gap = (tile: Point) => foes.length > 0 ? Math.min(...foes.map(({ at }) => distance(tile, at))) : -tile.x;
  return { type: "move", to: previewMoves(game)!.tiles().sort((a, b) => gap(a) - gap(b))[0]! };
}

/** What a sensible player would do next in the present fight. */
export function nextCommand(game: Game): Command {
  const { fight, creatures } = observe(game);
  if (!fight?.active || !fight.turn) return { type: "proceed" };
  const foes = creatures.filter(({ side, life }) => side === "hostile" && life.state === "up");
  const wishes = [
    fight.turn.bonus && drink(game, fight.active),
    fight.turn.action && (strike(game, fight.active, foes) ?? advance(game, foes)),
  ];
  return wishes.filter((wish) => !!wish).find((wish) => !whyNot(game, wish)) ?? { type: "end_turn" };
}

/** Plays the present fight to its end, choosing each command with `choose`. */
export function fightOut(game: Game, choose: (game: Game) => Command = nextCommand): GameEvent[] {
  const events: GameEvent[] = [];
  for (let commands = 0; !events.some(({ type }) => type === "fight_ended"); commands++) {
    assert(commands < MAX_COMMANDS, "The fight never ends.");
    events.push(...must(game, choose(game)));
  }
  return events;
}

/** Lets the foes do as they like. */
export function standStill(game: Game): Command {
  return { type: observe(game).fight?.turn ? "end_turn" : "proceed" };
}
