/** The third phase: the places that can be named, read from the drawings of towns so that no world need be made. */
import { buildingFor, OPEN_VENUES, type PlaceDef } from "../../../core/society/people/places.ts";
import type { TownSpot } from "../../../core/society/world_question.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import type { Drawing } from "../../../core/world/tiles/content.ts";
import { closure } from "../checks/graph.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import type { Scripts } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

/** Faults a place that is not in a town. With `standing`, its tile must be one that someone can stand on. */
export type CheckPlace = (town: string, place: PlaceDef, where: Where, standing?: boolean) => void;

interface Premises {
  /** One that is drawn from `name_parts` differs by seed, and cannot be relied on. */
  readonly name?: string;
  readonly purpose: string;
  readonly drawing: Drawing;
}

/** Nothing, if a drawing has failed the first phase. */
function premisesOf({ content }: Loading, town: string): Premises[] | undefined {
  const premises = content.towns.get(town)?.buildings.map(({ template, name }) => {
    const def = content.buildings.get(template);
    return def &&
      { name: name ?? (def.name_parts.length > 0 ? undefined : def.name), purpose: def.purpose, drawing: def };
  });
  return premises?.every((one) => one !== undefined) ? premises : undefined;
}

function whyNotTile(
  { content }: Loading,
  drawing: Drawing,
  [x, y]: readonly [number, number],
  standing: boolean,
): string | undefined {
  const { rows, legend } = drawing;
  const mark = rows[y]?.[x];
  if (mark === undefined) {
    return `The drawing has columns 0 to ${rows[0]!.length - 1} and rows 0 to ${rows.length - 1}.`;
  }
  if (!standing) return undefined;
  const fixture = content.fixtures.get(legend.fixtures[mark] ?? "");
  if (fixture?.passage === "blocked") return `Nobody can stand here: the tile holds "${fixture.id}".`;
  const isDrowned = !fixture && legend.surfaces[mark] === Surface.DeepWater;
  return isDrowned ? "Nobody can stand here: the tile is deep water." : undefined;
}

/** The tiles of a building that can be walked to from a door in its outer wall, each as y * width + x. */
function floorOf({ content }: Loading, { rows, legend }: Drawing): Set<number> {
  const [marks, width] = [rows.join(""), rows[0]!.length];
  const isOuter = (tile: number) => tile < width || tile >= marks.length - width || (tile + 1) % width < 2;
  const isOpen = (tile: number) =>
    marks[tile] !== undefined && content.fixtures.get(legend.fixtures[marks[tile]] ?? "")?.passage !== "blocked";
  const doors = Array.from(marks, (_, tile) => tile).filter((tile) => isOuter(tile) && isOpen(tile));
  return closure(doors, (tile) => [tile - 1, tile + 1, tile - width, tile + width].filter(isOpen));
}

type CheckSpot = (spot: TownSpot, where: Where, standing?: boolean) => void;

function checkQuestSpots({ content }: Loading, { predicates }: Scripts, checkSpot: CheckSpot): void {
  const check = (spot: TownSpot | undefined, where: Where, standing = false) =>
    spot && checkSpot(spot, within(where, "spot"), standing);
  for (const { value, where } of predicates) if (value.test === "at") check(value.spot, where);
  for (const def of content.quests.values()) {
    for (const [name, role] of Object.entries(def.roles)) {
      if (role.is === "band") check(role.spot, entryOf("quests", def, "roles", name), true);
    }
    def.stages.forEach(({ objectives }, stage) =>
      objectives.forEach(({ leads }, objective) => {
        const where = entryOf("quests", def, "stages", stage, "objectives", objective, "leads");
        leads.forEach(({ spot }, lead) => check(spot, within(where, lead)));
      })
    );
  }
}

export function loadMap(loading: Loading, scripts: Scripts): CheckPlace {
  const { content, fault } = loading;
  const gazetteer = new Map([...content.towns.keys()].map((town) => [town, premisesOf(loading, town)]));

  function drawingOf(town: string, place: PlaceDef, where: Where): Drawing | undefined {
    const { at, nth } = place;
    if (OPEN_VENUES.includes(at)) return content.towns.get(town);
    const premises = gazetteer.get(town);
    if (!premises) {
      if (!loading.isWritten("towns", town)) {
        fault(within(where, "at"), `"${town}" is not drawn in towns, so its buildings cannot be named.`);
      }
      return undefined;
    }
    const found = buildingFor(premises, place);
    if (found) return found.drawing;
    const names = premises.flatMap(({ name, purpose }) => name === undefined ? [purpose] : [name, purpose]);
    if (names.includes(at)) fault(within(where, "nth"), `"${town}" has fewer than ${nth} of "${at}".`);
    else {fault(
        within(where, "at"),
        `"${town}" has no building with the name or purpose "${at}".${didYouMean(at, names)}`,
      );}
    return undefined;
  }

  const floors = new Map<Drawing, Set<number>>();
  function whyShutIn(drawing: Drawing, [x, y]: readonly [number, number]): string | undefined {
    const floor = floors.get(drawing) ?? floorOf(loading, drawing);
    floors.set(drawing, floor);
    return floor.has(y * drawing.rows[0]!.length + x) ? undefined : "Nobody can walk here from the building's door.";
  }

  const checkPlace: CheckPlace = (town, place, where, standing = false) => {
    const drawing = drawingOf(town, place, where);
    if (!drawing || !place.tile) return;
    const isIndoors = standing && !OPEN_VENUES.includes(place.at);
    const reason = whyNotTile(loading, drawing, place.tile, standing) ?? (isIndoors && whyShutIn(drawing, place.tile));
    if (reason) fault(within(where, "tile"), reason);
  };
  // A routine may roam the streets or the fields, but a spot is one tile, which would be the middle of the square.
  const checkSpot: CheckSpot = (spot, where, standing) => {
    if (spot.tile || spot.at === "square" || !OPEN_VENUES.includes(spot.at)) {
      checkPlace(spot.town, spot, where, standing);
    } else fault(within(where, "at"), `A spot in the ${spot.at} needs a "tile". A building or the square needs none.`);
  };
  for (const clue of content.clues.values()) {
    if (clue.how !== "background") {
      checkPlace(clue.spot.town, clue.spot, entryOf("clues", clue, "spot"), clue.how === "saw");
    }
  }
  for (const def of content.off_limits.values()) {
    const where = entryOf("off_limits", def);
    const drawing = drawingOf(def.town, def, where);
    def.corners.forEach((corner, index) => {
      const reason = drawing && whyNotTile(loading, drawing, corner, false);
      if (reason) fault(within(where, "corners", index), reason);
    });
  }
  for (const def of content.papers.values()) {
    def.spots.forEach(({ spot }, index) => checkSpot(spot, entryOf("papers", def, "spots", index, "spot")));
  }
  for (const def of content.contraband.values()) {
    def.stashes.forEach(({ spot }, index) => checkSpot(spot, entryOf("contraband", def, "stashes", index, "spot")));
  }
  for (const def of content.laid_trails.values()) {
    def.through.forEach((spot, index) => checkSpot(spot, entryOf("laid_trails", def, "through", index)));
  }
  for (const def of content.good_turns.values()) {
    checkSpot(def.told_at, entryOf("good_turns", def, "told_at"));
  }
  checkQuestSpots(loading, scripts, checkSpot);
  return checkPlace;
}
