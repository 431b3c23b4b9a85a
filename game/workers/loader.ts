/** The worker that unpacks and checks packs. Only a player who has some ever fetches it. */
import type { CheckedPacks, Outline } from "../../content/load/outline.ts";
import { loadPacks, type LoadResult } from "../../content/load/load_packs.ts";
import { manifestOf } from "../../content/load/requires.ts";
import type { PackSource, Problem } from "../../content/load/source.ts";
import { summaryOf } from "../../content/load/summary.ts";
import type { Content } from "../../core/play/content.ts";
import { cargo } from "../cargo/files.ts";
import { type BriefOutline, unabridge } from "../cargo/places.ts";
import { readWords } from "../cargo/words.ts";
import type { Pack } from "../packs/pack.ts";
import type { PickedFile } from "../packs/picked.ts";
import { unpack } from "../packs/unpack.ts";
import { serve } from "./channel.ts";

const shippedOutlines = cargo("outlines", (bytes): readonly BriefOutline[] => JSON.parse(readWords(bytes)));

async function checkedPacksOf(content: Content): Promise<CheckedPacks> {
  const loaded = (await shippedOutlines()).filter(({ manifest }) => content.packs.some(({ id }) => id === manifest.id));
  return { content, outlines: loaded.map((outline) => unabridge(outline, content)) };
}

interface Stack {
  readonly shipped: Content;
  readonly sources: readonly PackSource[];
}

export interface Verdict {
  /** Present only when there is no error. */
  readonly pack?: Pack;
  readonly problems: readonly Problem[];
}

const methods = {
  async unpack(picked: readonly PickedFile[]): Promise<{ source: PackSource; manifest?: Outline["manifest"] }> {
    const source = await unpack(picked);
    return { source, manifest: manifestOf(source) };
  },
  async inspect({ source, shipped, sources }: Stack & { source: PackSource }): Promise<Verdict> {
    const { content, problems } = await methods.load({ shipped, sources: [...sources, source], prove: true });
    return {
      pack: content && { ...summaryOf(source, content), from: "installed", source, warnings: problems },
      problems,
    };
  },
  async load({ shipped, sources, prove }: Stack & { prove: boolean }): Promise<LoadResult> {
    return loadPacks(sources, { onto: await checkedPacksOf(shipped), prove });
  },
};

export type Loader = typeof methods;

serve(methods);
