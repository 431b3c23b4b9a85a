/** Dealing each townsperson one way of speaking, and turning a voice into groups of lines like any other. */
import { mixText } from "../../math/hash.ts";
import { compareIds } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { type Mood, MOODS } from "../people/minds.ts";
import { ACCESSES, type Person, suits, type Temper } from "../people/person.ts";
import type { Society } from "../society.ts";
import { type DialogueDef, type Situation, SITUATIONS, type VoiceDef } from "./definitions.ts";

/** The `speaker` of a voice's groups. No person's id holds a space. */
export function speakerFor({ id }: VoiceDef): string {
  return `voice ${id}`;
}

function groupsIn(voice: VoiceDef, situation: Situation): DialogueDef[] {
  const speaker = speakerFor(voice);
  function group(name: Mood | "plain", moods: readonly Mood[], lines?: readonly string[]): DialogueDef[] {
    if (!lines || moods.length === 0) return [];
    // Naming its access makes a hostile line one that is fit for an enemy.
    const tags = { trades: [], clades: [], tempers: [], moods, access: name === "hostile" ? ACCESSES : [] };
    const id = `${speaker} ${situation} ${name}`;
    return [{
      id,
      situation,
      speaker,
      ...tags,
      trust: "surface",
      once: false,
      lie: false,
      grants: [],
      outcomes: [],
      lines,
    }];
  }
  const linesIn = (mood: Mood) => voice.moods[mood]?.[situation];
  return [
    ...group("plain", MOODS.filter((mood) => !linesIn(mood)), voice.lines[situation]),
    ...MOODS.flatMap((mood) => group(mood, [mood], linesIn(mood))),
  ];
}

/** In any mood, one of them at most fits each situation. */
export function groupsOf(voice: VoiceDef): DialogueDef[] {
  return Object.keys(SITUATIONS).filter((key): key is Situation => key in SITUATIONS)
    .flatMap((situation) => groupsIn(voice, situation));
}

export function suitsTempers({ temper, never }: VoiceDef, tempers: readonly Temper[]): boolean {
  return tempers.includes(temper) && !never.some((one) => tempers.includes(one));
}

export function voiceOf({ content, state }: Society, { id }: Person): VoiceDef | undefined {
  return content.voices.get(state.society.voices[id] ?? "");
}

/** Someone with none gets the least dealt of those that suit them, so that the people whom a player meets differ. */
export function dealVoice(society: Society, person: Person): void {
  if (person.tier === 1 || voiceOf(society, person)) return;
  const { voices: dealt } = society.state.society;
  const holders = Map.groupBy(Object.values(dealt), (id) => id);
  const key = mixText(streamKey(society.world.seed, "voices"), person.id);
  const [least] = [...society.content.voices.values()]
    .filter((voice) => suitsTempers(voice, person.personality) && suits(voice, person.trade, cladeOf(society, person)))
    .map(({ id }) => ({ id, count: holders.get(id)?.length ?? 0, lot: mixText(key, id) }))
    .sort((a, b) => a.count - b.count || a.lot - b.lot || compareIds(a.id, b.id));
  if (least) dealt[person.id] = least.id;
}
