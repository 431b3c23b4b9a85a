import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { observeShop, type ShopView, type Ware, whyNot } from "@theriapolis/core";
import { signed } from "../../../core/math/dice.ts";
import { TREATMENT_SECONDS } from "../../../core/play/commands/treatment.ts";
import { capitalised, plural } from "../../../core/rules/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { MemberTabs } from "../parts/member_tabs.tsx";
import { Stepper } from "../parts/stepper.tsx";
import { useEnterOnChosen } from "../parts/use_keys.ts";
import { percent } from "../../words.ts";
import { About } from "./bag/about.tsx";
import { arrange, shelfBegunAt } from "./bag/arrange.ts";
import { Rummage } from "./bag/rummage.ts";
import { flawsOf } from "./bag/warnings.ts";

const COUNTERS = [
  { name: "buy", title: "Buy", empty: "The shelves are bare." },
  { name: "sell", title: "Sell", empty: "The bag is empty. Take off worn gear to sell it." },
  { name: "buy_back", title: "Buy back", empty: "What you sell here can be had back, at the same price, until dawn." },
] as const;

function Haggling({ rummage, shop: { discount, haggles } }: { rummage: Rummage; shop: ShopView }): VNode {
  if (discount === 0) return <p class="dim">You have haggled here, and the prices stand.</p>;
  if (discount !== null) return <p class="good">You have haggled {discount}% off here.</p>;
  return (
    <p class="haggles">
      <small>Haggle, once:</small>
      {haggles.map(({ manner, dc, discount, chance, reasons }) => (
        <button
          type="button"
          key={manner}
          title={reasons.join("\n")}
          onClick={() => rummage.session.send({ type: "haggle", who: rummage.member.value.id, manner })}
        >
          {capitalised(manner)} for {discount}% off <small>DC {dc} · {percent(chance)} chance</small>
        </button>
      ))}
    </p>
  );
}

function Repute({ shop: { percent: { reputation, total } } }: { shop: ShopView }): VNode | null {
  if (reputation === 0) return null;
  const inAll = total === reputation ? "" : `, ${signed(total)}% in all`;
  return <p class={reputation > 0 ? "bad" : "good"}>Your name in this town: prices {signed(reputation)}%{inAll}.</p>;
}

function Treatment({ rummage: { session, member }, fangs }: { rummage: Rummage; fangs: number }): VNode {
  const command = { type: "treat", who: member.value.id } as const;
  const refused = whyNot(session.game, command);
  return (
    <button
      type="button"
      class="treatment"
      aria-disabled={refused !== undefined}
      onClick={() => refused || session.send(command)}
    >
      <Icon name="caduceus" />
      <span>
        Treat {member.value.name}{" "}
        <small class="dim">
          {refused ?? `Closes wounds and lifts exhaustion, in ${formatDuration(TREATMENT_SECONDS)}`}
        </small>
      </span>
      <small />
      <b>{fangs || ""}</b>
    </button>
  );
}

function Offer({ rummage, ware: { thing, price, deal }, verb }: { rummage: Rummage; ware: Ware; verb: string }): VNode {
  const { session, member } = rummage;
  const wanted = useSignal(1);
  const count = Math.max(1, Math.min(wanted.value, thing.count));
  const command = { ...deal, count, who: member.value.id };
  const refused = whyNot(session.game, command);
  const trade = () => refused || session.send(command);
  useEnterOnChosen(".wares", trade);
  return (
    <section class="inspector" aria-label="Details">
      <header>
        <Icon name={thing.item.icon} />
        <h3>{thing.name}</h3>
      </header>
      <About rummage={rummage} spot={{ key: thing.name, thing }} />
      <footer>
        {thing.count > 1 && (
          <Stepper
            label="to trade"
            value={count}
            least={1}
            most={thing.count}
            onChange={(n) => wanted.value = n}
          />
        )}
        <button
          type="button"
          class="primary"
          aria-disabled={refused !== undefined}
          aria-keyshortcuts="Enter"
          onClick={trade}
        >
          <KeyCap of="use" /> {verb} for {plural(price * count, "fang")}
        </button>
        {refused && <small class="bad">{refused}</small>}
      </footer>
    </section>
  );
}

export function ShopDialog({ session }: { session: Session }): VNode {
  const rummage = useMemo(() => new Rummage(session), [session]);
  const counter = useSignal<typeof COUNTERS[number]>(COUNTERS[0]);
  // Nothing is chosen in place of a thing that has gone, so a second click cannot sell its neighbour.
  const chosen = useSignal<string>();
  const member = rummage.member.value;
  const { fangs, party } = session.latest.value;
  const shop = observeShop(session.game, member.id);
  const close = () => session.open(undefined);
  if (!shop) {
    return (
      <Dialog title="Shut" closeKey="trade" onClose={close}>
        <p>{whyNot(session.game, { type: "treat" })}</p>
      </Dialog>
    );
  }
  const { name, title, empty } = counter.value;
  const keyOf = ({ thing }: Ware) => `${name} ${JSON.stringify(name === "buy" ? thing.item.id : thing.piece)}`;
  const byThing = new Map(shop[name].map((ware) => [ware.thing, ware]));
  const things = arrange([...byThing.keys()], "all", "kind");
  const wares = things.map((thing) => byThing.get(thing)!);
  const shown = wares.find((ware) => keyOf(ware) === chosen.value);
  return (
    <Dialog title={shop.name} class="shop" closeKey="trade" onClose={close}>
      <header>
        <div role="group" aria-label="Counter">
          {COUNTERS.map((one) => (
            <button
              type="button"
              key={one.name}
              aria-pressed={one.name === name}
              onClick={() => counter.value = one}
            >
              {one.title}
            </button>
          ))}
        </div>
        <MemberTabs members={party} chosen={member.id} onChoose={(id) => rummage.turnTo(id)} />
      </header>
      <section class="wares" aria-label="Wares">
        {name === "buy" && shop.treatment !== undefined && <Treatment rummage={rummage} fangs={shop.treatment} />}
        {wares.flatMap((ware, place) => {
          const shelf = shelfBegunAt(things, place);
          return [
            shelf && <h3 key={shelf}>{shelf}</h3>,
            <button
              type="button"
              key={keyOf(ware)}
              aria-pressed={ware === shown}
              tabIndex={ware === (shown ?? wares[0]) ? 0 : -1}
              onClick={() => chosen.value = keyOf(ware)}
            >
              <Icon name={ware.thing.item.icon} />
              <span>
                {ware.thing.name} <small class="bad">{flawsOf(member, ware.thing).join(", ")}</small>
              </span>
              <small>{ware.thing.count > 0 ? `×${ware.thing.count}` : "sold out"}</small>
              <b class={name !== "sell" && ware.price > fangs ? "dim" : undefined}>{ware.price}</b>
            </button>,
          ];
        })}
        {wares.length === 0 && <p class="dim">{empty}</p>}
      </section>
      {shown
        ? <Offer key={keyOf(shown)} rummage={rummage} ware={shown} verb={title} />
        : (
          <section class="inspector" aria-label="Details">
            <p class="none">Choose a thing to look it over.</p>
          </section>
        )}
      <footer>
        <div>
          <Repute shop={shop} />
          <Haggling rummage={rummage} shop={shop} />
        </div>
        <p class="purse" role="status">
          <Icon name="two-coins" /> {plural(fangs, "fang")}
        </p>
      </footer>
    </Dialog>
  );
}
