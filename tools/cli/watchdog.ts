/** Jobs that may hang. They run in a worker, since only that can be stopped. */
export class Watchdog<Job, Answer> {
  #worker: Worker | undefined;

  constructor(readonly script: URL, readonly seconds: number) {}

  /** Gives nothing if the time runs out. */
  run(job: Job): Promise<Answer | undefined> {
    const worker = this.#worker ??= new Worker(this.script, { type: "module" });
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.close();
        resolve(undefined);
      }, 1000 * this.seconds);
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        clearTimeout(timer);
        resolve(data);
      };
      worker.postMessage(job);
    });
  }

  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
