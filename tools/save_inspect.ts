import { loadContent } from "../content/mod.ts";
import type { Content } from "../core/play/content.ts";
import { stateHash } from "../core/play/game.ts";
import type { GameState } from "../core/play/state.ts";
import { calendar } from "../core/world/clock.ts";
import { logLinesFor } from "../game/saves/aside/changes.ts";
import { decodeSave, unpackSave } from "../game/saves/decode.ts";
import { checkSaveSize, parsePlayTime, SaveError, type SaveHeader } from "../game/saves/header.ts";
import { checkShows } from "../game/saves/opening.ts";
import { packFlag } from "./cli/flags.ts";
import { readNamedFile } from "./cli/read_file.ts";
import { printable, table, tint } from "./cli/table.ts";
import { InputError, type Report, runTask, UsageError } from "./cli/task.ts";

function doing({ fight, talk, journey }: GameState): string {
  if (fight) return `, in round ${fight.round} of a fight`;
  return talk.current ? ", in a talk" : journey ? ", on a journey" : "";
}

function describe(header: SaveHeader, state: GameState, bytes: number, hash: string): string {
  const { day, hour, minute } = calendar(header.inGameSeconds);
  const played = Math.floor(parsePlayTime(header.realPlayTime) / 60);
  const rows = {
    "Hero": `${header.playerName}, ${header.playerTitle}`,
    "Companions": state.party.slice(1).map((id) => state.creatures[id]?.name).join(", ") || "None",
    "Place": header.place + doing(state),
    "Time": `Day ${day}, ${hour}:${String(minute).padStart(2, "0")}`,
    "Fangs": String(state.fangs),
    "Played": `${Math.floor(played / 60)} h ${played % 60} min`,
    "Saved": header.savedAt,
    "Run": header.run,
    "Seed": header.worldSeed,
    "Packs": header.packs.map(({ name, version }) => `${name} ${version}`).join(", "),
    "File": `${Math.round(bytes / 1000)} KB, format ${header.version}, from version ${header.appVersion}`,
    "State hash": hash,
  };
  return table(Object.entries(rows).map((row) => row.map(printable)));
}

function inspect(bytes: Uint8Array, content: Content): Report {
  // The hash is of the game as it was saved, whatever the packs that are loaded here would make of it.
  const saved = unpackSave(bytes);
  const { header, state } = saved;
  const hash = stateHash(saved);
  const { game, changes } = decodeSave(bytes, content, { withoutMissingPacks: true });
  checkShows(game);
  const notes = [
    ...changes.missing.map(({ name }) => `It needs the pack "${name}". Give its folder with --pack.`),
    ...logLinesFor(changes).map(({ text }) => `On loading: ${text}`),
  ];
  const verdict = notes.map((note) => tint("yellow", printable(note))).join("\n") ||
    tint("green", "The save is sound.");
  return {
    json: { ok: true, header, stateHash: hash, bytes: bytes.length, missingPacks: changes.missing, notes },
    text: `${describe(header, state, bytes.length, hash)}\n\n${verdict}`,
  };
}

await runTask({
  name: "save-inspect",
  summary: "Checks a .trps file, and says what it holds.",
  operands: "FILE",
  flags: { pack: packFlag },
  run({ pack }, [file, ...others]) {
    if (!file || others.length > 0) throw new UsageError("Name one save.");
    try {
      return inspect(readNamedFile(file, checkSaveSize), loadContent(pack));
    } catch (error) {
      throw error instanceof SaveError ? new InputError(printable(error.message)) : error;
    }
  },
});
