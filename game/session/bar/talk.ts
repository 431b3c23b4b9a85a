import { worded } from "../../input/touch.ts";
import { calledOf } from "../../render/overlay/folk.ts";
import type { NearbyView } from "../../../core/play/talk/mod.ts";
import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

function whyNoTalk({ options }: NearbyView): string | undefined {
  return options.find(({ command }) => command.type === "talk")?.refused;
}

/** The nearest who will talk, or else the nearest. */
export function addressee({ view }: Session): NearbyView | undefined {
  const { nearby } = view.value.talk;
  return nearby.find((one) => !whyNoTalk(one)) ?? nearby[0];
}

/** `target` always talks. So does `act`, when `isFirst` says that it has nothing more pressing to do. */
export function talkActions(session: Session, isFirst: boolean): BarAction[] {
  const one = addressee(session);
  if (!one) return [];
  const { id: person, name, title } = one;
  const called = name === title ? `the ${calledOf(one)}` : calledOf(one);
  return [{
    does: isFirst ? "act" : "target",
    label: `Talk to ${called}`,
    icon: "talk",
    hint: `Ask what they know. To talk to someone else, ${worded("click", "tap")} them.`,
    refused: whyNoTalk(one),
    run: () => session.pilot.order({ type: "talk", person }),
  }, {
    does: "examine",
    label: "Examine",
    icon: "eyeball",
    hint: `Look ${called} over for their mood and manner. It takes no time.`,
    run: () => session.pilot.order({ type: "examine", person }),
  }];
}
