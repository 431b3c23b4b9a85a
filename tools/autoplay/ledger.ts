/**
 * The books of items and fangs. One account holds all that the party has, wherever its members are, and all that lies
 * on the ground, so dropping, taking, giving, throwing and dying must leave it as it was.
 */
import { entry } from "../../core/math/table.ts";
import { type Command, type Content, type Game, type GameEvent, observeTopics } from "../../core/mod.ts";
import type { Goods } from "../../core/play/events.ts";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { hoardsAtHand } from "../../core/play/surroundings/hoards.ts";
import { carriedBy, contentsOf, reachCache } from "../../core/play/law/theft.ts";
import { personNear } from "../../core/play/law/witnesses.ts";
import { scentUseOf } from "../../core/rules/items/item.ts";
import { kitOf } from "../../core/rules/character/creation.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { holdingsOf } from "../../core/rules/items/holdings.ts";
import type { Loot } from "../../core/rules/items/loot.ts";
import { isRefusal } from "../../core/rules/refusal.ts";

/** Events give an item by its name, so that is its key too. */
type Entry = readonly [what: string, amount: number];

const FANGS = "fangs";
const TEMPER = / \+\d+$/;

function item(content: Content, id: string, count: number): Entry {
  return [entry(content.items, id).name, count];
}

function retinueOf(game: Game): Creature[] {
  return [...partyOf(game), ...game.state.companions.waiting.map(({ member }) => member)];
}

function heldBy(content: Content, member: Creature, sign = 1): Entry[] {
  return holdingsOf(member).map(({ piece, count }) => item(content, piece.item, sign * count));
}

function stockOf(game: Game): Entry[] {
  const { content, state: { fangs, piles, fight } } = game;
  return [
    [FANGS, fangs],
    ...retinueOf(game).flatMap((member) => heldBy(content, member)),
    ...piles.flatMap(({ bag }) => bag.map((stack) => item(content, stack.item, stack.count))),
    ...fight?.thrown.map(({ piece }) => item(content, piece.item, 1)) ?? [],
  ];
}

function totals(entries: readonly Entry[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const [what, amount] of entries) sums.set(what, (sums.get(what) ?? 0) + amount);
  return sums;
}

function lootOf(content: Content, { fangs, piece }: Loot): Entry[] {
  return [[FANGS, fangs], ...piece ? [item(content, piece.item, 1)] : []];
}

/** What no event counts out: it is read from its source, before the command. */
function sourceOf(game: Game, command: Command): Entry[] {
  const { content, state } = game;
  switch (command.type) {
    case "steal": {
      const cache = reachCache(game, command.at);
      return isRefusal(cache) ? [] : lootOf(content, contentsOf(game, command.at, cache));
    }
    case "pick_pocket": {
      const mark = personNear(game, command.target, 1);
      return isRefusal(mark) ? [] : lootOf(content, carriedBy(game, mark.body));
    }
    case "take_contraband":
      return hoardsAtHand(game).flatMap((placed) =>
        placed.kind === "stash" && placed.id === command.stash
          ? [item(content, placed.goods.item, placed.hoard.count)]
          : []
      );
    case "accept_truce":
      return [[FANGS, state.fight?.offer?.fangs ?? 0]];
    case "say": {
      const topic = observeTopics(game).flatMap(({ topics }) => topics).find(({ id }) => id === command.topic);
      return [[FANGS, -(topic?.cost ?? 0)]];
    }
    case "dab":
    case "take_sample":
      return scentUseOf(entry(content.items, command.item))?.lasting ? [] : [item(content, command.item, -1)];
    case "craft": {
      const { ingredients, product } = entry(content.recipes, command.recipe);
      const { batch = 1 } = command;
      const used = Object.entries(ingredients).map(([id, count]) => item(content, id, -count * batch));
      if (product.type === "temper") return used;
      return product.type === "make"
        ? [...used, item(content, product.item, product.count * batch)]
        : [...used, item(content, product.from, -1), item(content, product.item, 1)];
    }
    default:
      return [];
  }
}

