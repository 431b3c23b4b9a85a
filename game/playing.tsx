/** Puts a game on the page: from a save, after an error, or over to changed packs. */
import type { Game } from "@theriapolis/core";
import { accompany } from "./audio/accompany.ts";
import { whenPacksChange } from "./packs/following.ts";
import { contentForSave } from "./packs/shelf.ts";
import type { History } from "./replays/history.ts";
import { callsForCopy } from "./saves/aside/changes.ts";
import { decodeSave } from "./saves/decode.ts";
import { parsePlayTime } from "./saves/header.ts";
import { openToPlay } from "./saves/opening.ts";
import { newRun } from "./saves/slots.ts";
import { saves } from "./saves/store.ts";
import { show } from "./screen.ts";
import { encoderFor } from "./session/encoder.ts";
import { keepSafe } from "./session/safekeeping.ts";
import { type Outset, Saver } from "./session/saver.ts";
import { Session } from "./session/session.ts";
import { agreesToCopy } from "./ui/dialogs/missing.tsx";
import { Guard } from "./ui/screens/guard.tsx";
import { PlayScreen } from "./ui/screens/play.tsx";
import { TitleScreen } from "./ui/screens/title.tsx";
import { Rulebook } from "./ui/parts/rules_text.tsx";
import { forgetWorld } from "./worlds.ts";

/** Names on the canvas are lettered once and kept, so their type is fetched before any is drawn. */
export const lettering: Promise<unknown> = Promise.allSettled(
  [...document.fonts].filter(({ style }) => style === "normal").map((face) => face.load()),
);

export function toTitle(error?: string): void {
  show(<TitleScreen error={error} />);
}

export function play(game: Game, outset: Outset, history?: History): Session {
  const saver = new Saver(game, outset, saves, encoderFor(game.world));
  const session = new Session(game, saver, history);
  forgetWorld();
  const playing = new AbortController();
  const screen = (
    <Guard
      session={session}
      onCarryOn={(rewound) => playRewound(session, rewound)}
      onQuit={() => toTitle()}
    >
      <Rulebook.Provider value={game.content}>
        <PlayScreen session={session} onLoad={resume} onQuit={() => toTitle()} />
      </Rulebook.Provider>
    </Guard>
  );
  show(screen, () => {
    playing.abort();
    session.close();
    whenPacksChange();
  });
  keepSafe(saver, playing.signal);
  accompany(session, playing.signal);
  whenPacksChange(() => carryOn(saver, playing.signal));
  return session;
}

/** After an error, goes on from an earlier moment of the same run. */
function playRewound(stopped: Session, history: History): void {
  const { bytes } = stopped.saver.fileNow();
  const { game } = history;
  const { saver } = play(game, stopped.saver.playthrough, history);
  saver.fightStart = game.state.fights === stopped.game.state.fights ? stopped.saver.fightStart : bytes;
  saver.saveNewGame();
}

/** As a run of its own, so that no autosave of the game that it came from is overwritten. */
function playCopy(game: Game, playSeconds: number): void {
  const { saver } = play(game, { run: newRun(), playSeconds });
  if (game.state.fight) saver.fightStart = saver.fileNow().bytes;
  saver.saveNewGame();
}

/** Takes a game over to its packs as they are now, through a save. If that fails, the game goes on as it was. */
async function carryOn(saver: Saver, playing: AbortSignal): Promise<void> {
  const content = await contentForSave(saver.game.content);
  const isSaved = await saver.flush();
  if (playing.aborted || content === saver.game.content) return;
  const { game, header, changes } = decodeSave(saver.fileNow().bytes, content);
  const playSeconds = parsePlayTime(header.realPlayTime);
  if (callsForCopy(changes)) return playCopy(game, playSeconds);
  const next = play(game, saver.playthrough).saver;
  next.fightStart = saver.fightStart;
  if (!isSaved) next.saveNewGame();
}

/** Takes up a save. If it cannot be opened this rejects with the reason, and whatever is on screen stays. */
export async function resume(bytes: Uint8Array, mayLeave?: () => Promise<boolean>): Promise<void> {
  const opened = await openToPlay(bytes, saves, {
    contentFor: contentForSave,
    agrees: async (copying) => (!copying || await agreesToCopy(copying)) && (!mayLeave || await mayLeave()),
  });
  if (!opened) return;
  await lettering;
  const { game, playSeconds, claim, fightStart } = opened;
  if (!claim) return playCopy(game, playSeconds);
  const { saver } = play(game, { ...claim, playSeconds });
  saver.fightStart = fightStart;
  if (claim.isUnstored) saver.saveNewGame();
}
