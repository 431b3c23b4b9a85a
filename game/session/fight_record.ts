/** What the screen notes of a fight as it goes: who has been seen in it, and what it has used up. */
import { type Game, type GameEvent, observeBanner, observeCard, type View } from "@theriapolis/core";
import type { Goods } from "../../core/play/events.ts";
import type { Notice } from "./notices.ts";

export class FightRecord {
  readonly #seen = new Set<string>();
  readonly #used = new Map<string, number>();

  /** By the party, in the fight that is going on or was the last. */
  get usedUp(): Goods[] {
    return [...this.#used].map(([name, count]) => ({ name, count }));
  }

  heed(events: readonly GameEvent[], { party, fight }: View): void {
    if (!fight && !events.some(({ type }) => type === "fight_ended")) return;
    for (const event of events) {
      if (event.type === "fight_began") {
        this.#seen.clear();
        this.#used.clear();
      } else if (event.type === "power_used" && event.item && party.some(({ id }) => id === event.who)) {
        this.#used.set(event.power, (this.#used.get(event.power) ?? 0) + 1);
      }
    }
  }

  /** A banner for each boss or band's leader that is seen for the first time in this fight. */
  entrances(game: Game, { fight }: View): Notice[] {
    const newcomers = fight?.order.filter(({ id, side }) => side === "hostile" && !this.#seen.has(id)) ?? [];
    for (const { id } of newcomers) this.#seen.add(id);
    return newcomers.flatMap(({ id, name, look }): Notice[] => {
      const detail = observeBanner(game, id);
      if (detail) return [{ text: name, detail, tone: "notable", waits: true, banner: look }];
      const template = observeCard(game, id)?.sheet.template;
      if (!template?.boss) return [];
      return [{ text: template.name, detail: template.description, tone: "notable", waits: true, banner: look }];
    });
  }
}
