/** What must hold of a game after every command. Unlike the player, these checks read the state itself. */
import { around, distance, tilesOf } from "../../core/math/grid.ts";
import { type Game, observe } from "../../core/mod.ts";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { creaturesIn } from "../../core/play/surroundings/creatures.ts";
import { activeCombatant } from "../../core/rules/combat/fight.ts";
import { type Creature, isAlive, isUp } from "../../core/rules/creature.ts";
import { isMisweighed } from "../../core/rules/items/load.ts";
import { SIGHT_RADIUS } from "../../core/rules/scene.ts";
import { sheetOf } from "../../core/rules/sheet.ts";

/** Each rule, in words for when it is broken, and whether it holds. */
type Checks = Readonly<Record<string, boolean>>;

function broken(checks: Checks): string[] {
  return Object.keys(checks).filter((fault) => !checks[fault]);
}

function isWithin(value: number, most = Infinity): boolean {
  return Number.isInteger(value) && value >= 0 && value <= most;
}

function checksOn({ content, ground, state }: Game, self: Creature, everyone: readonly Creature[]): Checks {
  const { maxHp, maxMp, level } = sheetOf(content, self.build);
  const isPassing = ({ id }: { id: string }) => !content.conditions.get(id)?.lasting;
  return {
    "is in a blocked tile": !isAlive(self) ||
      tilesOf(self.at).every(({ x, y }) => ground.passageAt(x, y) !== "blocked"),
    "shares a tile": !isAlive(self) ||
      everyone.every((other) => other === self || !isAlive(other) || distance(other.at, self.at) > 0),
    "has HP or MP out of range": isWithin(self.hp, maxHp) && isWithin(self.mp, maxMp) && isWithin(self.tempHp),
    "is up without HP, or down with some": self.hp > 0 === isUp(self),
    "carries an empty stack": self.bag.every(({ count }) => count > 0),
    "does not feel its load": !isMisweighed(content, self),
    "has spent more hit dice than it has": isWithin(self.hitDiceSpent, level),
    "concentrates while down": isUp(self) || self.concentrating === null,
    "keeps something that ends with a fight": state.fight !== null ||
      !self.conditions.some(isPassing) && !self.summoned && self.tempHp === 0,
  };
}

/** In words, everything that is wrong with a game. */
export function faultsIn(game: Game): string[] {
  const { fight, journey, fangs, clock, creatures } = game.state;
  const hero = heroOf(game);
  const everyone = creaturesIn(game, around(hero.at, SIGHT_RADIUS));
  const ownFaults = (self: Creature) => broken(checksOn(game, self, everyone)).map((fault) => `${self.id} ${fault}.`);
  return [
    ...everyone.flatMap(ownFaults),
    ...broken({
      "The purse or the clock is out of range.": isWithin(fangs) && isWithin(clock),
      "A journey goes on during a fight.": !fight || !journey,
      "The turn is overspent.": !fight || isWithin(fight.turn.movement) && isWithin(fight.turn.actions),
      "It is the turn of someone who is down.": !fight || isUp(creatures[activeCombatant(fight).id]!),
      "Someone is down outside a fight.": fight !== null || !isAlive(hero) || partyOf(game).every(isUp),
      "A member is missing from the view.": observe(game).party.every((member) => member !== undefined),
    }),
  ];
}
