/** Choosing a line: by access, situation and trust, and then by how well it fits the speaker, the mood and the topic. */
import { mix, mixText, pickWeighted } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import type { SocietyContent } from "../content.ts";
import { beliefOf } from "../knowledge/beliefs.ts";
import { factOf } from "../knowledge/fact.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { moodOf } from "../people/minds.ts";
import { type Access, isAtLeast, type Person, suits, type Trust } from "../people/person.ts";
import { isSo, type Occasion } from "../predicate.ts";
import type { Society } from "../society.ts";
import type { DialogueDef, Situation } from "./definitions.ts";

/** How many lines must go by before one is as good as new. */
const REMEMBERED_LINES = 200;
/** How much likelier each kind of tag makes a line that has it. */
const APTNESS = { trade: 6, clade: 3, mood: 4, temper: 4, access: 3, when: 4 };

export interface Cue extends Occasion {
  readonly speaker: Person;
  readonly situation: Situation;
  readonly access: Access;
  readonly trust: Trust;
  /** The id of the fact's entry, person or want that is being spoken of. */
  readonly about?: string;
}

export interface Line {
  readonly id: string;
  readonly def: DialogueDef;
  /** With its slots unfilled. */
  readonly text: string;
}

const shelves = new WeakMap<SocietyContent["dialogue"], Map<string, DialogueDef[]>>();

function shelfKey(situation: Situation, speaker = "", about = "", trade = ""): string {
  return `${situation} ${speaker} ${about} ${trade}`;
}

function shelf({ dialogue }: SocietyContent, key: string): readonly DialogueDef[] {
  let index = shelves.get(dialogue);
  if (!index) {
    shelves.set(dialogue, index = new Map());
    for (const def of dialogue.values()) {
      for (const trade of def.trades.length > 0 ? def.trades : [""]) {
        const own = shelfKey(def.situation, def.speaker, def.about, trade);
        (index.get(own) ?? index.set(own, []).get(own)!).push(def);
      }
    }
  }
  return index.get(key) ?? [];
}

/** The groups that could be spoken, of those for one speaker or anyone, on one subject or any. */
export function fittingGroups(cue: Cue, speakerId?: string, about?: string): DialogueDef[] {
  const { society, speaker, situation, access, trust } = cue;
  const { content, state } = society;
  const [mood, clade] = [moodOf(society, speaker), cladeOf(society, speaker)];
  return ["", speaker.trade].flatMap((trade) =>
    shelf(content, shelfKey(situation, speakerId, about, trade)).filter((def) =>
      (def.access.length === 0 || def.access.includes(access)) && isAtLeast(trust, def.trust) &&
      (def.moods.length === 0 || def.moods.includes(mood)) && suits(def, speaker.trade, clade) &&
      (def.tempers.length === 0 || def.tempers.some((temper) => speaker.personality.includes(temper))) &&
      !(def.once && state.society.spent.includes(def.id)) && isSo(def.when, cue) &&
      def.grants.every((id) => beliefOf(society, speaker.id, factOf(content.facts.get(id)!)))
    )
  );
}

function aptness({ trades, clades, moods, tempers, access, when }: DialogueDef): number {
  const times = (has: number | boolean, factor: number) => has ? factor : 1;
  return times(trades.length, APTNESS.trade) * times(clades.length, APTNESS.clade) *
    times(moods.length, APTNESS.mood) * times(tempers.length, APTNESS.temper) *
    times(access.length, APTNESS.access) * times(when !== undefined, APTNESS.when);
}

/** One that has not been heard lately, or else the one heard longest ago. */
export function lineFrom(society: Society, speaker: Person, groups: readonly DialogueDef[]): Line | undefined {
  const { said } = society.state.society;
  const key = mix(mixText(streamKey(society.world.seed, "lines"), speaker.id), society.state.clock);
  const linesOf = (def: DialogueDef) => def.lines.map((text, index): Line => ({ id: `${def.id}/${index}`, def, text }));
  const untried = [...groups];
  while (untried.length > 0) {
    const def = pickWeighted(mix(key, untried.length), untried, aptness)!;
    const fresh = pickWeighted(key, linesOf(def), ({ id }) => Number(!said.includes(id)));
    if (fresh) return fresh;
    untried.splice(untried.indexOf(def), 1);
  }
  return groups.flatMap(linesOf).sort((a, b) => said.indexOf(a.id) - said.indexOf(b.id))[0];
}

/** An authored person's own lines come before anyone's, and lines on the very subject before those on any. */
export function chooseLine(cue: Cue): Line | undefined {
  for (const speaker of [cue.speaker.id, undefined]) {
    for (const about of cue.about === undefined ? [undefined] : [cue.about, undefined]) {
      const line = lineFrom(cue.society, cue.speaker, fittingGroups(cue, speaker, about));
      if (line) return line;
    }
  }
  return undefined;
}

/** Notes that the party has heard a line. */
export function markSaid({ state: { society: { said, spent } } }: Society, { id, def }: Line): void {
  if (said.includes(id)) said.splice(said.indexOf(id), 1);
  if (said.push(id) > REMEMBERED_LINES) said.shift();
  if (def.once && !spent.includes(def.id)) spent.push(def.id);
}
