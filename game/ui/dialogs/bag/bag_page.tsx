import type { VNode } from "preact";
import { plural } from "../../../../core/rules/words.ts";
import { withKeys } from "../../../input/bindings.ts";
import { Attacks } from "../../parts/attacks.tsx";
import { Vitals } from "../../parts/figures.tsx";
import { Icon } from "../../parts/icon.tsx";
import { keepFocus } from "../../parts/keep_focus.ts";
import { LoadMeter } from "../../parts/load_meter.tsx";
import { useKeys } from "../../parts/use_keys.ts";
import { Detail } from "./detail.tsx";
import { Doll } from "./doll.tsx";
import { onBagKey } from "./keys.ts";
import { Remedies } from "./remedies.tsx";
import type { Rummage } from "./rummage.ts";
import { Carried, Nearby } from "./shelves.tsx";

const IN_A_FIGHT = "In a fight, whoever has the turn can change weapon, free the first time, or shield, for an action.";

function Footer({ rummage }: { rummage: Rummage }): VNode {
  const { fight, fangs, party } = rummage.session.latest.value;
  const outcome = rummage.outcome.value;
  const keys: [string, string][] = [["Arrows", "choose"], ["[filter]", "filter"], ["[sort]", "sort"], [
    "[fewer] [extra] [all]",
    "how many",
  ]];
  if (party.length > 1) keys.push(["Shift + number", "give"]);
  return (
    <footer>
      <p role="status" class={outcome?.tone}>{outcome?.text || fight && IN_A_FIGHT}</p>
      <p class="legend dim">
        {!fight && keys.map(([key, does]) => (
          <span key={key}>
            <kbd>{withKeys(key)}</kbd> {does}
          </span>
        ))}
      </p>
      <p class="purse">
        <span>
          <Icon name="two-coins" /> {plural(fangs, "fang")}
        </span>
      </p>
    </footer>
  );
}

export function BagPage({ rummage }: { rummage: Rummage }): VNode {
  const { wording, member: { value: member }, session: { latest: { value: { fight } } } } = rummage;
  useKeys((label, event) => onBagKey(rummage, label, event));
  return (
    <div class="bag" onMouseDown={keepFocus}>
      <div class="stores">
        <div class="outfit">
          <Doll rummage={rummage} />
          <Vitals card={member} />
          <LoadMeter content={wording} member={member} />
          <Attacks content={wording} attacks={member.attacks} />
        </div>
        <div class="shelves">
          <Carried rummage={rummage} />
          <Remedies rummage={rummage} />
          {!fight && <Nearby rummage={rummage} />}
        </div>
      </div>
      <Detail rummage={rummage} />
      <Footer rummage={rummage} />
    </div>
  );
}
