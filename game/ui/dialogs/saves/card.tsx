import type { ComponentChildren, VNode } from "preact";
import { formatDuration } from "../../../../core/world/clock.ts";
import { slotName } from "../../../saves/slots.ts";
import { nameOf, type Summary } from "../../../saves/summary.ts";
import { dayAndTime, dotted } from "../../../words.ts";
import { Thumbnail } from "./thumbnail.tsx";

const DATES = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** Play time is in hours however many there are, so that it is not taken for the game's days. */
export function played({ playSeconds }: Summary): string | undefined {
  if (playSeconds === undefined) return undefined;
  const hours = Math.floor(playSeconds / 3600);
  return `${hours < 23 ? formatDuration(playSeconds) : `${hours} h`} played`;
}

export function savedOn({ savedAt }: Summary): string | undefined {
  return savedAt === undefined ? undefined : DATES.format(savedAt).replace(/\s/g, "\u00a0");
}

function Particulars({ save }: { save: Summary }): VNode {
  const { slot, hero, clock, name, place, inFight, flaw } = save;
  return (
    <>
      <Thumbnail save={save} />
      <span class="particulars">
        <span class="kind">{slotName(slot)} {flaw && <em class="bad">{flaw}</em>}</span>
        <b>{nameOf(save)}</b>
        <span>{dotted(hero, clock !== undefined && dayAndTime(clock), name && place, inFight && "in a fight")}</span>
        <small>{dotted(played(save), savedOn(save))}</small>
        {save.inMemory && <small class="bad">Lost when this page closes</small>}
      </span>
    </>
  );
}

interface Props {
  save: Summary;
  /** Left out, the card only shows the save. */
  onChoose?: () => void;
  /** The small buttons. */
  children?: ComponentChildren;
}

export function SaveCard({ save, onChoose, children }: Props): VNode {
  const particulars = <Particulars save={save} />;
  return (
    <div class="save-card">
      {onChoose
        ? <button type="button" class="slot" onClick={onChoose}>{particulars}</button>
        : <div class="slot">{particulars}</div>}
      {children && <div class="save-tools">{children}</div>}
    </div>
  );
}
