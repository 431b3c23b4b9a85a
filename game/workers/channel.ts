/** Calls into a worker as if it were an object with async methods. */
import { DID_NOT_LOAD } from "../cargo/files.ts";
import { reasonOf } from "../reason.ts";
import type { WORKERS } from "./names.ts";

/** A method takes one argument, and may report progress before it returns. */
export type Methods = Record<string, (argument: never, progress: (note: Progress) => void) => unknown>;

export interface Progress {
  readonly label: string;
  /** From 0 to 1. */
  readonly done: number;
}

type Reply = { id: number } & ({ progress: Progress } | { result: unknown } | { error: string });

export interface Channel<M extends Methods> {
  call<Name extends keyof M>(
    name: Name,
    argument: Parameters<M[Name]>[0],
    onProgress?: (note: Progress) => void,
  ): Promise<Awaited<ReturnType<M[Name]>>>;
}

/** The page's end. Calls to methods that are not async are answered in the order that they are made. */
export function connect<M extends Methods>(name: typeof WORKERS[number]): Channel<M> {
  // A worker shares modules with the page, so its hashed name is known only once they are all built.
  const script = document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)!.content;
  const worker = new Worker(script, { type: "module" });
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  let failure: string | undefined;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data);
  worker.onerror = () => {
    const error = failure = DID_NOT_LOAD;
    for (const [id, answer] of waiting) answer({ id, error });
  };
  return {
    call: (name, argument, onProgress) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(new Error(failure));
        const id = calls++;
        waiting.set(id, (reply) => {
          if ("progress" in reply) return onProgress?.(reply.progress);
          waiting.delete(id);
          if ("error" in reply) reject(new Error(reply.error));
          else resolve(reply.result as Awaited<ReturnType<M[typeof name]>>);
        });
        worker.postMessage({ id, name, argument });
      }),
  };
}

/** The worker's end. A picture is handed over rather than copied. */
export function serve(methods: Methods): void {
  const reply = (message: Reply, transfer: Transferable[] = []) => globalThis.postMessage(message, { transfer });
  globalThis.onmessage = async (
    { data: { id, name, argument } }: MessageEvent<{ id: number; name: string; argument: never }>,
  ) => {
    try {
      const result = await methods[name]!(argument, (progress) => reply({ id, progress }));
      reply({ id, result }, result instanceof ImageBitmap ? [result] : []);
    } catch (error) {
      reply({ id, error: reasonOf(error) });
    }
  };
}
