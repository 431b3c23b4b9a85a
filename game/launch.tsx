/** The ways from the title into a game and back. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import {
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
import { readChecked } from "../content/checked.ts";
import { entry } from "../core/math/table.ts";
import { decodeSave } from "./saves/decode.ts";
import { parsePlayTime } from "./saves/header.ts";
import { keepNewerAutosaves, storedStartOf } from "./saves/loading.ts";
import type { Playthrough } from "./saves/snapshot.ts";
import { browserStore } from "./saves/store.ts";
import { show } from "./screen.ts";
import { encoderFor } from "./session/encoder.ts";
import { Saver } from "./session/saver.ts";
import { Session } from "./session/session.ts";
import { Portrait } from "./ui/parts/icon.tsx";
import { firstDraft } from "./ui/screens/creation/draft.ts";
import type { Drafts } from "./ui/screens/creation/drafts.ts";
import { CreationScreen } from "./ui/screens/creation/screen.tsx";
import { PlayScreen } from "./ui/screens/play.tsx";
import { ProgressScreen } from "./ui/screens/progress.tsx";
import { TitleScreen } from "./ui/screens/title.tsx";
import type { Progress } from "./workers/channel.ts";
import { forClerk, unwrapWorld } from "./workers/parcels.ts";
import { clerk } from "./workers/staff.ts";

/** The build fills it in. */
declare const BASE_CONTENT: string;

const content = readChecked(BASE_CONTENT);
const progress = signal<Progress>({ label: "", done: 0 });
/** The hero in the making outlasts a visit to the title, until a game begins. */
let drafts: Signal<Drafts> | undefined;

/** The first species and class in the packs, under the first name of their clade. */
function readyMadeHero(): HeroChoices {
  const [species] = content.species.values();
  const [classId] = content.classes.keys();
  return { species: species!.id, class: classId!, name: entry(content.clades, species!.clade_id).names[0]! };
}

function randomId(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

function newRun(): string {
  return randomId() + randomId();
}

function seedFrom(text: string): Seed {
  return parseSeed(text.trim() || randomId());
}

function makeWorld(seed: Seed): Promise<World> {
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

function play(game: Game, playthrough: Playthrough): Session {
  const saver = new Saver(game, playthrough, browserStore, encoderFor(game.world));
  const session = new Session(game, saver);
  const playing = new AbortController();
  document.addEventListener("visibilitychange", () => saver.saveAtOnce(), { signal: playing.signal });
  globalThis.addEventListener("pagehide", () => saver.saveAtOnce(), { signal: playing.signal });
  show(<PlayScreen session={session} onLoad={resume} onQuit={() => toTitle()} />, () => {
    playing.abort();
    session.close();
  });
  return session;
}

async function begin(world: Promise<World>, hero: HeroChoices, deathMode?: DeathMode): Promise<void> {
  show(<ProgressScreen progress={progress} />);
  try {
    await lettering;
    const { game, saver, opening } = play(newGame(content, await world, hero, deathMode), {
      run: newRun(),
      playSeconds: 0,
    });
    opening.value = observeOpening(game);
    saver.saveNewGame();
    drafts = undefined;
  } catch (error) {
    toTitle(error instanceof Error ? error.message : String(error));
  }
}

export function quickStart(seedText: string): Promise<void> {
  return begin(makeWorld(seedFrom(seedText)), readyMadeHero());
}

/** The continent is made while the player makes a hero. */
export function create(seedText: string): void {
  const seed = seedFrom(seedText);
  const world = makeWorld(seed);
  const newRollKey = () => rollKey(seed, Math.round(performance.now()));
  drafts ??= signal({ all: [firstDraft(content, newRollKey())], at: 0 });
  show(
    <CreationScreen
      content={content}
      drafts={drafts}
      newRollKey={newRollKey}
      onBegin={(hero, deathMode) => begin(world, hero, deathMode)}
      onBack={() => toTitle()}
    />,
  );
}

/** Takes up a save. If it cannot be opened this rejects with the reason, and whatever is on screen stays. */
export async function resume(bytes: Uint8Array, mayLeave?: () => Promise<boolean>): Promise<void> {
  const { game, header } = decodeSave(bytes, content);
  if (mayLeave && !await mayLeave()) return;
  const { fight } = game.state;
  const [run, fightStart] = await Promise.all([
    // Autosaves that cannot be moved aside are spared by playing on as another run.
    keepNewerAutosaves(browserStore, header).then(() => header.run, newRun),
    fight && storedStartOf(browserStore, content, header, fight),
    lettering,
  ]);
  const { saver } = play(game, { run, playSeconds: parsePlayTime(header.realPlayTime) });
  if (fight) saver.fightStart = fightStart ?? bytes;
}

/** One head for each clade, over the title. */
export function Crest(): VNode {
  const firstOf = (clade: string) => [...content.species.values()].find(({ clade_id }) => clade_id === clade);
  return (
    <>
      {[...content.clades.values()].map(({ id, icon }) => (
        <Portrait key={id} look={{ icon, colour: firstOf(id)?.colour ?? "" }} />
      ))}
    </>
  );
}
