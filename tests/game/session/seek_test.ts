import { assert, assertEquals } from "@std/assert";
import { type Game, observe } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { observeDestinations } from "../../../core/play/views/destinations.ts";
import { sendTo } from "../../../core/society/people/detours.ts";
import { whereIs } from "../../../core/society/people/whereabouts.ts";
import { type Errand, nearestAwake, seek } from "../../../game/session/seek.ts";
import { beside, must, startGame, teleport } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { oneOf } from "../../support/townsfolk.ts";

function run(game: Game, errand: Errand): boolean {
  const steps = seek(game, () => observe(game), errand);
  for (let step = steps.next();; step = steps.next()) {
    if (step.done) return step.value;
    must(game, step.value);
  }
}

function talkTo(person: string): Pick<Errand, "person" | "purpose"> {
  return { person, purpose: { type: "talk", person } };
}

Deno.test("every place that Go to lists can be walked into, each from the last", () => {
  const game = startGame();
  for (const { id, name } of present(observeDestinations(game)).venues) {
    const { at } = present(observeDestinations(game)?.venues.find((venue) => venue.id === id));
    assert(run(game, { at }), name);
    const { x, y } = heroOf(game).at;
    assertEquals(game.ground.buildingAt(x, y)?.id, ["square", "board"].includes(id) ? undefined : id);
  }
});

Deno.test("someone who walks off is followed until they stop, and then spoken to", () => {
  const game = startGame();
  const guard = oneOf(game, "guard");
  teleport(game, game.world.start);
  sendTo(game, guard, beside(game, 4, 0), "idling", 3600, 0.001);
  must(game, { type: "step", dx: 0, dy: 1 });
  sendTo(game, guard, beside(game, 14, 0), "idling", 3600);
  assert(run(game, { at: whereIs(game, guard).at, ...talkTo(guard.id) }));
  assertEquals(observe(game).talk.conversation?.person, guard.id);
  assert(heroOf(game).at.x >= game.world.start.x + 11);
});

Deno.test("someone who is not where they are looked for is not found", () => {
  const game = startGame();
  const at = beside(game, -3, 0);
  assert(!run(game, { at, ...talkTo(oneOf(game, "priest").id) }));
  assertEquals([heroOf(game).at.x, heroOf(game).at.y], [at.x, at.y]);
});

Deno.test("the talk key looks for the nearest townsperson who is awake and within 8 tiles", () => {
  const view = observe(startGame());
  const { hero } = view;
  const at = (dx: number) => ({ ...hero.at, x: hero.at.x + dx });
  const sleeper = { ...hero, id: "sleeper", side: "neutral", doing: "sleeping", at: at(3) } as const;
  const idler = (dx: number) => ({ ...hero, id: `idler ${dx}`, side: "neutral", doing: "idling", at: at(dx) } as const);
  assertEquals(nearestAwake({ ...view, creatures: [hero, sleeper, idler(8), idler(5)] })?.id, "idler 5");
  assertEquals(nearestAwake({ ...view, creatures: [hero, sleeper, idler(9)] }), undefined);
});
