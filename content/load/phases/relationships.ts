/** The fifth phase: what binds people to each other, now that they are all there. */
import { type PersonDef, USUAL_ROUTINE } from "../../../core/society/people/authored.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import { partsOf, type Scripts } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

const TRIANGLE_SIZE = 3;
/** The pattern or motivation that someone needs, for a predicate or an outcome to mean anything. */
const NEEDED: Readonly<Record<string, string | undefined>> = {
  arc: "friend",
  discovered: "friend",
  confront: "friend",
  familiar: "nobody",
  pressure: "handler",
  fear: "witness",
  resources: "operator",
  flipped: "turncoat",
};

function checkOthers({ fault }: Loading, def: PersonDef, ids: readonly string[], where: Where): void {
  ids.forEach((id, index) => {
    if (id === def.id) fault(within(where, index), `This names ${def.name}, and needs someone else.`);
    else if (ids.indexOf(id) < index) fault(within(where, index), `"${id}" is listed twice.`);
  });
}

function checkPart({ content, fault }: Loading, word: string, who: string, where: Where): void {
  const [needed, def] = [NEEDED[word], content.people.get(who)];
  if (!needed || !def || partsOf(def).some(({ value }) => value.type === needed)) return;
  fault(within(where, "who"), `"${word}" is for someone who is a "${needed}", and ${def.name} is not.`);
}

function checkOutcomes(loading: Loading, { outcomes }: Scripts): void {
  const { content, fault } = loading;
  for (const { value, where } of outcomes) {
    if (!("who" in value)) continue;
    checkPart(loading, value.type, value.who, where);
    const def = content.people.get(value.who);
    if (value.type === "routine" && def) {
      const names = [USUAL_ROUTINE, ...Object.keys(def.other_routines)];
      if (names.includes(value.routine)) continue;
      fault(
        within(where, "routine"),
        `${def.name} has no routine "${value.routine}".${didYouMean(value.routine, names)}`,
      );
    }
    if (value.type !== "tell") continue;
    const hearer = content.people.get(value.whom);
    if (value.who === "party" && (where.kind !== "dialogue" || value.whom !== "speaker")) {
      fault(within(where, "who"), 'The party tells only the "speaker" of a line, who is there to hear it.');
    } else if (def && hearer && (def === hearer || def.town !== hearer.town)) {
      fault(within(where, "whom"), `${def.name} can go and tell only someone else in the same town.`);
    }
  }
}

export function loadRelationships(loading: Loading, scripts: Scripts): void {
  const { content, fault } = loading;
  for (const def of content.people.values()) {
    checkOthers(loading, def, def.ties.map((tie) => tie.with), entryOf("people", def, "ties"));
    for (const { value: part, where } of partsOf(def)) {
      if (part.type === "ghost") checkOthers(loading, def, part.controls, within(where, "controls"));
      if (part.type === "handler") checkOthers(loading, def, part.manages, within(where, "manages"));
    }
  }
  for (const def of content.triangles.values()) {
    const size = Object.keys(def.members).length;
    if (size !== TRIANGLE_SIZE) {
      fault(entryOf("triangles", def, "members"), `A triangle has three members, not ${size}.`);
    }
  }
  for (const { value, where } of scripts.predicates) {
    if ("who" in value) checkPart(loading, value.test, value.who, where);
  }
  checkOutcomes(loading, scripts);
}
