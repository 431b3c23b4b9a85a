import type { Game } from "../../core/mod.ts";

/**
 * What a fixture must still say in every later version. When the state changes shape, this changes where it looks,
 * and never what it gives.
 */
export function factsOf({ world, state }: Pick<Game, "world" | "state">): object {
  const { fight, talk, quests } = state;
  return {
    seed: world.seed,
    settlements: world.settlements.length,
    clock: state.clock,
    fangs: state.fangs,
    rolls: state.dice.rolls,
    party: state.party.map((id) => {
      const { name, build, hp, at, bag } = state.creatures[id]!;
      const items = bag.map(({ item, count }) => `${count} ${item}`).join(", ");
      return {
        name,
        level: build.kind === "template" ? null : build.levels.length,
        hp,
        at: `${at.x},${at.y} on level ${at.level}`,
        items,
      };
    }),
    discovered: state.discovered.join(", "),
    exploredChunks: Object.keys(state.explored).length,
    peopleMet: Object.keys(state.society.people).length,
    quests: quests.active.map(({ def, path }) => `${def}: ${path.at(-1)}`),
    questsEnded: quests.ended.length,
    fight: fight && { round: fight.round, turn: fight.order[fight.current]?.id, fighters: fight.order.length },
    talkingTo: talk.current?.person ?? null,
    lastLogged: state.log.at(-1)?.text,
  };
}
