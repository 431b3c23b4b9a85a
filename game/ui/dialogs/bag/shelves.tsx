/** The lists: what is in the bag, and what lies within reach. */
import type { VNode } from "preact";
import { worded } from "../../../input/touch.ts";
import { ChoiceList, entriesOf } from "../../parts/choice_list.tsx";
import { Icon } from "../../parts/icon.tsx";
import { dotted, pounds } from "../../../words.ts";
import { FILTERS, ORDERS } from "./arrange.ts";
import { dropOnBag, dropOnGround } from "./dragging.ts";
import type { Rummage } from "./rummage.ts";
import { SpotButton, UseButton } from "./spot_button.tsx";
import type { Filled } from "./spots.ts";
import { taking, takingAll } from "./uses.ts";
import { blemishOf, flawsOf } from "./warnings.ts";

function Row({ rummage, spot }: { rummage: Rummage; spot: Filled }): VNode {
  const { thing, pile } = spot;
  const { name, count, item } = thing;
  const flaws = flawsOf(rummage.member.value, thing).join(", ");
  const about = dotted(item.rare && "Rare", blemishOf(thing), flaws, pounds(count * thing.pounds));
  return (
    <li>
      <SpotButton rummage={rummage} spot={spot} about={about}>
        <Icon name={item.icon} />
        <span class="name">{name} {count > 1 && <b>×{count}</b>}</span>
        {blemishOf(thing) && <small class="blemish" aria-hidden="true">{blemishOf(thing)}</small>}
        <small class="bad" aria-hidden="true">{flaws}</small>
        {rummage.order.value === "price"
          ? (
            <small class="amount" aria-hidden="true">
              {item.cost_fang} <Icon name="two-coins" />
            </small>
          )
          : <small class="amount" aria-hidden="true">{pounds(count * thing.pounds)}</small>}
      </SpotButton>
      {pile && <UseButton rummage={rummage} use={{ ...taking(rummage, spot, pile), does: undefined }} subject={name} />}
    </li>
  );
}

export function Carried({ rummage }: { rummage: Rummage }): VNode {
  const { filter, order, carried: { value: spots } } = rummage;
  return (
    <section class="carried" aria-label="In the bag" {...dropOnBag(rummage)}>
      <header>
        <div role="group" aria-label="Show">
          {entriesOf(FILTERS).map(([key, words]) => (
            <button
              type="button"
              key={key}
              aria-pressed={key === filter.value}
              onClick={() => filter.value = key}
            >
              {words}
            </button>
          ))}
        </div>
        <ChoiceList
          label="Sort by"
          options={entriesOf(ORDERS).map(([key, words]) => [key, `By ${words.toLowerCase()}`])}
          value={order.value}
          onChoose={(key) => order.value = key}
        />
      </header>
      <ul class="things">
        {spots.map((spot) => <Row key={spot.key} rummage={rummage} spot={spot} />)}
        {spots.length === 0 && (
          <li class="none">{filter.value === "all" ? "The bag is empty." : "Nothing of that kind."}</li>
        )}
      </ul>
    </section>
  );
}

export function Nearby({ rummage }: { rummage: Rummage }): VNode {
  const piles = rummage.piles.value;
  return (
    <section class="nearby" aria-label="Within reach" {...dropOnGround(rummage)}>
      <header>
        <h3>Within reach</h3>
        {piles.length > 0
          ? <UseButton rummage={rummage} use={takingAll(rummage)} />
          : <small>{worded("Nothing. Drag a thing here to drop it.", "Nothing.")}</small>}
      </header>
      <ul class="things">
        {piles.flatMap((pile) => [
          <li key={`${pile.at.x},${pile.at.y}`} class="source">
            <Icon name={pile.body ? "animal-skull" : "swap-bag"} /> {pile.body ?? "On the ground"}
          </li>,
          ...rummage.nearby.value.filter((spot) => spot.pile === pile)
            .map((spot) => <Row key={spot.key} rummage={rummage} spot={spot} />),
        ])}
      </ul>
    </section>
  );
}
