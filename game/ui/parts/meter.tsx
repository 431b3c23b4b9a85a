import type { VNode } from "preact";

/** A bar filled from 0 to 1. */
export function Meter({ share, label, colour }: { share: number; label: string; colour?: string }): VNode {
  return (
    <span class="meter" role="progressbar" aria-label={label} aria-valuenow={Math.round(100 * Math.min(1, share))}>
      <span style={{ width: `${100 * Math.min(1, share)}%`, background: colour }} />
    </span>
  );
}
