/** The pane for whatever is chosen or pointed at, with all that can be done to it. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ItemDef, Slot } from "../../../../core/rules/items/item.ts";
import { MAX_NAME_LENGTH } from "../../../../core/rules/words.ts";
import { dotted } from "../../../words.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { Stepper } from "../../parts/stepper.tsx";
import { About } from "./about.tsx";
import { arrange } from "./arrange.ts";
import type { Rummage } from "./rummage.ts";
import { UseButton } from "./spot_button.tsx";
import { DOLL, type Filled, isFilled } from "./spots.ts";
import { equipping, giving, portioning, renaming, usesOf } from "./uses.ts";

interface Props {
  rummage: Rummage;
  spot: Filled;
}

const KIND_NAMES: Readonly<Record<ItemDef["kind"], string>> = {
  weapon: "Weapon",
  enhancer: "Enhancer",
  armor: "Armour",
  shield: "Shield",
  consumable: "Supply",
  gear: "Gear",
};

function NameField({ rummage, spot }: Props): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    rummage.attempt(renaming(rummage, spot, field.current?.value ?? ""));
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    rummage.renaming.value = false;
  }
  return (
    <form onSubmit={submit} onKeyDown={onKeyDown}>
      <input
        ref={field}
        type="text"
        aria-label="New name"
        maxLength={MAX_NAME_LENGTH}
        placeholder={spot.thing.item.name}
        defaultValue={spot.thing.piece.name}
      />
      <button type="submit">Name it</button>
    </form>
  );
}

function Heading({ rummage, spot }: Props): VNode {
  const { slot, pile, thing: { name, item, piece } } = spot;
  const where = slot ? DOLL[slot].name : pile ? pile.body ?? "On the ground" : "In the bag";
  const kind = [piece.name && item.name, item.rare && "Rare", KIND_NAMES[item.kind], where];
  return (
    <header data-rare={item.rare || undefined}>
      <Icon name={item.icon} />
      {rummage.renaming.value ? <NameField rummage={rummage} spot={spot} /> : (
        <div>
          <h3>{name}</h3>
          <small>{dotted(...kind)}</small>
        </div>
      )}
    </header>
  );
}

function Uses({ rummage, spot }: Props): VNode {
  const { name, count } = spot.thing;
  const { party, fight } = rummage.session.latest.value;
  const uses = usesOf(rummage, spot);
  const takers = spot.pile || fight ? [] : party.filter(({ id }) => id !== rummage.member.value.id);
  return (
    <footer>
      {count > 1 && !fight && (
        <p class="portion">
          <small>How many</small>
          <Stepper
            label="to move"
            value={rummage.countOf(spot)}
            least={1}
            most={count}
            onChange={(portion) => rummage.portion.value = portion}
          />
          <UseButton rummage={rummage} use={portioning(rummage, spot)} subject={name} />
        </p>
      )}
      <p class="uses">{uses.map((use) => <UseButton key={use.label} rummage={rummage} use={use} subject={name} />)}</p>
      {takers.length > 0 && (
        <p class="takers">
          <small>Give to</small>
          {takers.map((taker) => (
            <UseButton key={taker.id} rummage={rummage} use={giving(rummage, spot, taker)} subject={name}>
              <Portrait look={taker.look} /> <span class="name">{taker.name}</span>
            </UseButton>
          ))}
        </p>
      )}
      {[...new Set(uses.map(({ refused }) => refused))].map((reason) => reason && <small key={reason}>{reason}</small>)}
    </footer>
  );
}

function EmptySlot({ rummage, slot }: { rummage: Rummage; slot: Slot }): VNode {
  const suited = arrange(rummage.member.value.belongings, "all", "name").filter(({ slots }) => slots.includes(slot));
  return (
    <>
      <header class="dim">
        <Icon name={DOLL[slot].icon} />
        <div>
          <h3>{DOLL[slot].name}</h3>
          <small>{suited.length > 0 ? "Empty. From the bag:" : "Empty, and nothing in the bag goes here."}</small>
        </div>
      </header>
      <div class="about" tabIndex={0}>
        {suited.map((thing) => {
          const use = { ...equipping(rummage, { key: slot, thing }, slot), does: undefined };
          return (
            <UseButton key={thing.which} rummage={rummage} use={use} subject={thing.name}>
              <Icon name={thing.item.icon} /> {thing.name}
            </UseButton>
          );
        })}
      </div>
    </>
  );
}

export function Detail({ rummage }: { rummage: Rummage }): VNode {
  const spot = rummage.shown.value;
  return (
    <section class="inspector" aria-label="Details">
      {isFilled(spot)
        ? (
          <>
            <Heading rummage={rummage} spot={spot} />
            <About key={spot.key} rummage={rummage} spot={spot} />
            <Uses rummage={rummage} spot={spot} />
          </>
        )
        : spot?.slot
        ? <EmptySlot rummage={rummage} slot={spot.slot} />
        : <p class="none">Choose a thing to look it over.</p>}
    </section>
  );
}
