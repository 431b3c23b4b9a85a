import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { length } from "../../../../core/math/grid.ts";
import { isRefusal, observe, planJourney } from "../../../../core/mod.ts";
import { advance } from "../../../../core/play/advance.ts";
import { markLead } from "../../../../core/play/journal/leads.ts";
import { observeCarriers, observeJournal } from "../../../../core/play/journal/mod.ts";
import { learn } from "../../../../core/society/knowledge/beliefs.ts";
import { VENUES } from "../../../../core/society/people/person.ts";
import { byRoutine } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { DAY, MINUTE } from "../../../../core/world/clock.ts";
import { journey, settle, startGame } from "../../../support/games.ts";
import { hear, knowerOf } from "../../../support/journal.ts";
import { present } from "../../../support/present.ts";
import { CAPITAL, deed } from "../../../support/townsfolk.ts";

Deno.test("a rumour marks the map roughly, and travelling to the marker finds the site and takes the marker off", () => {
  const game = startGame();
  const [teller, rumour] = knowerOf(game, "site");
  const site = present(game.world.sites.find(({ id }) => id === rumour.site));
  hear(game, teller, rumour);
  assertStringIncludes(present(game.state.log.findLast(({ text }) => text.startsWith("Journal"))).detail, "on the map");
  const lead = present(observe(game).journal.leads[0]);
  // Told at 60%, it is 30 short of sure, at 2 tiles each.
  assertEquals([lead.name, lead.within], [site.name, 60]);
  assert(length(lead.at, site) > 0 && length(lead.at, site) <= lead.within);
  assertEquals(observeJournal(game).places.find(({ id }) => id === site.id)?.at, lead.at);

  journey(game, lead.at);
  assert(game.state.discovered.includes(site.id));
  assertEquals(observe(game).journal.leads, []);
  assertEquals(markLead(game, site.id, 100), false);
});

Deno.test("a surer account moves the marker onto the site, and a worse one leaves it there", () => {
  const game = startGame();
  const { id, x, y } = present(game.world.sites.find(({ id }) => !game.state.discovered.includes(id)));
  assertEquals([50, 95, 70].map((certainty) => markLead(game, id, certainty)), [true, true, false]);
  assertEquals(observe(game).journal.leads.map(({ at, within }) => [at, within]), [[{ x, y }, 0]]);
});

Deno.test("however doubtful the rumour, the marker of any site that can be walked to can be walked to", () => {
  const game = startGame();
  const sites = game.world.sites.filter((_, index) => index % 5 === 0);
  for (const { id } of sites) markLead(game, id, 1);
  assert(observe(game).journal.leads.length > 5);
  for (const { site: id, at } of observe(game).journal.leads) {
    const site = present(sites.find((site) => site.id === id));
    assert(length(at, site) <= 64);
    assertEquals(isRefusal(planJourney(game, at)), isRefusal(planJourney(game, site)), site.name);
  }
});

Deno.test("a carrier shows once the party knows their road, with the timetable's hours, until it sees them killed", () => {
  const game = startGame();
  assertEquals(observeCarriers(game), []);
  const [teller, fact] = knowerOf(game, "carrier");
  const carrier = present(game.census.person(fact.who!));
  hear(game, teller, fact);
  const index = carrier.routine.findIndex(({ venue }) => venue === VENUES.road);
  const [road, tavern] = carrier.routine.slice(index);
  const [leaves, due] = [road!.from * MINUTE, tavern!.from * MINUTE];
  const to = present(game.census.towns.get(road!.town)).name;
  const runs = () => observeCarriers(game).map(({ id, to, leaves, due }) => ({ id, to, leaves, due }));
  assertEquals(runs(), [{ id: carrier.id, to, leaves, due }]);

  advance(game, due - 30 * MINUTE - game.state.clock);
  const { x, y } = byRoutine(game.census, carrier, game.state.clock).at;
  assertEquals([runs()[0]?.due, observeCarriers(game)[0]?.at], [due, { x, y }]);
  advance(game, 31 * MINUTE);
  assert(runs()[0]!.to !== to && runs()[0]!.leaves > DAY);

  learn(game, PARTY, { ...deed(game, "killing"), whom: carrier.id }, "did", CAPITAL);
  settle(game);
  assertEquals(observeCarriers(game), []);
});
