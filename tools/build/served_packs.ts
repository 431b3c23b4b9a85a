/** The folders that `play --pack` serves: checked at each change, and sent to every open page. */
import { summaryOf } from "../../content/load/summary.ts";
import { formatProblem, loadPacks, type PackSource, withShipped } from "../../content/mod.ts";
import type { Serving } from "../../game/packs/serving.ts";
import { readPack } from "../cli/read_pack.ts";
import { userPath } from "../cli/task.ts";
import { changesIn } from "../cli/watch.ts";

/** Packs with an error leave those of `last` in service. */
export function nextServing(last: Serving, read: () => PackSource[]): Serving {
  let sources: PackSource[];
  try {
    sources = read();
  } catch (error) {
    return { packs: last.packs, trouble: error instanceof Error ? error.message : String(error) };
  }
  const { content, problems } = loadPacks(withShipped(sources));
  if (!content) return { packs: last.packs, trouble: problems };
  const summed = sources.map((source) => ({
    ...summaryOf(source, content),
    from: "served" as const,
    source,
    warnings: problems.filter(({ file }) => file.startsWith(`${source.folder}/`)),
  }));
  // A folder that is named twice is loaded once.
  return { packs: [...new Map(summed.map((pack) => [pack.manifest.id, pack])).values()] };
}

function newsOf({ packs, trouble }: Serving): string {
  if (typeof trouble === "string") return trouble;
  if (trouble) return trouble.map(formatProblem).join("\n");
  const loaded = `Loaded ${packs.map(({ manifest }) => manifest.id).join(", ")}.`;
  return [...packs.flatMap(({ warnings }) => warnings.map(formatProblem)), loaded].join("\n");
}

export interface PackFeed {
  /** Checks the packs, and again at each change. It never ends. */
  follow(): Promise<void>;
  /** The stream of events for one page. */
  respond(): Response;
}

export function packFeed(folders: readonly string[]): PackFeed {
  const pages = new Set<ReadableStreamDefaultController<string>>();
  let serving: Serving = { packs: [] };
  let event = "";
  async function follow(): Promise<void> {
    for await (const _ of changesIn(folders.map(userPath))) {
      serving = nextServing(serving, () => folders.map(readPack));
      const next = `data: ${JSON.stringify(serving)}\n\n`;
      if (next === event) continue;
      event = next;
      console.error(newsOf(serving));
      for (const page of pages) page.enqueue(event);
    }
  }
  function respond(): Response {
    let page: ReadableStreamDefaultController<string>;
    const events = new ReadableStream<string>({
      start(controller) {
        pages.add(page = controller);
        page.enqueue(event);
      },
      cancel: () => void pages.delete(page),
    });
    return new Response(events.pipeThrough(new TextEncoderStream()), {
      headers: { "content-type": "text/event-stream", "cache-control": "no-store" },
    });
  }
  return { follow, respond };
}