/** A bribe that is spurned costs nothing, and nor does asking for news when there is none. */
function isUnpaid(event: GameEvent): boolean {
  return event.type === "topic_raised" && event.passed === false ||
    event.type === "line_spoken" && event.situation === "no_news";
}

/** Opened before a command that will be accepted, and closed after it. */
export class Ledger {
  readonly #opening: readonly Entry[];
  readonly #source: readonly Entry[];
  /** What goes with the member that the command is for, if they go. */
  readonly #leaving: readonly Entry[];
  readonly #members: readonly string[];

  constructor(readonly game: Game, readonly command: Command) {
    this.#opening = stockOf(game);
    this.#source = sourceOf(game, command);
    this.#leaving = heldBy(game.content, partyOf(game).find(({ id }) => id === command.who) ?? heroOf(game), -1);
    this.#members = [...game.state.party];
  }

  /** In words, each change that the command's events and source do not account for. */
  close(events: readonly GameEvent[]): string[] {
    const source = this.command.type === "say" && events.some(isUnpaid) ? [] : this.#source;
    const due = totals([...this.#opening, ...source, ...events.flatMap((event) => this.#entriesOf(event))]);
    const found = totals(stockOf(this.game));
    return [...new Set([...due.keys(), ...found.keys()])].flatMap((what) => {
      const [expected, actual] = [due.get(what) ?? 0, found.get(what) ?? 0];
      return expected === actual ? [] : [`The ledger has ${expected} of ${what}, and the game has ${actual}.`];
    });
  }

  #entriesOf(event: GameEvent): Entry[] {
    const { command, game, game: { content } } = this;
    // A shop deals in things that their owner has named, so there the command says which item it is.
    const goods = (list: readonly Goods[], sign = 1) =>
      list.map(({ name, count }): Entry =>
        command.type === "sell" || command.type === "buy_back"
          ? item(content, command.item, sign * count)
          : [name.replace(TEMPER, ""), sign * count]
      );
    const kit = (who: string) => {
      const build = retinueOf(game).find(({ id }) => id === who)?.build;
      return build?.kind === "character" ? kitOf(content, build).map((one) => item(content, one.item, one.count)) : [];
    };
    switch (event.type) {
      case "purse_changed":
      case "quest_completed":
      case "mount_sold":
        return [[FANGS, event.fangs]];
      case "treated":
      case "rested":
      case "crafted":
      case "mount_bought":
      case "passage_taken":
      case "alms_given":
        return [[FANGS, -event.fangs]];
      case "fine_paid":
        return [[FANGS, -event.fine]];
      case "jailed":
        return [[FANGS, -event.forfeit]];
      case "woke":
        return [[FANGS, -event.fangsLost]];
      case "recovered":
        return [[FANGS, event.fangsAfter - event.fangsBefore]];
      case "bought":
        return [[FANGS, -event.fangs], ...goods(event.goods)];
      case "sold":
        return [[FANGS, event.fangs], ...goods(event.goods, -1)];
      case "cache_opened":
        return [[FANGS, event.fangs], ...goods(event.goods)];
      case "fight_ended":
        return [[FANGS, event.fangs], ...goods(event.dropped)];
      case "gathered":
        return goods(event.goods);
      case "worked":
        return event.gained ? [[event.gained, 1]] : [];
      case "was_given":
        return [[event.name, event.count]];
      case "gave_up":
      case "contraband_seized":
        return [[event.name, -event.count]];
      case "contraband_sold":
        return [[FANGS, event.fangs], [event.name, -event.count]];
      case "power_used":
        return event.item && this.#members.includes(event.who) ? [[event.power, -1]] : [];
      case "hired":
        return [[FANGS, -event.fee], ...kit(event.who)];
      case "companion_joined":
        return kit(event.who);
      case "dismissed":
        return [[FANGS, -event.fangs], ...this.#leaving];
      default:
        return [];
    }
  }
}
