/** The packs that this browser has, which of them are on, and the content that they make. */
import { type Signal, signal } from "@preact/signals";
import { formatProblem, PackError } from "../../content/load/pack_error.ts";
import type { PackSource, Problem } from "../../content/load/source.ts";
import type { Content, PackInfo } from "../../core/play/content.ts";
import { OutOfReach } from "../saves/troubles.ts";
import { isTexts, setting } from "../settings.ts";
import { type Channel, connect } from "../workers/channel.ts";
import type { Loader, Verdict } from "../workers/loader.ts";
import { idsOf, type Pack, packsForSave, withoutNeeding, withRequired } from "./pack.ts";
import type { PickedFile } from "./picked.ts";
import { BASE_IDS, baseContent, CLASSIC, withClassic } from "./shipped.ts";
import { deletePack, installedPacks } from "./store.ts";

const SHIPPED_IDS = [...BASE_IDS, CLASSIC.manifest.id];

/** The ids of the packs that the player has turned on for a new game. */
export const turnedOn: Signal<readonly string[]> = setting<readonly string[]>("packs", [], isTexts);

/** The folders that `play --pack` serves. They are always on, and hide other packs with their ids. */
export const served: Signal<readonly Pack[]> = signal([]);
let firstServing: Promise<unknown> | undefined;

/** No content is made until the served packs have come. */
export function expectServed(arrival: Promise<unknown>): void {
  firstServing = arrival;
}

let worker: Channel<Loader> | undefined;
const loader = () => worker ??= connect<Loader>("loader");

export async function allPacks(): Promise<Pack[]> {
  await firstServing;
  const others = [CLASSIC, ...await installedPacks()];
  return [...others.filter(({ manifest }) => !idsOf(served.value).includes(manifest.id)), ...served.value];
}

/** Storage is left alone when the shipped packs will do. */
async function packsToFind(ids: readonly string[]): Promise<Pack[]> {
  await firstServing;
  return served.value.length === 0 && ids.every((id) => SHIPPED_IDS.includes(id)) ? [CLASSIC] : await allPacks();
}

/** A new game can do without the installed packs, so that storage that is out of reach is no bar to play. */
async function packsInReach(ids: readonly string[]): Promise<Pack[]> {
  try {
    return await packsToFind(ids);
  } catch (error) {
    if (error instanceof OutOfReach) return [CLASSIC, ...served.value];
    throw error;
  }
}

async function stackOf(packs: readonly Pack[]): Promise<{ shipped: Content; sources: PackSource[] }> {
  const shipped = await (packs.includes(CLASSIC) ? withClassic() : baseContent());
  return { shipped, sources: packs.flatMap(({ source }) => source ?? []) };
}

/** Its message is one line, for screens with no room for a list. */
class Unsound extends PackError {
  constructor(problems: readonly Problem[]) {
    super(problems);
    const first = formatProblem(problems.find(({ severity }) => severity === "error")!);
    this.message = `The packs do not load. Update or remove them under Packs. ${first}`;
  }
}

/** A tick, the New game after it and each retried fight all ask for the same packs. */
let latest: { readonly key: string; readonly isProved: boolean; readonly content: Content } | undefined;

/** Rejects with a `PackError` if they do not load together. */
async function contentOf(packs: readonly Pack[], prove: boolean): Promise<Content> {
  const stack = await stackOf(packs);
  if (stack.sources.length === 0) return stack.shipped;
  const key = JSON.stringify([stack.shipped.packs, stack.sources]);
  if (latest?.key === key && (latest.isProved || !prove)) return latest.content;
  const { content, problems } = await loader().call("load", { ...stack, prove });
  if (!content) throw new Unsound(problems);
  latest = { key, isProved: prove, content };
  return content;
}

async function packsOn(chosen: readonly string[]): Promise<Pack[]> {
  await firstServing;
  const ids = [...chosen, ...idsOf(served.value)];
  return withRequired(await packsInReach(ids), ids);
}

export async function contentForNewGame(): Promise<Content> {
  return await contentOf(await packsOn(turnedOn.value), true);
}

export async function contentForSave({ packs: named }: { readonly packs: readonly PackInfo[] }): Promise<Content> {
  const ids = named.map(({ id }) => id);
  // A game under way is better opened than refused for a line that can no longer be reached.
  return await contentOf(packsForSave(await packsToFind(ids), ids, BASE_IDS), false);
}

/** What it requires comes on with it. If it does not load beside those that are on, this rejects and changes nothing. */
export async function turnOn(id: string): Promise<void> {
  const ids = [...turnedOn.value, id];
  await contentOf(await packsOn(ids), true);
  turnedOn.value = idsOf(withRequired(await packsInReach(ids), ids));
}

/** Whatever requires it goes off with it. */
export async function turnOff(id: string): Promise<void> {
  const on = withRequired(await packsInReach(turnedOn.value), turnedOn.value);
  turnedOn.value = idsOf(withoutNeeding(on, [id]));
}

export async function removePack(id: string): Promise<void> {
  await turnOff(id);
  await deletePack(id);
}

/** Checks a zip or a folder on top of what it requires, and keeps nothing. */
export async function examine(picked: readonly PickedFile[]): Promise<Verdict> {
  const { source, manifest } = await loader().call("unpack", picked);
  const others = (await allPacks()).filter((pack) => pack === CLASSIC || pack.manifest.id !== manifest?.id);
  // Its own id is asked for too, so that one that is taken by a shipped pack is refused.
  const required = withRequired(others, manifest ? [...manifest.requires, manifest.id] : []);
  return await loader().call("inspect", { source, ...await stackOf(required) });
}
