import type { VNode } from "preact";

interface Props {
  /** What is counted, as it would follow "More". */
  label: string;
  value: number;
  least: number;
  most: number;
  onChange: (value: number) => void;
}

export function Stepper({ label, value, least, most, onChange }: Props): VNode {
  function step(word: string, sign: string, to: number): VNode {
    const isBeyond = to < least || to > most;
    return (
      <button
        type="button"
        aria-label={`${word} ${label}`}
        aria-disabled={isBeyond}
        onClick={() => isBeyond || onChange(to)}
      >
        {sign}
      </button>
    );
  }
  return (
    <span class="count-stepper" role="group" aria-label={label}>
      {step("Fewer", "−", value - 1)}
      <span>
        <b>{value}</b> of {most}
      </span>
      {step("More", "+", value + 1)}
    </span>
  );
}
