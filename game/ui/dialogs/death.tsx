import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { dayAndTime } from "../../words.ts";

interface Props {
  session: Session;
  onRetry: () => Promise<void>;
  onQuit: () => void;
}

export function DeathDialog({ session, onRetry, onQuit }: Props): VNode {
  const { hero, clock, whereabouts } = session.view.value;
  const error = useSignal<string>();
  return (
    <Dialog title={`${hero.name} is dead`} class="death">
      <Icon name="tombstone" />
      <p>{hero.title}</p>
      <p class="dim">{whereabouts.name} · {dayAndTime(clock)}</p>
      {error.value && <p class="bad" role="alert">{error.value}</p>}
      <div class="menu">
        <button
          type="button"
          class="primary"
          onClick={() => onRetry().catch((fault: Error) => error.value = fault.message)}
        >
          Retry fight
        </button>
        <button type="button" onClick={() => session.open("load")}>Load</button>
        <button type="button" onClick={onQuit}>Title</button>
      </div>
    </Dialog>
  );
}
