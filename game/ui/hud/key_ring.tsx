import type { VNode } from "preact";
import type { FloorView } from "@theriapolis/core";
import { capitalised } from "../../../core/rules/words.ts";
import { Icon } from "../parts/icon.tsx";

/** How the dungeon that the party is in stands, and the keys held for it. */
export function KeyRing({ floor: { suitedLevel, cleared, keys } }: { floor: FloorView }): VNode {
  return (
    <>
      <p class="dim">Suits level {suitedLevel}{cleared && " · cleared"}</p>
      {keys.length > 0 && (
        <p class="key-ring" aria-label="Keys held">
          {keys.map((key) => (
            <span key={key}>
              <Icon name="key" /> {capitalised(key)}
            </span>
          ))}
        </p>
      )}
    </>
  );
}
