import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Progress } from "../../workers/channel.ts";
import { Meter } from "../parts/meter.tsx";

export function ProgressScreen({ progress }: { progress: ReadonlySignal<Progress> }): VNode {
  const { label, done } = progress.value;
  return (
    <main class="title">
      <h1>Theriapolis</h1>
      <Meter label="Making the continent" share={done} />
      <p class="tagline">{label}</p>
    </main>
  );
}
