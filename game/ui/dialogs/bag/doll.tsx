import type { VNode } from "preact";
import type { Slot } from "../../../../core/rules/items/item.ts";
import { SIZE_RULES } from "../../../../core/rules/size.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { dropOnPortrait, dropOnSlot } from "./dragging.ts";
import type { Rummage } from "./rummage.ts";
import { SpotButton } from "./spot_button.tsx";
import { DOLL, type Spot } from "./spots.ts";
import { blemishOf, flawsOf } from "./warnings.ts";

function Socket({ rummage, spot, slot }: { rummage: Rummage; spot: Spot; slot: Slot }): VNode {
  const { x, y, name, icon } = DOLL[slot];
  const { thing } = spot;
  const member = rummage.member.value;
  const shown = rummage.shown.value;
  const weapon = member.attacks[0]?.attack;
  const isGripping = slot === "off_hand" && weapon?.id === "main_hand" && weapon.tags.includes("two_handed");
  const flaws = thing ? flawsOf(member, thing) : [];
  return (
    <li
      class={thing ? "filled" : "empty"}
      style={{ gridColumn: `${x + 1}`, gridRow: `${y + 1}` }}
      data-suits={!shown?.slot && shown?.thing?.slots.includes(slot) || undefined}
    >
      <SpotButton
        rummage={rummage}
        spot={spot}
        label={`${name}: ${
          thing
            ? [thing.name, blemishOf(thing), ...flaws].filter(Boolean).join(", ")
            : isGripping
            ? "both hands"
            : "empty"
        }`}
        drop={dropOnSlot(rummage, slot)}
      >
        <Icon name={thing?.item.icon ?? (isGripping ? weapon.icon : icon)} />
        <span>{thing?.name ?? (isGripping ? "Both hands" : name)}</span>{" "}
        {thing && blemishOf(thing) && <i class="blemish">{blemishOf(thing)}</i>}
        {flaws.length > 0 && <i class="flaw" title={flaws.join(", ")}>!</i>}
      </SpotButton>
    </li>
  );
}

/** The ten slots, round the portrait. */
export function Doll({ rummage }: { rummage: Rummage }): VNode {
  const { name, sheet } = rummage.member.value;
  return (
    <ul class="doll" aria-label="Worn and wielded">
      <li class="wearer" {...dropOnPortrait(rummage)}>
        <Portrait look={sheet.look} />
        <h3>{name}</h3>
        <small>{SIZE_RULES[sheet.size].name}</small>
      </li>
      {rummage.worn.value.map((spot) =>
        spot.slot && <Socket key={spot.key} rummage={rummage} spot={spot} slot={spot.slot} />
      )}
    </ul>
  );
}
