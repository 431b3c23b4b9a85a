import { didYouMean } from "../content/load/suggest.ts";
import { loadContent } from "../content/mod.ts";
import type { Content } from "../core/play/content.ts";
import { narrate } from "../core/play/narrate/narrate.ts";
import type { Creature } from "../core/rules/creature.ts";
import { isRefusal } from "../core/rules/refusal.ts";
import { creatureIn } from "../core/rules/scene.ts";
import { optionalWholeFlag, packFlag, seedFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { table, tint } from "./cli/table.ts";
import { InputError, progress, runTask, UsageError, userPath } from "./cli/task.ts";
import type { Entrant } from "./sim/battle.ts";
import { parseCharacter } from "./sim/character_file.ts";
import { type Corner, duel, duellists, type DuelResults, type DuelTerms } from "./sim/duel.ts";

const MAX_ZONE = 4;
const MAX_COUNT = 10_000_000;
const MAX_CHARACTER_BYTES = 100_000;

function readCharacter(content: Content, file: string): Entrant | undefined {
  try {
    const { isFile, size } = Deno.statSync(userPath(file));
    if (!isFile) return undefined;
    if (size > MAX_CHARACTER_BYTES) throw new InputError(`${file} is too big to be a character.`);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return undefined;
    throw error;
  }
  const character = parseCharacter(content, new TextDecoder().decode(Deno.readFileSync(userPath(file))));
  if (isRefusal(character)) throw new InputError(`${file}: ${character.refused}`);
  return character;
}

function entrantNamed(content: Content, corner: Corner, name: string | undefined, zone: number | undefined): Entrant {
  if (name === undefined) throw new UsageError(`--${corner} is needed.`);
  const spawns = content.spawn_tables.get(name);
  if (spawns && zone !== undefined) return spawns.zones[zone]!.templates[0]!;
  const entrant = content.npc_templates.has(name) ? name : readCharacter(content, name);
  if (entrant) return entrant;
  if (spawns) throw new UsageError(`"${name}" is a spawn table, so --zone is needed.`);
  if (content.classes.has(name)) {
    throw new UsageError(
      `"${name}" is a class. Make a character file with: deno task character-roll --class ${name} --out FILE.`,
    );
  }
  const known = [...content.npc_templates.keys(), ...zone === undefined ? [] : content.spawn_tables.keys()];
  throw new UsageError(`There is no template or character file "${name}".${didYouMean(name, known)}`);
}

/** Writes each event into a log, under a heading for its round. */
function chronicler(log: string[]): DuelTerms["watch"] {
  let round = 0;
  return (event, scene) => {
    if (event.type === "turn_began" && event.round > round) log.push(tint("yellow", `Round ${round = event.round}`));
    const line = narrate(event, {
      nameOf: (id) => creatureIn(scene, id)!.name,
      inParty: (id) => creatureIn(scene, id)!.side === "party",
    });
    if (line) log.push(`  ${line.text}${line.detail && tint("grey", `  [${line.detail}]`)}`);
  };
}

function summary([a, b]: readonly [Creature, Creature], { trials, wins, attacks }: DuelResults): string {
  const share = (part: number, whole: number, scale: number) => whole ? Number((scale * part / whole).toFixed(2)) : 0;
  const row = (corner: Corner, { name }: Creature) => {
    const { made, hits, crits, damage, otherDamage } = attacks[corner];
    return [name, wins[corner], made, hits, share(hits, made, 100), crits, damage, share(damage, hits, 1), otherDamage];
  };
  const heading = ["", "Wins", "Attacks", "Hits", "Hit %", "Crits", "Damage", "Per hit", "Other damage"];
  const verdict = wins.draw ? "A draw." : `${(wins.a ? a : b).name} wins.`;
  return `${table([heading, row("a", a), row("b", b)])}\n\n${
    trials > 1 ? `${trials} trials, ${wins.draw} drawn.` : verdict
  }`;
}

await runTask({
  name: "combat-duel",
  summary: "Fights two creatures, adjacent on open ground. One trial prints every roll.",
  flags: {
    a: textFlag("X", "An id from a pack's npc_templates, such as wolf, or a file from character-roll --out"),
    b: textFlag("Y", "Its opponent, given in the same way"),
    seed: seedFlag,
    rounds: wholeFlag("A draw after so many rounds; the rules call off any fight after 100", 100, 1, MAX_COUNT),
    trials: wholeFlag("How many duels to fight", 1, 1, MAX_COUNT),
    zone: optionalWholeFlag("Lets a side name a spawn table, for its leader in this danger zone", 0, MAX_ZONE),
    pack: packFlag,
  },
  run({ a, b, seed, rounds, trials, zone, pack }) {
    const content = loadContent(pack);
    const pair = duellists(content, entrantNamed(content, "a", a, zone), entrantNamed(content, "b", b, zone));
    if (pair[0].name === pair[1].name) pair.forEach((one) => one.name += ` ${one.id.toUpperCase()}`);
    const log: string[] = [];
    progress(`Fighting ${trials} duels`);
    const results = duel(content, pair, { seed, trials, rounds, watch: trials === 1 ? chronicler(log) : undefined });
    return {
      json: { seed, names: { a: pair[0].name, b: pair[1].name }, ...results },
      text: [...log, ...log.length > 0 ? [""] : [], summary(pair, results)].join("\n"),
    };
  },
});
