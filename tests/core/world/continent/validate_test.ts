import { assertEquals, assertMatch } from "@std/assert";
import { cellsWhere, cellUnder, centreOf } from "../../../../core/world/continent/layers.ts";
import { shoreAt } from "../../../../core/world/continent/sample.ts";
import { validateWorld } from "../../../../core/world/continent/validate.ts";
import { type River, Water, type World } from "../../../../core/world/continent/world.ts";
import { content } from "../../../support/content.ts";
import { worldOf } from "../../../support/games.ts";

const world = worldOf("2");
const { rivers, roads, crossings, settlements, sites, start } = world;
const capital = settlements[0]!;
const hamlet = settlements.at(-1)!;
const site = sites[0]!;
const peak = centreOf(world.biome.indexOf(world.biomeIds.indexOf("peaks")));
const marsh = world.biomeIds.indexOf("marsh");
const wild = centreOf(cellsWhere((cell) => world.encounters[cell]! > 0)[0]!);

function cutShort(river: River): River {
  return { ...river, points: river.points.slice(0, 4), widths: river.widths.slice(0, 2) };
}

function withRoad(...points: number[]): Partial<World> {
  return { roads: [...roads, { points, width: 3 }] };
}

const bridge = crossings.find(({ kind }) => kind === "bridge")!;
const quay = [[32, 0], [0, 32], [-32, 0], [0, -32]][capital.turn]!;
const [quayX, quayY] = [capital.x + quay[0]!, capital.y + quay[1]!];

const BREAKAGES: Record<string, [Partial<World>, RegExp]> = {
  "a town with no road": [
    { roads: roads.filter(({ points }) => !`,${points},`.includes(`,${hamlet.x},${hamlet.y},`)) },
    new RegExp(`No road leads to ${hamlet.name}`),
  ],
  "a river that stops short": [{ rivers: rivers.with(-1, cutShort(rivers.at(-1)!)) }, /without reaching the sea/],
  "two rivers that only feed each other": [{
    rivers: [
      ...rivers,
      ...[[0, 9], [9, 0]].map(([from, to]): River => ({
        points: [site.x + from!, site.y, site.x + to!, site.y],
        widths: [2, 2],
        mouth: "river",
      })),
    ],
  }, /without reaching the sea/],
  "a lake with no outlet": [
    { rivers: rivers.filter(({ points }) => shoreAt(world, points[0]!, points[1]!) >= 0) },
    /No river leaves the lake/,
  ],
  "a missing bridge": [{ crossings: crossings.filter((other) => other !== bridge) }, /no bridge or ford/],
  "a ford in deep water": [{ crossings: crossings.map((at) => ({ ...at, kind: "ford" })) }, /fords a deep river/],
  "a slanting bridge": [{
    ...withRoad(quayX - 6, quayY - 6, quayX + 6, quayY + 6),
    crossings: [...crossings, { x: quayX, y: quayY, kind: "bridge" }],
  }, /crosses a river askew/],
  "a road in the sea": [withRoad(10, 10, 40, 10), /runs into the sea/],
  "a road over a peak": [withRoad(peak.x - 30, peak.y, peak.x + 30, peak.y), /impassable/],
  "a road through the capital's houses": [withRoad(start.x, start.y, start.x + 9, start.y + 9), /misses the gates/],
  "a capital turned away from its river": [
    { settlements: settlements.with(0, { ...capital, turn: (capital.turn + 1) % 4 }) },
    /strays from the quays/,
  ],
  "a drowned town": [{ settlements: settlements.with(-1, { ...hamlet, x: 48, y: 48 }) }, /reaches into/],
  "a town in the wilds": [{ settlements: settlements.with(-1, { ...hamlet, ...wild }) }, /Hostile creatures live in/],
  "a dangerous start": [{ danger: world.danger.with(cellUnder(start.x, start.y), 2) }, /not in safe country/],
  "a site on a peak": [{ sites: sites.with(0, { ...site, ...peak }) }, /cannot be reached on foot/],
  "a site in a town": [{ sites: sites.with(0, { ...site, ...start }) }, /crowds/],
  "a repeated name": [{ sites: sites.with(0, { ...site, name: hamlet.name }) }, /Two places have the name/],
  "too few towns": [{ settlements: settlements.slice(0, 39) }, /39 settlements, and there must be 40/],
  "too few sites": [{ sites: sites.slice(0, 59) }, /59 sites, and there must be 60/],
  "too few factions": [{ territory: world.territory.map((owner) => Math.min(owner, 5)) }, /5 factions/],
  "no marsh": [{ biome: world.biome.map((biome) => biome === marsh ? marsh + 1 : biome) }, /"marsh" is nowhere/],
  "land at the edge": [{ water: world.water.with(100, Water.None) }, /touches the edge/],
};

Deno.test("a generated world has no problems", () => {
  assertEquals(validateWorld(world, content), []);
});

for (const [name, [breakage, problem]] of Object.entries(BREAKAGES)) {
  Deno.test(`validation finds ${name}`, () => {
    assertMatch(validateWorld({ ...world, ...breakage }, content).join("\n"), problem);
  });
}
