import type { VNode } from "preact";
import { isUpdateReady } from "../../offline/updates.ts";

/** Offers a new build on the title, where there is no game to save. */
export function ReloadOffer(): VNode | null {
  if (!isUpdateReady.value) return null;
  return (
    <p class="panel update" role="status">
      A new version is ready.
      <button type="button" onClick={() => location.reload()}>Reload</button>
    </p>
  );
}
