/** The fourth phase: each authored person, taken alone. */
import { OWN_HOME, type PersonDef, placeOf, type StopDef } from "../../../core/society/people/authored.ts";
import { TEMPERS } from "../../../core/society/people/person.ts";
import { LONGEST_WALK } from "../../../core/society/people/routine.ts";
import { STAND_INS } from "../../../core/society/predicate.ts";
import { PARTY } from "../../../core/society/society.ts";
import { MINUTE } from "../../../core/world/clock.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import type { CheckPlace } from "./map.ts";
import { checkOneFact } from "./resources.ts";

const RESERVED: readonly string[] = [PARTY, ...STAND_INS];

function checkRoutine(
  { fault }: Loading,
  checkPlace: CheckPlace,
  def: PersonDef,
  stops: readonly StopDef[],
  where: Where,
): void {
  stops.forEach((stop, index) => {
    if (stop.at !== OWN_HOME || stop.tile) checkPlace(def.town, placeOf(def, stop), within(where, index), true);
    const [before, least] = [stops[index - 1], LONGEST_WALK / MINUTE];
    if (before && stop.from < before.from + least) {
      fault(
        within(where, index, "from"),
        `Stops go in order from midnight, each ${least} minutes or more after the last.`,
      );
    }
  });
}

function checkNature({ content, fault }: Loading, def: PersonDef): void {
  const checkAxis = (id: string, axis: string, where: Where) => {
    const quirk = content.quirks.get(id);
    if (quirk && quirk.axis !== axis) fault(where, `"${id}" is a ${quirk.axis}, and a ${axis} belongs here.`);
  };
  if (def.want !== null) checkAxis(def.want, "want", entryOf("people", def, "want"));
  def.tells.forEach((id, index) => checkAxis(id, "tell", entryOf("people", def, "tells", index)));
  for (let pair = 0; pair < TEMPERS.length; pair += 2) {
    const opposites = TEMPERS.slice(pair, pair + 2);
    if (opposites.every((temper) => def.personality.includes(temper))) {
      fault(entryOf("people", def, "personality"), `Nobody is both ${opposites.join(" and ")}.`);
    }
  }
  if (def.pattern.type === "mirror" && def.secret !== null) {
    fault(entryOf("people", def, "secret"), "A Mirror hides nothing, so cannot have a secret.");
  }
}

export function loadEntities(loading: Loading, checkPlace: CheckPlace): void {
  for (const def of loading.content.people.values()) {
    const where = entryOf("people", def);
    if (RESERVED.includes(def.id)) loading.fault(within(where, "id"), `"${def.id}" is a word of the game's own.`);
    checkNature(loading, def);
    checkPlace(def.town, def.home, within(where, "home"));
    checkRoutine(loading, checkPlace, def, def.routine, within(where, "routine"));
    for (const [name, stops] of Object.entries(def.other_routines)) {
      checkRoutine(loading, checkPlace, def, stops, within(where, "other_routines", name));
    }
    for (const id of Object.keys(def.knows)) checkOneFact(loading, id, within(where, "knows", id));
    if (def.motivation.type !== "witness") continue;
    def.motivation.facts.forEach((id, index) => checkOneFact(loading, id, within(where, "motivation", "facts", index)));
  }
}
