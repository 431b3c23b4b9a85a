import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Command, type MountOffer, observePassages, observeStable, type Passage, whyNot } from "@theriapolis/core";
import { capitalised, plural } from "../../../core/rules/words.ts";
import { bearing } from "../../../core/society/knowledge/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { dayAndTime } from "../../words.ts";

const ICONS: Readonly<Record<Passage["by"], string>> = { coach: "old-wagon", ferry: "sailboat" };

function Departure({ session, passage: { to, by, fare, seconds } }: { session: Session; passage: Passage }): VNode {
  const { hero, clock } = session.latest.value;
  const command = { type: "take_passage", to: to.id, by } as const;
  const refused = whyNot(session.game, command);
  function board(): void {
    if (refused) return;
    session.open(undefined);
    session.pilot.order(command);
  }
  return (
    <button type="button" class="row" aria-disabled={refused !== undefined} onClick={board}>
      <Icon name={ICONS[by]} />
      <span>
        <b>{to.name}</b>
        <small>
          {refused ??
            `${capitalised(by)} ${bearing(hero.at, to)} · ${formatDuration(seconds)} · arrives ${
              dayAndTime(clock + seconds)
            }`}
        </small>
      </span>
      <strong>{plural(fare, "fang")}</strong>
    </button>
  );
}

function Stall(
  { session, mount, onDeal }: { session: Session; mount: MountOffer; onDeal: (command: Command) => void },
): VNode {
  const { id, name, description, icon, price, paces, resale } = mount;
  const command: Command = resale === undefined ? { type: "buy_mount", mount: id } : { type: "sell_mount" };
  const refused = whyNot(session.game, command);
  return (
    <li class="row" aria-current={resale !== undefined}>
      <Icon name={icon} />
      <span>
        <b>{name}{resale !== undefined && " (yours)"}</b>
        <small>{description}</small>
        <small class="paces">{paces.map(({ where, pace }) => `${where} ×${pace}`).join(" · ")}</small>
      </span>
      <button
        type="button"
        aria-disabled={refused !== undefined}
        aria-label={`${resale === undefined ? "Buy" : "Sell"} for ${plural(resale ?? price, "fang")}: ${name}`}
        // The second click of a pair would sell what the first had bought.
        onClick={({ detail }) => detail > 1 || onDeal(command)}
      >
        {resale === undefined ? `Buy for ${price}` : `Sell for ${resale}`}
      </button>
    </li>
  );
}

export function PassageDialog({ session }: { session: Session }): VNode {
  const { fangs, whereabouts } = session.latest.value;
  const [passages, stable] = [observePassages(session.game), observeStable(session.game)];
  const told = useSignal("");
  const deal = (command: Command) => told.value = whyNot(session.game, command) ?? session.sendAndRecount(command);
  return (
    <Dialog title={`Setting out from ${whereabouts.name}`} class="passage" onClose={() => session.open(undefined)}>
      <div class="columns" tabIndex={-1} autofocus>
        <section aria-label="Coaches and ferries">
          <h3>Coaches and ferries</h3>
          <p class="dim">
            {passages.length > 0
              ? "Safe all the way. The fare covers the party and its mounts."
              : "They run by road and by water to towns that you have been to. You know of none from here."}
          </p>
          <div class="rows">
            {passages.map((one) => <Departure key={`${one.by} ${one.to.id}`} session={session} passage={one} />)}
          </div>
        </section>
        {stable && (
          <section aria-label="Mounts">
            <h3>Mounts</h3>
            <p class="dim">One price mounts the party. Old mounts are taken back at half.</p>
            <ul class="rows">
              {stable.map((mount) => <Stall key={mount.id} session={session} mount={mount} onDeal={deal} />)}
            </ul>
          </section>
        )}
      </div>
      <p role="status">
        <Icon name="two-coins" /> {plural(fangs, "fang")} <span class="notable">{told}</span>
      </p>
    </Dialog>
  );
}
