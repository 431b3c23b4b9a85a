/** What a choice in a fight would do, worked out by the rules that would do it. */
import { type Body, distance, type Point } from "../../math/grid.ts";
import type { Reach } from "../../math/path.ts";
import { maskHas } from "../../math/sight.ts";
import { type Stand, Survey } from "../../rules/ai/survey.ts";
import { type Deed, whyNoItem, whyNotAttack, whyNotUse } from "../../rules/combat/actions.ts";
import { forecastAttack, forecastHit } from "../../rules/combat/attack_forecast.ts";
import { activeCreature } from "../../rules/combat/fight.ts";
import { reachOf } from "../../rules/combat/movement.ts";
import { provocations } from "../../rules/combat/opportunity_attack.ts";
import { isHarmful } from "../../rules/combat/zones.ts";
import { areFoes, isAlive } from "../../rules/creature.ts";
import { forecastEffects } from "../../rules/effects/casting.ts";
import type { Forecast } from "../../rules/effects/effect.ts";
import type { Consumable } from "../../rules/items/item.ts";
import { type Aim, rangeOf } from "../../rules/powers/aim.ts";
import type { PowerDef } from "../../rules/powers/power.ts";
import { aimDeed, powersOf } from "../../rules/powers/use_power.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { type Battle, canSee, creatureIn } from "../../rules/scene.ts";
import { notices } from "../../rules/senses.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { whyNot } from "../apply.ts";
import type { Command } from "../commands/command.ts";
import { type Game, isTile } from "../game.ts";
import { isRemembered } from "../surroundings/memory.ts";
import { partySight } from "../surroundings/perception.ts";
import { playersBattle } from "./choices.ts";

const TOO_FAR = "Too far to reach this turn.";
const HIDDEN = "It is hidden from all but those beside it.";
const NOBODY = "Hits no one";

/** A walk, and what would befall the walker. */
export interface Route {
  readonly path: readonly Point[];
  /** Each opportunity attack: who would make it, its chance, and the tile being left. */
  readonly provokes: readonly { readonly name: string; readonly chance: number; readonly at: Point }[];
  readonly harmfulGround: boolean;
}

export interface DeedPreview extends Route {
  /** The tiles of its area. */
  readonly tiles: readonly Point[];
  readonly targets: readonly { readonly id: string; readonly forecasts: readonly Forecast[] }[];
  /** The walk, if it needs one, and then the deed. There are none when it is refused. */
  readonly commands: readonly Command[];
  /** Why it cannot be done this turn. An attack's odds are then those from where the attacker stands. */
  readonly refused?: string;
  /** Why it may be a mistake, though it is allowed. */
  readonly warning?: string;
}

function routeOf(battle: Battle, path: readonly Point[]): Route {
  const self = activeCreature(battle);
  return {
    path,
    provokes: provocations(battle, self, path).map(({ foe, attack, at }) => ({
      name: foe.name,
      chance: forecastHit(battle, foe, attack, { ...self, at: { ...self.at, x: at.x, y: at.y } }).chance,
      at: { x: at.x, y: at.y },
    })),
    harmfulGround: path.some(({ x, y }) => isHarmful(battle, { x, y, span: self.at.span })),
  };
}

/** Where the member whose turn it is can still move. Its `tiles` leave out those that have never been seen. */
export function previewMoves(game: Game): Reach | undefined {
  const battle = playersBattle(game);
  const reach = battle && reachOf(battle, activeCreature(battle));
  const isKnown = (tile: Point) => isRemembered(game, tile) || maskHas(partySight(game), tile.x, tile.y);
  return reach && {
    tiles: () => reach.tiles().filter(isKnown),
    costTo: (tile) => reach.costTo(tile),
    pathTo: (tile) => reach.pathTo(tile),
  };
}

export function previewMove(game: Game, to: Point): Route | undefined {
  const battle = isTile(to) ? playersBattle(game) : undefined;
  const path = battle && reachOf(battle, activeCreature(battle)).pathTo(to);
  return battle && path && routeOf(battle, path);
}

