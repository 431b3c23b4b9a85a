import type { CreatureView, GameEvent, View } from "@theriapolis/core";

/** Whom the player has in mind: the one under the pointer, or else the last to be talked to, examined or chosen. */
export class Attention {
  #chosen: string | undefined;
  #pointedAt: string | undefined;

  get person(): string | undefined {
    return this.#pointedAt ?? this.#chosen;
  }

  choose(id: string): void {
    this.#chosen = id;
    this.#pointedAt = undefined;
  }

  /** Whoever the pointer only passes over is forgotten as it leaves. */
  pointAt(id: string | undefined): void {
    this.#pointedAt = id;
  }

  heed(events: readonly GameEvent[], { talk: { conversation } }: View): void {
    for (const event of events) if (event.type === "examined") this.choose(event.who);
    if (conversation) this.choose(conversation.person);
  }
}

/** Whoever is in mind, or else the nearest. While the one in mind is in sight, nobody is put in their place. */
export function markAmong<Mark extends { readonly id: string }>(
  inReach: readonly Mark[],
  { creatures }: View,
  inMind: string | undefined,
): { readonly mark?: Mark; readonly tooFar?: CreatureView } {
  const mark = inReach.find(({ id }) => id === inMind);
  const tooFar = mark ? undefined : creatures.find(({ id, doing }) => id === inMind && doing);
  return tooFar ? { tooFar } : { mark: mark ?? inReach[0] };
}
