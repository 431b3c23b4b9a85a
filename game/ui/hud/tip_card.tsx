import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { type Advice, TIPS, tipsThatMatter } from "../../session/tips.ts";
import { showsTips, tipsSeen } from "../../settings.ts";
import { Icon } from "../parts/icon.tsx";
import { RulesText } from "../parts/rules_text.tsx";

/** A tip that was up this long has been given, even if what it was about then passes. */
const GLANCE_MS = 3000;
/** It goes by itself after this long, unless it is being pointed at or has the focus. */
const SHOWN_MS = 25_000;

function markSeen({ id }: Advice): void {
  if (!tipsSeen.peek().includes(id)) tipsSeen.value = [...tipsSeen.peek(), id];
}

function Card({ tip, onDone }: { tip: Advice; onDone: () => void }): VNode {
  useEffect(() => {
    const glance = setTimeout(() => markSeen(tip), GLANCE_MS);
    const expiry = setInterval(() => document.querySelector(".tip:is(:hover, :focus-within)") || onDone(), SHOWN_MS);
    return () => {
      clearTimeout(glance);
      clearInterval(expiry);
    };
  }, []);
  return (
    <aside class="panel opening tip" aria-label="Tip">
      <h2>
        <Icon name={tip.icon} /> {tip.title}
      </h2>
      <p>
        <RulesText>{tip.text}</RulesText>
      </p>
      <footer>
        <button type="button" onClick={() => showsTips.value = false}>No more tips</button>
        <button type="button" onClick={onDone}>Got it</button>
      </footer>
    </aside>
  );
}

/** One tip at a time, each once in this browser. The game goes on round it. */
export function TipCard({ session }: { session: Session }): VNode {
  const shown = useSignal<Advice>();
  useSignalEffect(() => {
    const view = session.view.value;
    const tip = shown.value;
    const isFree = showsTips.value && !session.opening.value && !view.lessons?.hint && !view.over;
    if (!isFree || (tip && (tip.inFight ?? false) !== (view.fight !== undefined))) shown.value = undefined;
    else if (!tip && !session.dialog.value) {
      shown.value = tipsThatMatter(view, session.game, TIPS.filter(({ id }) => !tipsSeen.value.includes(id)))[0];
    }
  });
  const tip = shown.value;
  function onDone(): void {
    markSeen(tip!);
    shown.value = undefined;
  }
  return (
    <div class="tips" aria-live="polite">
      {tip && !session.dialog.value && <Card key={tip.id} tip={tip} onDone={onDone} />}
    </div>
  );
}
