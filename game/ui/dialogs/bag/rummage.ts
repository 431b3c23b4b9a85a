import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Command, type MemberView, observeMember, observePiles, type PileView } from "@theriapolis/core";
import { samePoint } from "../../../../core/math/grid.ts";
import { type Wording, wordingFor } from "../../../../core/rules/effects/wording.ts";
import { SLOTS } from "../../../../core/rules/items/item.ts";
import type { ActionName } from "../../../input/actions.ts";
import type { Notice } from "../../../session/notices.ts";
import type { Session } from "../../../session/session.ts";
import { arrange, type Filter, type Order } from "./arrange.ts";
import type { Filled, Spot } from "./spots.ts";

/** Something to do in the bag. A button, a key and a drag all come down to one. */
export interface Use {
  readonly label: string;
  /** The action whose keys do it. */
  readonly does?: ActionName;
  readonly refused?: string;
  readonly run: () => void;
}

/** A spot as it was when chosen, and how far down its list it was. */
interface Cursor {
  readonly spot: Spot;
  readonly row: number;
}

/** A visit to the bag: what is shown, chosen, pointed at and dragged. */
export class Rummage {
  readonly filter: Signal<Filter> = signal("all");
  readonly order: Signal<Order> = signal("kind");
  /** The key of the spot under the pointer. */
  readonly pointed: Signal<string | undefined> = signal();
  readonly dragged: Signal<Filled | undefined> = signal();
  readonly renaming: Signal<boolean> = signal(false);
  /** How many of the chosen stack to move, once the player has said. */
  readonly portion: Signal<number | undefined> = signal();
  /** What came of the last thing tried. */
  readonly outcome: Signal<Notice | undefined> = signal();
  readonly #cursor: Signal<Cursor | undefined> = signal();

  readonly member: ReadonlySignal<MemberView> = computed(() => {
    const { game, latest: { value: { hero } }, member } = this.session;
    return observeMember(game, member.value) ?? observeMember(game, hero.id)!;
  });
  readonly piles: ReadonlySignal<readonly PileView[]> = computed(() =>
    observePiles(this.session.game, this.member.value.id)
  );
  readonly worn: ReadonlySignal<readonly Spot[]> = computed(() =>
    SLOTS.map((slot) => ({ key: slot, slot, thing: this.member.value.belongings.find(({ which }) => which === slot) }))
  );
  readonly carried: ReadonlySignal<readonly Filled[]> = computed(() =>
    arrange(this.member.value.belongings, this.filter.value, this.order.value)
      .map((thing) => ({ key: `${thing.item.id} ${thing.which}`, thing }))
  );
  readonly nearby: ReadonlySignal<readonly Filled[]> = computed(() =>
    this.piles.value.flatMap((pile) =>
      pile.things.map((thing) => ({ key: `${thing.item.id} ${thing.which} ${pile.at.x},${pile.at.y}`, thing, pile }))
    )
  );
  /** When the chosen thing leaves its list, whatever takes its place is chosen. */
  readonly chosen: ReadonlySignal<Spot | undefined> = computed(() => {
    if (!this.#cursor.value) return this.carried.value[0] ?? this.worn.value[0];
    const { spot, row } = this.#cursor.value;
    const list = this.#listOf(spot);
    return list.find(({ key }) => key === spot.key) ?? list[row] ?? list.at(-1);
  });
  /** What the detail pane is about. */
  readonly shown: ReadonlySignal<Spot | undefined> = computed(() => {
    const key = this.renaming.value ? undefined : this.pointed.value;
    return [...this.worn.value, ...this.rows].find((spot) => spot.key === key) ?? this.chosen.value;
  });

  constructor(readonly session: Session) {
    const { searched } = session;
    const found = searched && this.nearby.peek().find(({ pile }) => pile && samePoint(pile.at, searched));
    if (found) this.choose(found);
  }

  get rows(): Filled[] {
    return [...this.carried.value, ...this.nearby.value];
  }

  get wording(): Wording {
    return wordingFor(this.session.game.content, this.member.value.sheet);
  }

  choose(spot: Spot | undefined): void {
    batch(() => {
      if (spot?.key !== this.chosen.peek()?.key) this.portion.value = undefined;
      this.#cursor.value = spot && { spot, row: this.#listOf(spot).indexOf(spot) };
      this.renaming.value = false;
    });
  }

  /** A thing within reach stays chosen, to be sized up for each member in turn. */
  turnTo(member: string): void {
    const chosen = this.chosen.peek();
    this.session.member.value = member;
    this.outcome.value = undefined;
    this.choose(chosen?.pile && chosen);
  }

  /** Until the player says how many, a whole stack is picked up, but only one is parted with. */
  countOf({ key, thing, pile }: Filled): number {
    const portion = key === this.chosen.value?.key ? this.portion.value : undefined;
    return Math.min(thing.count, portion ?? (pile ? thing.count : 1));
  }

  attempt({ refused, run }: Use): void {
    if (refused) this.outcome.value = { text: refused, tone: "bad" };
    else batch(run);
  }

  send(command: Command): void {
    this.choose(this.chosen.peek());
    this.outcome.value = { text: this.session.sendAndRecount(command), tone: "plain" };
    this.portion.value = this.pointed.value = undefined;
  }

  #listOf({ slot, pile }: Spot): readonly Spot[] {
    return (slot ? this.worn : pile ? this.nearby : this.carried).value;
  }
}
