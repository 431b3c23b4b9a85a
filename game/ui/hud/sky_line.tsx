import { describeWeather, type SkyView } from "@theriapolis/core";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { SIGHT_RADIUS } from "../../../core/rules/scene.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { DAYLIGHT, daylight } from "../../../core/world/clock.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";

function darkness({ sight, litSight }: SkyView): string[] {
  return sight === litSight ? [] : [
    `In the dark you see ${sight} tiles, and what stands in lamplight at ${litSight}. The best torch, lantern or darkvision in the party counts.`,
    "Whoever you can see can see you, for eyes shine.",
  ];
}

/** The weather, the season and short sight, with what they do in a tip. */
export function SkyLine({ session }: { session: Session }): VNode | null {
  const { sky, clock } = session.view.value;
  const { weather, season, sheltered, sight } = sky;
  const id = useId();
  const { dawn, dusk } = DAYLIGHT[season];
  const effects = weather ? describeWeather(weather, session.game.content) : [];
  return (
    <div class="sky-line" tabIndex={0} role="group" aria-label="Sky" aria-describedby={id}>
      {weather && (
        <p>
          <Icon name={daylight(clock) === 0 && weather.night_icon || weather.icon} /> {weather.name}
          <span class="dim">{` · ${season}`}</span>
        </p>
      )}
      {sight < SIGHT_RADIUS && (
        <p class="dim">
          <Icon name="semi-closed-eye" /> Sight: {sight} tiles
        </p>
      )}
      <div id={id} class="panel" role="tooltip">
        <h3>{weather?.name ?? "Under ground"}</h3>
        {effects.length > 0 && <ul>{effects.map((effect) => <li key={effect}>{effect}</li>)}</ul>}
        {effects.length > 0 && (
          <p class={sheltered ? "good" : "dim"}>
            {sheltered ? "You are out of it, under a roof." : "It falls on friend and foe, but not under a roof."}
          </p>
        )}
        {darkness(sky).map((text) => <p key={text}>{text}</p>)}
        {weather && <p class="dim">{capitalised(season)} days last from {dawn}:00 to {dusk}:00.</p>}
      </div>
    </div>
  );
}
