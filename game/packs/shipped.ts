/** The packs that come with the page, as the build checked them. */
import { type Signal, signal } from "@preact/signals";
import { readChecked } from "../../content/checked.ts";
import type { Content, PackInfo } from "../../core/play/content.ts";
import { cargo } from "../cargo/files.ts";
import { readWords } from "../cargo/words.ts";
import type { Pack } from "./pack.ts";

/** The build fills these in. */
declare const BASE_PACKS: readonly PackInfo[];
declare const CLASSIC_MANIFEST: Pack["manifest"];

export const BASE_IDS: readonly string[] = BASE_PACKS.map(({ id }) => id);

/** For what can be shown without it, and is filled in when it comes. */
export const baseOnHand: Signal<Content | undefined> = signal();

export const baseContent: () => Promise<Content> = cargo(
  "base",
  (bytes) => baseOnHand.value = readChecked(readWords(bytes)),
);

/** What it adds is known only once it has been fetched. */
export const CLASSIC: Pack = { manifest: CLASSIC_MANIFEST, from: "shipped", additions: [], warnings: [] };

export const withClassic: () => Promise<Content> = cargo(
  "classic",
  async (bytes) => readChecked(readWords(bytes), await baseContent()),
);
