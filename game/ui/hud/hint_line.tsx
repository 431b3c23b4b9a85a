import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { LessonsView } from "@theriapolis/core";
import { splitAtKeys } from "../../input/bindings.ts";
import { byTouch, worded } from "../../input/touch.ts";
import type { Session } from "../../session/session.ts";

export function skipLessons(session: Session): void {
  session.opening.value = undefined;
  session.send({ type: "end_lessons" });
}

/** What to press next. The opening card has its own button to skip, and a fight has no room for one. */
export function HintLine(
  { session, hint }: { session: Session; hint: NonNullable<LessonsView["hint"]> },
): VNode | null {
  const onMap = session.aim.onMap.value;
  useEffect(() => void (onMap && hint.ends_on_map && skipLessons(session)), [onMap, hint.ends_on_map]);
  const { fight } = session.view.value;
  const { tray, choice } = session.aim.hand;
  const isChoosing = tray.value !== undefined || (choice.value?.kind ?? "attack") !== "attack";
  // A phone needs the room, and the turn's own line goes on saying what to tap.
  if (onMap || byTouch.value && fight && (fight.round > 1 || isChoosing)) return null;
  const canSkip = !session.opening.value && !fight && !hint.ends_on_map;
  return (
    <p class="prompt hint" role="note" aria-label="Hint">
      <span>
        {splitAtKeys(worded(hint.text, hint.touch_text)).map((part, i) => i % 2 ? <kbd key={i}>{part}</kbd> : part)}
      </span>
      {canSkip && <button type="button" class="bare" onClick={() => skipLessons(session)}>Skip the lessons</button>}
    </p>
  );
}
