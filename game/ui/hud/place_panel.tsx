import type { VNode } from "preact";
import type { IconName } from "../../../content/icon_names.ts";
import { uncapitalised } from "../../../core/rules/words.ts";
import { calendar, type DayPhase, formatDuration } from "../../../core/world/clock.ts";
import { capOf, withKeys } from "../../input/bindings.ts";
import { toggleMap } from "../../session/direction.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";
import { Mount } from "../parts/mount.tsx";
import { DANGER_NAMES, dayAndTime, percent } from "../../words.ts";
import { KeyRing } from "./key_ring.tsx";
import { SkyLine } from "./sky_line.tsx";

const SKY_ICONS: Readonly<Record<DayPhase, IconName>> = {
  night: "moon",
  dawn: "sunrise",
  morning: "sun",
  afternoon: "sun",
  evening: "sunset",
};

/** How the party is walking, when that matters. */
function March({ session }: { session: Session }): VNode {
  const { pace, marchLeft, journey, fight, roads: { mount }, delve } = session.view.value;
  const isAbroad = journey !== undefined || session.aim.onMap.value;
  return (
    <>
      {mount && !delve.floor && !fight && (
        <p class="dim">
          <Icon name={mount.icon} /> {mount.isRidden ? `Riding ${uncapitalised(mount.name)}` : `${mount.name} wait`}
        </p>
      )}
      {marchLeft < 0
        ? (
          <p class="dim">
            <span class="bad">Past a day's march</span>
          </p>
        )
        : isAbroad && <p class="dim">March left: {formatDuration(marchLeft)}</p>}
      {pace < 1 && !fight && (
        <p class="dim">
          <span class="bad">Slowed to {percent(pace)} pace</span>
        </p>
      )}
    </>
  );
}

/** The time, the place and its danger, and the minimap. */
export function PlacePanel({ session }: { session: Session }): VNode {
  const { clock, delve: { floor }, whereabouts: { name, spot, dangerZone, ruler } } = session.view.value;
  const { phase, season } = calendar(clock);
  return (
    <section class="panel place" aria-label="Time and place">
      <header>
        <h2 title={`${season}, ${phase}`}>
          <Icon name={SKY_ICONS[phase]} /> {dayAndTime(clock)}
        </h2>
        <button
          type="button"
          class="bare"
          aria-label="Nearby"
          aria-keyshortcuts={capOf("nearby")}
          title={withKeys("Nearby ([nearby])")}
          onClick={() => session.open("nearby")}
        >
          <Icon name="spyglass" />
        </button>
        <button type="button" class="bare" aria-label="Menu" title="Menu (Esc)" onClick={() => session.open("pause")}>
          <Icon name="hamburger-menu" />
        </button>
      </header>
      <button
        type="button"
        class="bare minimap"
        aria-label="Minimap"
        title={withKeys("Switch between map and ground ([map])")}
        onClick={() => toggleMap(session.stage)}
      >
        <Mount element={session.stage.minimap} />
      </button>
      <p class="place-name" title={ruler && `Ruled by ${ruler}`}>
        <b>{name}</b>
      </p>
      <p class="dim">
        {spot}
        {!floor && (
          <>
            {" · danger: "}
            <span class={`zone-${dangerZone}`}>{DANGER_NAMES[dangerZone]}</span>
          </>
        )}
      </p>
      <SkyLine session={session} />
      {floor && <KeyRing floor={floor} />}
      <March session={session} />
    </section>
  );
}
