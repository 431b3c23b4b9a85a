/** Sharing jobs among the cores. */

declare const self: Pick<Worker, "onmessage" | "postMessage">;

/** Gives the results in the order asked. `script` calls `serveJobs`, and each worker is sent `shared` once. */
export async function inWorkers<Job, Result>(
  script: URL,
  shared: unknown,
  jobs: readonly Job[],
  onDone: (count: number) => void,
): Promise<Result[]> {
  const results: Result[] = [];
  const waiting = jobs.entries();
  let done = 0;
  await Promise.all(Array.from({ length: Math.min(navigator.hardwareConcurrency, jobs.length) }, async () => {
    const worker = new Worker(script, { type: "module" });
    worker.postMessage(shared);
    for (const [index, job] of waiting) {
      results[index] = await new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<Result>) => resolve(data);
        worker.postMessage(job);
      });
      onDone(++done);
    }
    worker.terminate();
  }));
  return results;
}

export function serveJobs<Shared, Job>(run: (shared: Shared, job: Job) => unknown): void {
  self.onmessage = ({ data: shared }: MessageEvent<Shared>) => {
    self.onmessage = ({ data: job }: MessageEvent<Job>) => self.postMessage(run(shared, job));
  };
}
