/** The worker that unpacks and checks packs. Only a player who has some ever fetches it. */
import type { Footing, Outline } from "../../content/load/footing.ts";
import { loadPacks, type LoadResult } from "../../content/load/load_packs.ts";
import { manifestOf } from "../../content/load/requires.ts";
import type { PackSource, Problem } from "../../content/load/source.ts";
import { summaryOf } from "../../content/load/summary.ts";
import type { Content } from "../../core/play/content.ts";
import type { Pack } from "../packs/pack.ts";
import type { PickedFile } from "../packs/picked.ts";
import { unpack } from "../packs/unpack.ts";
import { serve } from "./channel.ts";

/** The outlines of the shipped packs, as JSON. The build fills it in. */
declare const SHIPPED_OUTLINES: string;

const outlines: readonly Outline[] = JSON.parse(SHIPPED_OUTLINES);

function footingOf(content: Content): Footing {
  return { content, outlines: outlines.filter(({ manifest }) => content.packs.some(({ id }) => id === manifest.id)) };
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
  inspect({ source, shipped, sources }: Stack & { source: PackSource }): Verdict {
    const { content, problems } = methods.load({ shipped, sources: [...sources, source], prove: true });
    return {
      pack: content && { ...summaryOf(source, content), from: "installed", source, warnings: problems },
      problems,
    };
  },
  load({ shipped, sources, prove }: Stack & { prove: boolean }): LoadResult {
    return loadPacks(sources, { onto: footingOf(shipped), prove });
  },
};

export type Loader = typeof methods;

serve(methods);
