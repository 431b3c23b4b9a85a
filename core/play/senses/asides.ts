/** Two of a story's cast who are together, and have a scene, do not keep a listener waiting for it. */
import { distance } from "../../math/grid.ts";
import { mix, mixText } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import type { Chat } from "../../society/knowledge/gossip.ts";
import { isDisturbed } from "../../society/people/detours.ts";
import { trustBetween } from "../../society/people/person.ts";
import { isAsleep, isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { sceneBetween } from "./exchange.ts";

const EVERY = 3 * MINUTE;
const TOGETHER_TILES = 2;

/** Chats besides those that routines bring about. No news passes at them, so the town is the same without them. */
export function asidesIn(game: Game): Chat[] {
  const { content, census, world, state: { clock } } = game;
  if (clock % EVERY !== 0) return [];
  const town = townAt(game);
  const cast = [...content.people.keys()].flatMap((id) => census.person(id) ?? [])
    .filter((person) => person.town === town && isAtLarge(game, person.id) && !isDisturbed(game, person.id))
    .map((person) => whereIs(game, person)).filter((presence) => !presence.walking && !isAsleep(presence));
  return cast.flatMap(({ person: speaker, at }, index) =>
    cast.slice(0, index).filter((other) => distance(at, other.at) <= TOGETHER_TILES).map(
      ({ person: listener }): Chat => {
        const trust = trustBetween(speaker, listener);
        return {
          town,
          speaker,
          listener,
          trust,
          key: mix(mixText(streamKey(world.seed, "asides"), speaker.id), clock),
        };
      },
    )
  ).filter((chat) => sceneBetween(game, chat));
}
