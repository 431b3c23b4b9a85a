/** The ways from the title into a game. The title fetches this once it is up. */
import { batch, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import {
  type Content,
  type DeathMode,
  type HeroChoices,
  newGame,
  observeOpening,
  parseSeed,
  rollKey,
  type World,
} from "@theriapolis/core";
import { entry } from "../core/math/table.ts";
import { whenPacksChange } from "./packs/following.ts";
import { contentForNewGame } from "./packs/shelf.ts";
import { baseOnHand } from "./packs/shipped.ts";
import { lettering, play, toTitle } from "./playing.tsx";
import { reasonOf } from "./reason.ts";
import { fetchIcons } from "./render/icons.ts";
import { newRun } from "./saves/slots.ts";
import { rememberSeed } from "./seeds.ts";
import { show } from "./screen.ts";
import { Portrait } from "./ui/parts/icon.tsx";
import type { Drafts } from "./ui/screens/creation/drafts.ts";
import { ProgressScreen } from "./ui/screens/progress.tsx";
import { Rulebook } from "./ui/parts/rules_text.tsx";
import { makeWorld, progress, seedTextFor } from "./worlds.ts";

export { resume } from "./playing.tsx";

/** The hero in the making outlasts a visit to the title, until a game begins. */
let making: { readonly content: Signal<Content>; readonly drafts: Signal<Drafts> } | undefined;

/** The first species and class in the packs, under the first name of their clade. */
function readyMadeHero(content: Content): HeroChoices {
  const [species] = content.species.values();
  const [classId] = content.classes.keys();
  return { species: species!.id, class: classId!, name: entry(content.clades, species!.clade_id).names[0]! };
}

/** The seed's text, which is kept to be shown and shared. */
function seedFrom(typed: string): string {
  const text = seedTextFor(typed);
  rememberSeed(text);
  return text;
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
    toTitle(reasonOf(error));
  }
}

export async function quickStart(seedText: string): Promise<void> {
  show(<ProgressScreen progress={progress} />);
  await contentForNewGame().then(
    (content) => begin(content, makeWorld(content, seedFrom(seedText)), readyMadeHero(content)),
    (error: Error) => toTitle(error.message),
  );
}

/** The continent is made while the player makes a hero. */
export async function create(seedText: string): Promise<void> {
  const [{ CreationScreen, firstDraft, refitted }] = await Promise.all([
    import("./ui/screens/creation/mod.ts"),
    fetchIcons(),
  ]);
  const seed = seedFrom(seedText);
  const newRollKey = () => rollKey(parseSeed(seed), Math.round(performance.now()));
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
    <Rulebook.Provider value={content.value}>
      <CreationScreen
        content={content.value}
        drafts={drafts}
        newRollKey={newRollKey}
        onPacks={onPacks}
        onBegin={(hero, deathMode) => begin(content.value, world, hero, deathMode)}
        onBack={() => toTitle()}
      />
    </Rulebook.Provider>
  );
  show(<Creation />, () => whenPacksChange());
  whenPacksChange(onPacks);
}

/** One head for each clade, over the title. */
export function Crest(): VNode | null {
  const base = baseOnHand.value;
  if (!base) return null;
  const firstOf = (clade: string) => [...base.species.values()].find(({ clade_id }) => clade_id === clade);
  return (
    <>
      {[...base.clades.values()].map(({ id, icon }) => (
        <Portrait key={id} look={{ icon, colour: firstOf(id)?.colour ?? "" }} />
      ))}
    </>
  );
}
