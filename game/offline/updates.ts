/** The page's side of the service worker: starts it, has it look for new builds, and hears of them. */
import { type Signal, signal } from "@preact/signals";
import { SERVICE_WORKER } from "./names.ts";

const LOOK_EVERY_MS = 10 * 60_000;

/** Whether another build is on this device, whole, so that a reload would give it. */
export const isUpdateReady: Signal<boolean> = signal(false);

const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')!.content;

async function look(workers: ServiceWorkerContainer): Promise<void> {
  const registration = await workers.register(SERVICE_WORKER, { updateViaCache: "none" });
  if (!registration.active) return;
  registration.active.postMessage(build);
  await registration.update();
}

/** Nothing is fetched before `quiet`. */
export async function keepOffline(workers: ServiceWorkerContainer, quiet: Promise<unknown>): Promise<void> {
  workers.addEventListener("message", ({ data }) => isUpdateReady.value = data !== build);
  await quiet;
  // With no network, or half of a deploy, it fails and the next look tries again.
  const tryLooking = () => document.hidden || look(workers).catch(() => {});
  document.addEventListener("visibilitychange", tryLooking);
  globalThis.addEventListener("online", tryLooking);
  setInterval(tryLooking, LOOK_EVERY_MS);
  await look(workers).catch(() => {});
}
