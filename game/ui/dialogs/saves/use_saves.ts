import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { reasonOf } from "../../../reason.ts";
import { saves } from "../../../saves/store.ts";
import { summarise, type Summary } from "../../../saves/summary.ts";
import type { Saver } from "../../../session/saver.ts";

export interface Shelf {
  /** Newest first, once they have been listed. */
  readonly stored: readonly Summary[] | undefined;
  readonly error: string | undefined;
  /** The run that is being played, unless the list was opened from the title. */
  readonly playing: string | undefined;
  remove(lost: readonly Summary[]): Promise<void>;
  /** Puts away the question, runs a job unless one is running, shows its failure, and lists the saves again. */
  run(job: () => Promise<unknown>): Promise<void>;
  /** The dialog over the list. */
  readonly question: VNode | undefined;
  ask(question?: VNode): void;
}

export function useSaves(saver?: Saver): Shelf {
  const stored = useSignal<readonly Summary[]>();
  const error = useSignal<string>();
  const question = useSignal<VNode>();
  const isBusy = useSignal(false);
  const tell = (fault: unknown) => error.value = reasonOf(fault);
  const list = () => saves.list().then((listings) => stored.value = summarise(listings), tell);
  async function run(job: () => Promise<unknown>): Promise<void> {
    if (isBusy.value) return;
    isBusy.value = true;
    error.value = question.value = undefined;
    await job().catch(tell);
    isBusy.value = false;
    await list();
  }
  const playing = saver?.claim.value.run;
  async function remove(lost: readonly Summary[]): Promise<void> {
    if (lost.some(({ run }) => run === playing)) saver?.noteDeleted(lost.map(({ slot }) => slot));
    await Promise.all(lost.map(({ slot }) => saves.remove(slot)));
  }
  useLayoutEffect(() => void list(), []);
  return {
    stored: stored.value,
    error: error.value,
    playing,
    remove,
    run,
    question: question.value,
    ask: (next) => question.value = next,
  };
}