/** Where it stands if that will do, or else the safest of the nearest places. */
function standFor(survey: Survey, target: Body, range: number): Stand | undefined {
  const { battle, self } = survey;
  const serves = distance(self.at, target) <= range && canSee(battle.board, self.at, target);
  return serves ? survey.here : survey.standFor(target, range, "close");
}

function finish(
  battle: Battle,
  command: Command,
  path: readonly Point[],
  rest: Omit<DeedPreview, keyof Route | "commands">,
): DeedPreview {
  const walk: Command[] = path.length > 0 ? [{ type: "walk", path }] : [];
  return { ...routeOf(battle, rest.refused ? [] : path), ...rest, commands: rest.refused ? [] : [...walk, command] };
}

function previewAttack(battle: Battle, attackId: string, targetId = ""): DeedPreview | undefined {
  const survey = new Survey(battle);
  const attack = sheetOf(battle.content, survey.self.build).attacks.find(({ id }) => id === attackId);
  const target = creatureIn(battle, targetId);
  if (!attack || !target || !isAlive(target) || !areFoes(survey.self, target)) return undefined;
  const unable = whyNotAttack(battle, survey.self, attack)?.refused;
  const stand = unable ? undefined : standFor(survey, target.at, attack.longRange);
  const from = stand ?? survey.here;
  const targets = [{ id: target.id, forecasts: forecastAttack(survey.battleAt(from), from.self, attack, target) }];
  const refused = !stand ? unable ?? TOO_FAR : notices(battle, stand.self, target) ? undefined : HIDDEN;
  return finish(battle, { type: "attack", attack: attackId, target: targetId }, stand?.path ?? [], {
    tiles: [],
    targets,
    refused,
  });
}

function previewUse(battle: Battle, deed: Deed, use: PowerDef | Consumable, aim: Aim): DeedPreview {
  const survey = new Survey(battle);
  const isDirection = use.target === "tile" && use.area !== undefined && use.area.shape !== "sphere";
  const goal = isDirection ? undefined : aim.at ?? creatureIn(battle, aim.target ?? "")?.at;
  const stand = goal ? standFor(survey, goal, rangeOf(battle, survey.self, use)) : survey.here;
  const { self, path } = stand ?? survey.here;
  const aimed = aimDeed(survey.battleAt(stand ?? survey.here), self, use, aim);
  const unable = "kind" in use ? whyNoItem(battle, survey.self) : whyNotUse(battle, survey.self, use);
  if (isRefusal(aimed)) {
    return finish(battle, deed, [], {
      tiles: [],
      targets: [],
      refused: unable?.refused ?? (stand ? aimed.refused : TOO_FAR),
    });
  }
  const { casting, targets } = aimed;
  return finish(battle, { ...deed, ...aim }, path, {
    tiles: casting.tiles?.() ?? [],
    // With nobody to strike, there is still the user's own roll to show.
    targets: (targets.length > 0 || use.area && use.target !== "fixture" ? targets : [self]).map((target) => {
      const forecasts = forecastEffects(use.effects, casting, target);
      return { id: target.id, forecasts: targets.length > 0 ? forecasts : forecasts.slice(0, 1) };
    }),
    refused: unable?.refused,
    warning: use.area && targets.length === 0 ? NOBODY : undefined,
  });
}

/** The odds of a deed by the member whose turn it is, and the walk that must come first. */
export function previewDeed(game: Game, deed: Deed, aim: Aim = {}): DeedPreview | undefined {
  const battle = playersBattle(game);
  if (!battle || aim.at && !isTile(aim.at)) return undefined;
  if (deed.type === "attack") return previewAttack(battle, deed.attack, aim.target);
  const self = activeCreature(battle);
  const use = deed.type === "power"
    ? powersOf(battle.content, self).find(({ id }) => id === deed.power)
    : self.bag.map(({ item }) => battle.content.items.get(item)).find((item) => item?.id === deed.item);
  if (!use || "kind" in use && use.kind !== "consumable") return undefined;
  const preview = previewUse(battle, deed, use, aim);
  // What the party cannot see may still forbid it, as a boss round a corner forbids flight.
  const refused = preview.commands.length === 1 && whyNot(game, preview.commands[0]!);
  return refused ? { ...preview, targets: [], commands: [], refused } : preview;
}
