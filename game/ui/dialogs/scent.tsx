import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Command, observeScentKit, type Scent, type ScentKit, whyNot } from "@theriapolis/core";
import { samePoint } from "../../../core/math/grid.ts";
import { NOSES } from "../../../core/play/scent/mod.ts";
import { describeItem } from "../../../core/rules/items/describe_item.ts";
import { capitalised, plural } from "../../../core/rules/words.ts";
import { bearing } from "../../../core/society/knowledge/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import { scentAge, scentColour } from "../../render/overlay/trails.ts";
import { track } from "../../session/bar/scent.ts";
import type { Session } from "../../session/session.ts";
import { dotted } from "../../words.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";

/** So many scents need no sorting into kinds. */
const FEW = 8;
const NOSE_NAMES = { plain: "An ordinary nose", keen: "A keen nose", literate: "A literate nose" };

/** Sends a command, and says in the dialog what came of it or why it cannot be done. */
type Act = (command: Command) => void;

function whereabouts({ tiles, wisps }: Scent): string {
  const freshest = wisps.at(-1)!;
  const [from, to] = [freshest[0]!, freshest.at(-1)!];
  const where = tiles > 0 ? `${plural(tiles, "tile")} off` : "underfoot";
  return samePoint(from, to) ? where : `${where}, going ${bearing(from, to)}`;
}

function ScentRow({ session, scent, act }: { session: Session; scent: Scent; act: Act }): VNode {
  const { id, name, kind, icon, forged } = scent;
  const isPicked = session.latest.value.scent.quarry === id;
  function setOut(): void {
    if (!isPicked) session.send({ type: "pick_scent", scent: id });
    session.open(undefined);
    track(session);
  }
  return (
    <li style={{ "--scent": scentColour(scent) }}>
      <button
        type="button"
        aria-pressed={isPicked}
        onClick={() => act({ type: "pick_scent", scent: isPicked ? undefined : id })}
      >
        <Icon name={icon} />
        <span>
          <b>{name ?? kind}</b> {forged && <em class="bad">forged</em>}
          <small>{dotted(name && kind, whereabouts(scent))}</small>
        </span>
        <span class="dim">{scentAge(scent)}</span>
      </button>
      <button type="button" aria-label={`Track ${name ?? kind}`} onClick={setOut}>Track</button>
    </li>
  );
}

interface OfferProps {
  session: Session;
  command: Command;
  icon: string;
  hint: string;
  act: Act;
  children: ComponentChildren;
}

function Offer({ session, command, icon, hint, act, children }: OfferProps): VNode {
  const refused = whyNot(session.game, command);
  return (
    <button type="button" aria-disabled={refused !== undefined} onClick={() => act(command)}>
      <Icon name={icon} />
      <span>
        {children}
        <small>{refused ?? hint}</small>
      </span>
    </button>
  );
}

function ownScent({ masked, guise }: ScentKit): string {
  if (masked !== undefined) return `You leave no trail for ${formatDuration(masked)}.`;
  return guise ? `You smell like ${guise.name} for ${formatDuration(guise.seconds)}.` : "You leave your own trail.";
}

function Kit({ session, kit, act }: { session: Session; kit: ScentKit; act: Act }): VNode {
  const { game, latest: { value: { scent: { quarry }, hero } } } = session;
  const shared = { session, act };
  return (
    <section class="scent-kit" aria-label="Your own scent">
      <p>{ownScent(kit)} {kit.warning && <span class="notable">{kit.warning}</span>}</p>
      {game.ground.buildingAt(hero.at.x, hero.at.y) && (
        <Offer {...shared} command={{ type: "read_place" }} icon="nose-side" hint="Learn who has been here.">
          Read the room
        </Offer>
      )}
      {kit.things.filter(({ use }) => use.does !== "sample" || quarry !== undefined).map((
        { who, item, use, count },
      ) => (
        <Offer
          {...shared}
          key={`${who} ${item.id}`}
          command={use.does === "sample"
            ? { type: "take_sample", who, item: item.id, scent: quarry ?? "" }
            : { type: "dab", who, item: item.id }}
          icon={item.icon}
          hint={capitalised(describeItem(game.content, item))}
        >
          {use.does === "sample" ? "Take a sample" : "Use"}: {item.name}
          {count > 1 && ` (${count})`}
        </Offer>
      ))}
      {quarry === undefined && kit.things.some(({ use }) => use.does === "sample") && (
        <small>Pick out a scent to take a sample of it.</small>
      )}
      {kit.samples.map(({ name, hours }, sample) => (
        <Offer
          {...shared}
          key={sample}
          command={{ type: "wear_sample", sample }}
          icon="perfume-bottle"
          hint={`Your trail reads as theirs for ${plural(hours, "hour")}.`}
        >
          Wear the scent of {name}
        </Offer>
      ))}
    </section>
  );
}

/** It stands to one side, so that the scent picked out can be seen on the ground. */
export function ScentDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { scent: { sniffing, scents } } } } = session;
  const only = useSignal("");
  const outcome = useSignal("");
  useLayoutEffect(() => void (sniffing || session.send({ type: "sniff", on: true })), []);
  const act: Act = (command) => outcome.value = whyNot(game, command) ?? session.sendAndRecount(command);
  const kit = observeScentKit(game);
  const { lasts, tiles } = NOSES[kit.nose];
  const others = scents.filter(({ source }) => source !== "party");
  const kinds = [...Map.groupBy(others, ({ kind }) => kind)].sort(([a], [b]) => a.localeCompare(b, "en"));
  const shown = others.length > FEW && kinds.find(([kind]) => kind === only.value)?.[1] || others;
  const weightOf = ({ name, source, isSought }: Scent) =>
    Number(isSought) + Number(name !== undefined || source === "foe");
  return (
    <Dialog title="Scents" class="scents" closeKey="scents" onClose={() => session.open(undefined)}>
      <small>
        {NOSE_NAMES[kit.nose]}
        {kit.keen !== undefined && `, salved for ${formatDuration(kit.keen)}`}: trails up to {formatDuration(lasts)}
        {" "}
        old, within {tiles} tiles.
      </small>
      <div class="scent-kinds" role="toolbar" aria-label="Show only">
        {others.length > FEW &&
          kinds.map(([kind, ofKind]) => (
            <button
              key={kind}
              type="button"
              title={kind}
              aria-label={`${kind}, ${ofKind.length}`}
              aria-pressed={only.value === kind}
              style={{ "--scent": scentColour(ofKind[0]!) }}
              onClick={() => only.value = only.value === kind ? "" : kind}
            >
              <Icon name={ofKind[0]!.icon} />
              <small>{ofKind.length}</small>
            </button>
          ))}
      </div>
      <ul aria-label="Scents here">
        {shown.toSorted((a, b) => weightOf(b) - weightOf(a)).map((scent) => (
          <ScentRow key={scent.id} session={session} scent={scent} act={act} />
        ))}
        {others.length === 0 && <li class="dim">You can make out nobody's trail here.</li>}
      </ul>
      <Kit session={session} kit={kit} act={act} />
      <p role="status" class="notable">{outcome}</p>
    </Dialog>
  );
}
