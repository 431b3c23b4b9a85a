import { assert, assertEquals, assertMatch } from "@std/assert";
import { distance } from "../../core/math/grid.ts";
import { heroOf } from "../../core/play/game.ts";
import type { Person } from "../../core/society/people/person.ts";
import { whereIs } from "../../core/society/people/whereabouts.ts";
import { MINUTE } from "../../core/world/clock.ts";
import { observe, saveGame } from "../../mod.ts";
import * as player from "../../tools/browser/player.ts";
import { visit } from "../../tools/browser/visit.ts";
import { must, startGame } from "../support/games.ts";
import { present } from "../support/present.ts";
import { carry, meet, ownerOf, scentsOf } from "../support/scent.ts";
import { skipTo } from "../support/townsfolk.ts";
import { hostSite, SEED } from "./dist.ts";
import { exported } from "./in_town.ts";

Deno.test("a scent is followed to its owner, who is out of sight, and then bottled and worn", async () => {
  const game = startGame();
  skipTo(game, 10);
  const remoteness = (person: Person) => distance(whereIs(game, person).at, heroOf(game).at);
  const inSight = observe(game).creatures.map(({ id }) => id);
  const owner = present(
    scentsOf(game).filter(({ age }) => age > 20 * MINUTE).flatMap((scent) => ownerOf(game, scent) ?? [])
      .filter((person) => whereIs(game, person).activity === "working" && !inSight.includes(person.id))
      .sort((a, b) => remoteness(a) - remoteness(b))[0],
  );
  meet(game, owner);
  carry(game, "tallow_vial");
  must(game, { type: "sniff", on: false });
  assert(!observe(game).creatures.some(({ id }) => id === owner.id));

  await using site = await hostSite();
  await using tab = await visit(site, SEED);
  const { page } = tab;
  const dialog = page.getByRole("dialog", { name: "Scents" });
  await player.importSave(page, saveGame(game));
  await player.type(page, "n", "3");
  await player.press(page, `Track ${owner.name}`);
  await page.getByText(`The trail ends at its owner: ${owner.name}.`).first().waitFor();
  await player.settle(page);
  const after = await exported(page);
  const found = present(observe(after).creatures.find(({ id }) => id === owner.id));
  assert(after.state.scent.sniffing && distance(found.at, heroOf(after).at) <= 2);

  await player.type(page, "3");
  await dialog.getByRole("button", { name: new RegExp(`^${owner.name}`) }).click();
  await player.press(page, /^Take a sample/);
  await player.press(page, /^Wear the scent/);
  assertMatch(await dialog.innerText(), new RegExp(`You smell like ${owner.name} for (1 h 59 min|2 h)`));
  assertEquals(tab.faults, []);
});
