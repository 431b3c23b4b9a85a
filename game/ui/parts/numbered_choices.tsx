import type { ComponentChildren, VNode } from "preact";
import { useKeys } from "./use_keys.ts";

export interface Option {
  readonly label: string;
  readonly isRefused: boolean;
  readonly hint?: string;
  /** Small print under the label, and a figure at the end of the row. */
  readonly terms?: ComponentChildren;
  readonly figure?: string;
}

/** The answers to a road event or a scene, each on its number key. */
export function NumberedChoices(
  { options, onChoose }: { options: readonly Option[]; onChoose: (index: number) => void },
): VNode {
  useKeys((key, { repeat }) => {
    const isChoice = /^[1-9]$/.test(key) && Number(key) <= options.length;
    if (isChoice && !repeat) onChoose(Number(key) - 1);
    return isChoice;
  });
  return (
    <ol class="choices" aria-label="Choices">
      {options.map(({ label, isRefused, hint, terms, figure }, index) => (
        <li key={index}>
          <button type="button" aria-disabled={isRefused} title={hint} onClick={() => onChoose(index)}>
            <kbd>{index + 1}</kbd>
            <span>
              <b>{label}</b>
              {terms}
            </span>
            {figure && <strong>{figure}</strong>}
          </button>
        </li>
      ))}
    </ol>
  );
}
