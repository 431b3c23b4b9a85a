/** Dealing each townsperson one way of speaking, and turning a voice into groups of lines like any other. */
import { mixText } from "../../math/hash.ts";
import { compareIds } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { type Mood, MOODS } from "../people/minds.ts";
import { ACCESSES, type Person, suits, type Temper } from "../people/person.ts";
import type { Society } from "../society.ts";
import { type DialogueDef, type Situation, SITUATIONS, type VoiceDef } from "./definitions.ts";
import { dealLife, lifeOf } from "./lives.ts";

/** The `speaker` of a voice's groups. No person's id holds a space. */
export function speakerFor({ id }: VoiceDef): string {
  return `voice ${id}`;
}

function plainGroup(voice: VoiceDef, situation: Situation, name: string, lines: readonly string[]): DialogueDef {
  const speaker = speakerFor(voice);
  const tags = { trades: [], clades: [], tempers: [], moods: [], access: [], trust: "surface" } as const;
  const effects = { once: false, lie: false, grants: [], outcomes: [] };
  return { id: `${speaker} ${situation} ${name}`, situation, speaker, ...tags, ...effects, lines };
}

function groupsIn(voice: VoiceDef, situation: Situation): DialogueDef[] {
  function group(name: Mood | "plain", moods: readonly Mood[], lines?: readonly string[]): DialogueDef[] {
    if (!lines || moods.length === 0) return [];
    // Naming its access makes a hostile line one that is fit for an enemy.
    return [{ ...plainGroup(voice, situation, name, lines), moods, access: name === "hostile" ? ACCESSES : [] }];
  }
  const linesIn = (mood: Mood) => voice.moods[mood]?.[situation];
  return [
    ...group("plain", MOODS.filter((mood) => !linesIn(mood)), voice.lines[situation]),
    ...MOODS.flatMap((mood) => group(mood, [mood], linesIn(mood))),
  ];
}

export function groupsOf(voice: VoiceDef): DialogueDef[] {
  const situations = Object.keys(SITUATIONS).filter((key): key is Situation => key in SITUATIONS);
  const work = Object.entries(voice.work)
    .map(([trade, line]) => ({ ...plainGroup(voice, "work", `as ${trade}`, [line]), trades: [trade] }));
  return [...situations.flatMap((situation) => groupsIn(voice, situation)), ...work];
}

export function suitsTempers({ temper, never }: VoiceDef, tempers: readonly Temper[]): boolean {
  return tempers.includes(temper) && !never.some((one) => tempers.includes(one));
}

export function voiceOf({ content, state }: Society, { id }: Person): VoiceDef | undefined {
  return content.voices.get(state.society.voices[id] ?? "");
}

/**
 * Someone with none gets the least dealt of those that suit them, and a life in it, so that the people whom a player
 * meets differ.
 */
export function dealVoice(society: Society, person: Person): void {
  if (person.tier === 1 || voiceOf(society, person)) return;
  const { voices: dealt } = society.state.society;
  const holders = Map.groupBy(Object.values(dealt), (id) => id);
  const key = mixText(streamKey(society.world.seed, "voices"), person.id);
  const [least] = [...society.content.voices.values()]
    .filter((voice) => suitsTempers(voice, person.personality) && suits(voice, person.trade, cladeOf(society, person)))
    .map(({ id }) => ({ id, count: holders.get(id)?.length ?? 0, lot: mixText(key, id) }))
    .sort((a, b) => a.count - b.count || a.lot - b.lot || compareIds(a.id, b.id));
  if (!least) return;
  dealt[person.id] = least.id;
  if (!lifeOf(society, person)) dealLife(society, person, least.id);
}
