import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import {
  type Command,
  type Gathering,
  gradeOf,
  type Minigame,
  nextMoves,
  observeGathering,
  scoreOf,
  whyNot,
} from "@theriapolis/core";
import { GRADE_NAMES } from "../../../core/play/crafts/games/pattern.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { capOf } from "../../input/bindings.ts";
import { worded } from "../../input/touch.ts";
import { sizedUp } from "../../session/features/crafts.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { KeyCap } from "../parts/key_cap.tsx";
import { useFirstFocus } from "../parts/use_first_focus.ts";
import { useAction } from "../parts/use_keys.ts";
import { picksScoring } from "./gather/quick_pick.ts";
import { River } from "./gather/river.tsx";
import { RockFace } from "./gather/rock_face.tsx";
import { Thicket } from "./gather/thicket.tsx";

const WORDS: Readonly<Record<Minigame, { readonly how: string; readonly byTouch?: string; readonly score: string }>> = {
  fishing: {
    how: "Answer each pull in turn. Reeling wins line, but adds the pull to the strain. Take your time.",
    score: "line",
  },
  mining: {
    how: "Drive the crack through as much ore as you can. Strike beside the pick, with a click or the arrows.",
    byTouch: "Drive the crack through as much ore as you can. Tap beside the pick to strike there.",
    score: "ore",
  },
  foraging: {
    how: "Pick those that are just like the sample, with a click, or the arrows and Space.",
    byTouch: "Tap those that are just like the sample.",
    score: "right",
  },
};

function Board(
  { gathering, moves, play, caps }: {
    gathering: Gathering;
    moves: number[];
    play: (move: number) => void;
    caps?: string;
  },
): VNode {
  const { pattern, grades } = gathering;
  const shared = { moves, play, options: nextMoves(pattern, moves) };
  switch (pattern.game) {
    case "fishing":
      return <River {...shared} pattern={pattern} goal={grades.at(-1)!.threshold} />;
    case "mining":
      return <RockFace {...shared} pattern={pattern} />;
    case "foraging":
      return <Thicket {...shared} pattern={pattern} caps={caps} />;
  }
}

function Grades({ gathering: { grades, def }, score }: { gathering: Gathering; score: number }): VNode {
  const reached = gradeOf(grades.map(({ threshold }) => threshold), score);
  const unit = WORDS[def.game].score;
  return (
    <div class="grades">
      <p class="score" aria-live="polite">
        <b key={score}>{score}</b> {unit}
      </p>
      <ol aria-label="Grades">
        {grades.map(({ threshold, haul }, i) => (
          <li key={i} aria-current={i + 1 === reached}>
            <h3>
              {capitalised(GRADE_NAMES[i + 1]!)} <span>{threshold} {unit}</span>
            </h3>
            {haul.map(({ item, count }) => (
              <small key={item.id}>
                <Icon name={item.icon} /> {item.name}
                {count > 1 && ` ×${count}`}
              </small>
            ))}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Outcome({ text, onDone }: { text: string; onDone: () => void }): VNode {
  const button = useFirstFocus<HTMLButtonElement>();
  return (
    <div class="outcome">
      <p role="status">{text}</p>
      <button ref={button} type="button" class="primary" onClick={onDone}>Done</button>
    </div>
  );
}

function QuickPick({ onPick }: { onPick: () => void }): VNode {
  useAction("quick_pick", onPick);
  return (
    <button type="button" aria-keyshortcuts={capOf("quick_pick")} onClick={onPick}>
      <KeyCap of="quick_pick" /> Quick pick: {GRADE_NAMES[1]}
    </button>
  );
}

export function GatherDialog({ session }: { session: Session }): VNode | null {
  const { game } = session;
  // The node is spent by the last move, and its board stays on show after that.
  const gathering = useMemo(() => observeGathering(game, sizedUp.peek()), []);
  const moves = useSignal<number[]>([]);
  const outcome = useSignal("");
  const close = () => session.open(undefined);
  useLayoutEffect(() => {
    if (!gathering) close();
    // The first button is the first move, which should not look chosen.
    else document.querySelector<HTMLElement>("dialog.gather")?.focus();
  }, []);
  if (!gathering) return null;
  const { at, def, pattern, grades } = gathering;
  const host = game.ground.fixtureAt(at.x, at.y);
  const caps = host?.look === "mushrooms" ? host.colour : undefined;
  const quickPicks = pattern.game === "foraging" && moves.value.length === 0 &&
    picksScoring(pattern, grades[0]!.threshold);

  function play(move: number): void {
    if (!nextMoves(pattern, moves.value).includes(move)) return;
    moves.value = [...moves.value, move];
    if (nextMoves(pattern, moves.value).length > 0) return;
    const orders = session.latest.peek().party.map(({ id }): Command => ({
      type: "gather",
      who: id,
      at,
      moves: moves.value,
    }));
    const order = orders.find((order) => !whyNot(game, order)) ?? orders[0]!;
    outcome.value = whyNot(game, order) ?? session.sendAndRecount(order);
    if (session.latest.peek().fight && session.dialog.peek() === "gather") close();
  }
  return (
    <Dialog title={def.name} class="gather" onClose={close}>
      <Board gathering={gathering} moves={moves.value} play={play} caps={caps} />
      <Grades gathering={gathering} score={scoreOf(pattern, moves.value)} />
      {outcome.value ? <Outcome text={outcome.value} onDone={close} /> : (
        <p class="outcome dim">
          {worded(WORDS[def.game].how, WORDS[def.game].byTouch)}
          {quickPicks && <QuickPick onPick={() => quickPicks.forEach(play)} />}
        </p>
      )}
    </Dialog>
  );
}
