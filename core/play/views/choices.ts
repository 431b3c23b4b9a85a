/** What the member whose turn it is could do. */
import { around, type Point, tilesOf } from "../../math/grid.ts";
import { attackCost, type Deed, whyNoItem, whyNotAttack, whyNotUse } from "../../rules/combat/actions.ts";
import { activeCreature } from "../../rules/combat/fight.ts";
import { movementLeft } from "../../rules/combat/movement.ts";
import type { Creature } from "../../rules/creature.ts";
import { arePeaceful, glossaryOf } from "../../rules/effects/casting.ts";
import { wordingFor } from "../../rules/effects/wording.ts";
import { describeItem } from "../../rules/items/describe_item.ts";
import { describeCost, describeUse, type PowerDef, type Scope, type Use } from "../../rules/powers/power.ts";
import { powersOf, usesLeft } from "../../rules/powers/use_power.ts";
import { type Battle, canSee } from "../../rules/scene.ts";
import { asKnownTo } from "../../rules/senses.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { plural } from "../../rules/words.ts";
import { type Game, isSteered } from "../game.ts";
import { battleOf } from "../surroundings/scene.ts";

export interface Choice {
  readonly deed: Deed;
  /** `common` is what anyone can do. */
  readonly kind: "attack" | "power" | "item" | "common" | "scenery";
  readonly name: string;
  readonly icon: string;
  readonly cost: string;
  readonly text: string;
  readonly mp?: number;
  /** Uses or items left. */
  readonly count?: number;
  /** What it must be aimed at. */
  readonly aim: "foe" | "ally" | "tile" | "nothing";
  /** Whether it is meant for friends, though it may be aimed at a tile. */
  readonly helpful: boolean;
  /** For scenery, the tiles near enough that it works on. */
  readonly spots: readonly Point[];
  /** Why it cannot be done now, whatever it were aimed at. */
  readonly refused?: string;
}

const AIMS: Readonly<Record<Scope, Choice["aim"]>> = {
  self: "nothing",
  ally: "ally",
  other_ally: "ally",
  all_allies: "nothing",
  party: "nothing",
  foe: "foe",
  all_foes: "nothing",
  tile: "tile",
  fixture: "tile",
};

function isHelpful({ target, area, effects }: Use): boolean {
  if (!area) return AIMS[target] === "ally";
  return area.affects === "allies" || area.affects === "all" && arePeaceful(effects);
}

/** The fight as the party knows it, when it is the player's turn. */
export function playersBattle(game: Game): Battle | undefined {
  const battle = battleOf(game);
  return battle && isSteered(battle.fight, activeCreature(battle))
    ? asKnownTo(battle, activeCreature(battle))
    : undefined;
}

function powerChoice(battle: Battle, self: Creature, power: PowerDef, near: readonly Point[]): Choice[] {
  const { board, content } = battle;
  const spots = near.filter((tile) =>
    power.fixtures.includes(board.fixtureAt(tile.x, tile.y)!.id) && canSee(board, self.at, tile)
  );
  if (power.target === "fixture" && spots.length === 0) return [];
  const wording = wordingFor(content, sheetOf(content, self.build));
  return [{
    deed: { type: "power", power: power.id },
    kind: power.target === "fixture" ? "scenery" : power.universal ? "common" : "power",
    name: power.name,
    icon: power.icon,
    cost: describeCost(power),
    text: [describeUse(wording, power), ...glossaryOf(power.effects, wording)].join(" "),
    mp: power.mp || undefined,
    count: usesLeft(self, power),
    aim: AIMS[power.target],
    helpful: isHelpful(power),
    spots,
    refused: whyNotUse(battle, self, power)?.refused,
  }];
}

/** There are none unless it is the player's turn. */
export function choicesOf(game: Game): Choice[] {
  const battle = playersBattle(game);
  if (!battle) return [];
  const { content, board } = battle;
  const self = activeCreature(battle);
  const attacks = sheetOf(content, self.build).attacks.map((attack): Choice => ({
    deed: { type: "attack", attack: attack.id },
    kind: "attack",
    name: attack.name,
    icon: attack.icon,
    cost: attackCost(attack) === "bonus" ? "Bonus action" : "Action",
    text: attack.tags.includes("ranged")
      ? `Range ${attack.range} tiles, or ${attack.longRange} with disadvantage.`
      : `Reach ${plural(attack.range, "tile")}.`,
    aim: "foe",
    helpful: false,
    spots: [],
    refused: whyNotAttack(battle, self, attack)?.refused,
  }));
  const radius = movementLeft(battle, self) + 1;
  const near = tilesOf({ ...around(self.at, radius), span: 2 * radius + self.at.span }).filter(({ x, y }) =>
    board.fixtureAt(x, y)
  );
  const powers = powersOf(content, self).flatMap((power) => powerChoice(battle, self, power, near));
  const items = self.bag.flatMap(({ item: id, count }): Choice[] => {
    const item = content.items.get(id);
    if (item?.kind !== "consumable") return [];
    return [{
      deed: { type: "use_item", item: id },
      kind: "item",
      name: item.name,
      icon: item.icon,
      cost: "Bonus action, or the action if that is spent",
      text: describeItem(wordingFor(content, sheetOf(content, self.build)), item),
      count,
      aim: AIMS[item.target],
      helpful: isHelpful(item),
      spots: [],
      refused: whyNoItem(battle, self)?.refused,
    }];
  });
  return [...attacks, ...powers, ...items];
}
