/** Tells tabs that have the same run open about each other, by a Web Lock. */

let held: { readonly release: () => void } | undefined;
/** Settles once this tab has let go of its last lock, which would otherwise pass for another tab's. */
let letGo: Promise<void> | undefined;

export function releaseRun(): void {
  held?.release();
  held = undefined;
}

/**
 * Takes a run from any tab that has it, and resolves to whether one did. `onTaken` is called if another takes it in turn.
 * A page that is not served securely, or is denied storage, has no locks. The run's revision still guards its saves.
 */
export async function holdRun(run: string, onTaken: () => void): Promise<boolean> {
  releaseRun();
  const name = `theriapolis run ${run}`;
  const { promise: released, resolve: release } = Promise.withResolvers<void>();
  const hold = held = { release };
  try {
    await letGo;
    const others = await navigator.locks.query();
    if (held !== hold) return false;
    letGo = navigator.locks.request(name, { steal: true }, () => released).catch(() => {
      if (held !== hold) return;
      held = undefined;
      onTaken();
    });
    return others.held?.some((lock) => lock.name === name) ?? false;
  } catch {
    return false;
  }
}
