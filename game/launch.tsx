/** The ways from the title into a game and back. */
import { batch, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  type Content,
  type DeathMode,
  type Game,
  type HeroChoices,
  newGame,
  observeOpening,
  parseSeed,
  rollKey,
  type Seed,
  type World,
} from "@theriapolis/core";
import { entry } from "../core/math/table.ts";
import { contentForNewGame, contentForSave, expectServed } from "./packs/shelf.ts";
import { base } from "./packs/shipped.ts";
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
import { Portrait } from "./ui/parts/icon.tsx";
import { firstDraft, refitted } from "./ui/screens/creation/draft.ts";
import type { Drafts } from "./ui/screens/creation/drafts.ts";
import { CreationScreen } from "./ui/screens/creation/screen.tsx";
import { Guard } from "./ui/screens/guard.tsx";
import { PlayScreen } from "./ui/screens/play.tsx";
import { ProgressScreen } from "./ui/screens/progress.tsx";
import { TitleScreen } from "./ui/screens/title.tsx";
import type { Progress } from "./workers/channel.ts";
import { forClerk, unwrapWorld } from "./workers/parcels.ts";
import { clerk } from "./workers/staff.ts";

/** Whether this is the page of `play --pack`. The build fills it in. */
declare const SERVES_PACKS: boolean;

const progress = signal<Progress>({ label: "", done: 0 });
/** The hero in the making outlasts a visit to the title, until a game begins. */
let making: { readonly content: Signal<Content>; readonly drafts: Signal<Drafts> } | undefined;
/** Brings a change of packs into the screen on show, if it has any use for them. */
let takeUpPacks: (() => Promise<void>) | undefined;

if (SERVES_PACKS) {
  const takeUp = async () => await takeUpPacks?.();
  expectServed(import("./packs/follow_served.tsx").then(({ followServed }) => followServed(takeUp)));
}

/** The first species and class in the packs, under the first name of their clade. */
function readyMadeHero(content: Content): HeroChoices {
  const [species] = content.species.values();
  const [classId] = content.classes.keys();
  return { species: species!.id, class: classId!, name: entry(content.clades, species!.clade_id).names[0]! };
}

function randomId(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function seedFrom(text: string): Seed {
  return parseSeed(text.trim() || randomId());
}

function makeWorld(content: Content, seed: Seed): Promise<World> {
  progress.value = { label: "Unrolling the parchment", done: 0 };
  return clerk.call("generate", { seed, content: forClerk(content) }, (note) => progress.value = note).then(
    unwrapWorld,
  );
}

/** Names on the canvas are lettered once and kept, so their type is fetched before any is drawn. */
const lettering = Promise.allSettled([...document.fonts].map((face) => face.load()));

function toTitle(error?: string): void {
  show(<TitleScreen error={error} />);
}

function play(game: Game, outset: Outset, history?: History): Session {
  const saver = new Saver(game, outset, saves, encoderFor(game.world));
  const session = new Session(game, saver, history);
  const playing = new AbortController();
  const screen = (
    <Guard
      session={session}
      onCarryOn={(rewound) => playRewound(session, rewound)}
      onQuit={() => toTitle()}
    >
      <PlayScreen session={session} onLoad={resume} onQuit={() => toTitle()} />
    </Guard>
  );
  show(screen, () => {
    playing.abort();
    session.close();
    takeUpPacks = undefined;
  });
  keepSafe(saver, playing.signal);
  takeUpPacks = () => carryOn(saver, playing.signal);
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

async function begin(content: Content, world: Promise<World>, hero: HeroChoices, deathMode?: DeathMode): Promise<void> {
  show(<ProgressScreen progress={progress} />);
  try {
    await lettering;
    const { game, saver, opening } = play(newGame(content, await world, hero, deathMode), {
      run: newRun(),
      playSeconds: 0,
    });
    opening.value = observeOpening(game);
    saver.saveNewGame();
    making = undefined;
  } catch (error) {
    toTitle(error instanceof Error ? error.message : String(error));
  }
}

export async function quickStart(seedText: string): Promise<void> {
  progress.value = { label: "Opening the packs", done: 0 };
  show(<ProgressScreen progress={progress} />);
  await contentForNewGame().then(
    (content) => begin(content, makeWorld(content, seedFrom(seedText)), readyMadeHero(content)),
    (error: Error) => toTitle(error.message),
  );
}

/** The continent is made while the player makes a hero. */
export async function create(seedText: string): Promise<void> {
  const seed = seedFrom(seedText);
  const newRollKey = () => rollKey(seed, Math.round(performance.now()));
  const first = await contentForNewGame();
  const { content, drafts } = making ??= {
    content: signal(first),
    drafts: signal({ all: [firstDraft(first, newRollKey())], at: 0 }),
  };
  let world = makeWorld(first, seed);
  function takeUp(next: Content): void {
    if (next === content.value) return;
    batch(() => {
      content.value = next;
      drafts.value = { ...drafts.value, all: drafts.value.all.map((draft) => refitted(next, draft)) };
    });
  }
  takeUp(first);
  async function onPacks(): Promise<void> {
    const next = await contentForNewGame();
    if (next !== content.value) world = makeWorld(next, seed);
    takeUp(next);
  }
  const Creation = () => (
    <CreationScreen
      content={content.value}
      drafts={drafts}
      newRollKey={newRollKey}
      onPacks={onPacks}
      onBegin={(hero, deathMode) => begin(content.value, world, hero, deathMode)}
      onBack={() => toTitle()}
    />
  );
  show(<Creation />, () => takeUpPacks = undefined);
  takeUpPacks = onPacks;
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

/** One head for each clade, over the title. */
export function Crest(): VNode {
  const firstOf = (clade: string) => [...base.species.values()].find(({ clade_id }) => clade_id === clade);
  return (
    <>
      {[...base.clades.values()].map(({ id, icon }) => (
        <Portrait key={id} look={{ icon, colour: firstOf(id)?.colour ?? "" }} />
      ))}
    </>
  );
}
