import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Choice, choicesOf, type FightView, type Game, previewDeed } from "@theriapolis/core";

export type TrayName = "powers" | "items" | "scenery" | "standard";

export function keyOf(choice: Choice | undefined): string {
  return JSON.stringify(choice?.deed);
}

/** Leaves each of `before` where it was, dimmed if it has gone, and puts what is new at the end. */
function keepPlaces(before: readonly Choice[], now: readonly Choice[]): Choice[] {
  const twinIn = (choices: readonly Choice[], choice: Choice) => choices.find((twin) => keyOf(twin) === keyOf(choice));
  const gone = (choice: Choice): Choice =>
    choice.kind === "item"
      ? { ...choice, count: 0, refused: "There are none left." }
      : { ...choice, refused: "It is no longer to hand." };
  return [
    ...before.map((choice) => twinIn(now, choice) ?? gone(choice)),
    ...now.filter((choice) => !twinIn(before, choice)),
  ];
}

/** Narrows scenery to what can be worked this turn, nearest first, or else gives the reason why none can. */
function withinReach(game: Game, choice: Choice): Choice {
  if (choice.refused) return { ...choice, spots: [] };
  const tries = choice.spots.map((at) => ({ at, ...previewDeed(game, choice.deed, { at }) }));
  const spots = tries.filter(({ refused }) => !refused).sort((a, b) => (a.path?.length ?? 0) - (b.path?.length ?? 0));
  return { ...choice, spots: spots.map(({ at }) => at), refused: spots.length > 0 ? undefined : tries[0]?.refused };
}

/** What the member whose turn it is could do, and which of those is in hand. */
export class Hand {
  /** A member's attacks, powers and items stay in one order for the whole of a fight. */
  readonly choices: Signal<readonly Choice[]> = signal([]);
  readonly tray: Signal<TrayName | undefined> = signal();
  readonly #picked: Signal<string | undefined> = signal();
  /** The one picked, or else an attack. */
  readonly choice: ReadonlySignal<Choice | undefined> = computed(() => {
    const choices = this.choices.value;
    const attacks = choices.filter(({ kind }) => kind === "attack");
    return choices.find((choice) => keyOf(choice) === this.#picked.value) ?? attacks.find(({ refused }) => !refused) ??
      attacks[0];
  });
  readonly #places = new Map<string, readonly Choice[]>();

  pick(choice: Choice | undefined): void {
    this.#picked.value = choice && keyOf(choice);
    this.tray.value = undefined;
  }

  /** Shuts the tray, and goes back to the first attack. Returns whether there was anything to put down. */
  putDown(): boolean {
    const wasOpen = this.tray.value !== undefined;
    const wasHolding = this.#picked.value !== undefined && this.choice.value?.kind !== "attack";
    this.pick(undefined);
    return wasOpen || wasHolding;
  }

  /** Catches up with the game. */
  deal(game: Game, fight: FightView | undefined, isNewTurn: boolean): void {
    if (!fight) this.#places.clear();
    this.choices.value = fight?.turn && fight.active ? this.#choicesOf(game, fight.active.id) : [];
    if (isNewTurn) this.pick(undefined);
    else if (this.choice.value?.refused) this.#picked.value = undefined;
  }

  #choicesOf(game: Game, member: string): Choice[] {
    const choices = choicesOf(game);
    if (choices.length === 0) return [];
    const kept = keepPlaces(this.#places.get(member) ?? [], choices.filter(({ kind }) => kind !== "scenery"));
    this.#places.set(member, kept);
    return [...kept, ...choices.filter(({ kind }) => kind === "scenery").map((choice) => withinReach(game, choice))];
  }
}
