import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Game } from "@theriapolis/core";
import { listed } from "../../../core/rules/words.ts";
import { linkTo } from "../../seeds.ts";

/** Copies a link to this continent, and shows it, since a browser may keep its clipboard shut. */
export function ShareSeed({ game: { world, content } }: { game: Game }): VNode {
  const outcome = useSignal<string>();
  const link = linkTo(world.seed, location.href);
  const [, ...added] = content.packs.map(({ name }) => name);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = "Copied. It starts a new game on this continent.";
    } catch {
      outcome.value = "Copy this link. It starts a new game on this continent.";
    }
  }
  return (
    <div class="share">
      <button type="button" onClick={copy}>Share this continent</button>
      {outcome.value && (
        <input
          type="text"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
      <small role="status">
        {outcome.value}
        {outcome.value && added.length > 0 && ` Whoever opens it should turn on ${listed(added)} under Packs.`}
      </small>
    </div>
  );
}
