import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { BarAction } from "../../session/bar/action.ts";
import { followHero } from "../../session/direction.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";

type Face = Pick<BarAction, "label" | "icon" | "urged" | "run">;

function inFight({ aim }: Session): Face[] {
  const choice = aim.hand.choice.value;
  if (!choice || choice.kind === "attack" || aim.hand.tray.value) return [];
  const confirm = { label: "Confirm", icon: choice.icon, urged: true, run: () => aim.choose(choice) };
  return [...choice.aim === "nothing" ? [confirm] : [], { label: "Cancel", icon: "hand", run: () => aim.cancel() }];
}

/** What Esc, F and Home do, for a player who has no keys. A journey and a wait have their halt on the bar. */
export function TouchButtons({ session }: { session: Session }): VNode {
  const { stage, pilot, view: { value: { fight, journey } } } = session;
  const [isWalking, isAstray] = [useSignal(false), useSignal(false)];
  useLayoutEffect(() =>
    stage.onEveryFrame(() => {
      isWalking.value = pilot.underWay && !pilot.repeating.peek();
      isAstray.value = !stage.camera.following;
    }), []);
  const faces: Face[] = fight ? inFight(session) : [
    ...isAstray.value ? [{ label: "To the hero", icon: "paw-print", run: () => followHero(stage) }] : [],
    ...isWalking.value && !journey ? [{ label: "Halt", icon: "hand", urged: true, run: () => pilot.stop() }] : [],
  ];
  return (
    <div class="thumb">
      {faces.map(({ label, icon, urged, run }) => (
        <button key={label} type="button" class={urged ? "primary" : ""} onClick={run}>
          <Icon name={icon} /> {label}
        </button>
      ))}
    </div>
  );
}
