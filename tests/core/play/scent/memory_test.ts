/** A trail is where its maker went, whatever has become of them since. */
import { assert, assertEquals } from "@std/assert";
import { around, distance } from "../../../../core/math/grid.ts";
import { type Game, observe, whyNot } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { folkTrails } from "../../../../core/play/scent/folk_trails.ts";
import type { Print } from "../../../../core/play/scent/trail.ts";
import { MOST_EARLIER, sendAlong, sendTo } from "../../../../core/society/people/detours.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { HOUR, MINUTE } from "../../../../core/world/clock.ts";
import { reloaded, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { ownerOf, scentsOf } from "../../../support/scent.ts";
import { oneOf, residents, skipTo } from "../../../support/townsfolk.ts";

function printsOf(game: Game, { id }: Person, since: number): Print[] {
  return folkTrails(game, around(game.world.start, 150), since).filter(({ by }) => by === id)
    .flatMap(({ prints }) => prints);
}

Deno.test("a death or a leaving out of sight changes no trail, and none is laid after it", () => {
  for (const fate of ["gone", "away"]) {
    const game = startGame();
    skipTo(game, 21);
    const guard = present(
      scentsOf(game).flatMap((scent) => ownerOf(game, scent) ?? []).find((person) =>
        whereIs(game, person).activity === "patrolling" && distance(whereIs(game, person).at, game.world.start) > 25
      ),
    );
    const [before, { clock }] = [observe(game).scent, game.state];
    (fate === "gone" ? game.state.gone : game.state.society.away).push(guard.id);
    assertEquals(observe(game).scent, before);
    advance(game, 2 * HOUR);
    const times = printsOf(reloaded(game), guard, clock - HOUR).map(({ time }) => time);
    assert(times.length > 10 && Math.max(...times) <= clock + MINUTE);
  }
});

Deno.test("someone who is away as the game begins has no trail from before they came", () => {
  const game = startGame();
  const [{ away }, stranger] = [game.state.society, oneOf(game, "smith")];
  away.push(stranger.id);
  scentsOf(game);
  assertEquals(printsOf(game, stranger, 0), []);
  advance(game, HOUR);
  const { clock } = game.state;
  away.pop();
  advance(game, HOUR);
  const prints = printsOf(game, stranger, 0);
  assert(prints.length > 0 && prints.every(({ time }) => time >= clock));
});

Deno.test("hours after several detours, every print is where its maker really was", () => {
  const game = startGame();
  skipTo(game, 20);
  const guard = present(residents(game).find((person) => whereIs(game, person).activity === "patrolling"));
  const [{ clock }, been] = [game.state, new Map<number, Print>()];
  for (let step = 0; step <= 5 * 360; step++) {
    if ([20, 30, 200, 700].includes(step)) {
      sendTo(game, guard, whereIs(game, residents(game)[step % 50]!).at, "idling", HOUR / 2);
    }
    been.set(step, { ...whereIs(game, guard).at, time: game.state.clock });
    advance(game, 10);
  }
  const prints = printsOf(reloaded(game), guard, clock).filter(({ time }) => time <= clock + 5 * HOUR);
  const strayed = prints.filter((print) => distance(been.get(Math.floor((print.time - clock) / 10))!, print) > 2);
  const missed = [...been.values()].filter((at) => !prints.some((print) => distance(print, at) === 0));
  assertEquals([strayed, missed], [[], []]);
});

Deno.test("past the most detours that are kept, the trail is blank, and in the end they are all forgotten", () => {
  const game = startGame();
  const [smith, { clock }] = [oneOf(game, "smith"), game.state];
  for (let count = 0; count < 2 * MOST_EARLIER; count++) {
    sendAlong(game, smith, [game.world.start], "idling", MINUTE);
    advance(game, MINUTE);
  }
  assertEquals(game.state.society.detours[smith.id]?.earlier.length, MOST_EARLIER);
  assertEquals(printsOf(game, smith, 0).filter(({ time }) => time < clock + (MOST_EARLIER - 1) * MINUTE), []);
  advance(game, 10 * HOUR);
  assertEquals(game.state.society.detours[smith.id], undefined);
});

Deno.test("a scent's id is not its owner's, and an owner's id picks out no scent", () => {
  const game = startGame({ species: "rabbit" });
  skipTo(game, 10);
  const scent = present(scentsOf(game).find(({ source }) => source !== "party"));
  const shown = JSON.stringify(observe(game).scent);
  assertEquals(residents(game).filter(({ id }) => shown.includes(id)), []);
  assertEquals(
    [scent.id, present(ownerOf(game, scent)).id].map((scent) => whyNot(game, { type: "pick_scent", scent })),
    [undefined, "There is no such scent here."],
  );
});
