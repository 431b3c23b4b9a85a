import type { VNode } from "preact";
import { type Fader, volumes } from "../../../audio/volumes.ts";
import { Row } from "./rows.tsx";

function VolumeRow({ fader, label, note }: { fader: Fader; label: string; note: string }): VNode {
  const volume = volumes[fader];
  const shown = volume.value === 0 ? "Off" : `${volume.value}%`;
  return (
    <Row label={label} note={note}>
      <div class="volume">
        <input
          type="range"
          min={0}
          max={100}
          step={5}
          aria-label={label}
          aria-valuetext={shown}
          value={volume.value}
          onInput={({ currentTarget }) => volume.value = currentTarget.valueAsNumber}
        />
        <span aria-hidden="true">{shown}</span>
      </div>
    </Row>
  );
}

export function SoundPage(): VNode {
  return (
    <>
      <VolumeRow fader="master" label="All sound" note="It begins with your first move in a game." />
      <VolumeRow fader="effects" label="Effects" note="Steps, dice, blows and buttons." />
      <VolumeRow fader="ambience" label="Ambience" note="Weather, water, wildlife and crowds." />
      <VolumeRow fader="music" label="Music" note="It rests between pieces, except in a fight." />
    </>
  );
}
