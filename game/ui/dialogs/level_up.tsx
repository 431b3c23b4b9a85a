import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type Command, type MemberView, observeMember } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import type { LevelPlan, Session } from "../../session/session.ts";
import { Confirm, Dialog } from "../parts/dialog.tsx";
import { MemberTabs } from "../parts/member_tabs.tsx";
import { Choosing } from "./level_up/choosing.tsx";
import { Reached } from "./level_up/reached.tsx";

const NO_PLAN: LevelPlan = { choices: {}, roll: false };

export function LevelUpDialog({ session }: { session: Session }): VNode {
  const { game, levelPlans: plans, latest: { value: { party } } } = session;
  const chosen = useSignal<string>();
  /** The member as they were, while what they have just gained is on show. */
  const taken = useSignal<{ before: MemberView; rolled: boolean }>();
  const askingToDelegate = useSignal(false);
  const close = () => session.open(undefined);

  const members = party.flatMap(({ id }) => observeMember(game, id) ?? [])
    .filter(({ id, levelsDue }) => levelsDue > 0 || id === taken.value?.before.id);
  const member = members.find(({ id }) => id === chosen.value) ?? members[0];
  if (!member) {
    return <Dialog title="No level is due" closeKey="level_up" onClose={close}>Levels are gained after a rest.</Dialog>;
  }
  const { id: who, name, levelsDue, levelsItself, sheet } = member;
  const keyAt = (level: number) => `${who} ${level}`;
  const plan = plans.value[keyAt(sheet.level)] ?? NO_PLAN;
  const next = levelsDue > 0 ? member : members.find((other) => other.levelsDue > 0);

  function turnTo(id: string): void {
    if (id !== who || levelsDue > 0) taken.value = undefined;
    chosen.value = id;
  }
  const take = (command: Command, rolled: boolean): void => {
    if (!session.send(command)) return;
    chosen.value = who;
    taken.value = { before: member, rolled };
    plans.value = { ...plans.value, [keyAt(sheet.level + 1)]: { ...plan, choices: {} } };
  };
  function flip(event: Event): void {
    if (levelsDue === 0) return void session.send({ type: "auto_level", who, on: !levelsItself });
    // Levels cannot be given back, so the box stays as it is until the player has been asked.
    event.preventDefault();
    askingToDelegate.value = true;
  }
  function answer(yes: boolean): void {
    askingToDelegate.value = false;
    if (yes) take({ type: "auto_level", who, on: true }, false);
  }
  const delegation = (
    <label class="delegation">
      <input type="checkbox" checked={levelsItself} onClick={flip} /> Always let {name} choose
    </label>
  );
  return (
    <Dialog title="Level up" class="levelling" closeKey="level_up" onClose={close}>
      <div class="due">
        <MemberTabs
          members={members.map(({ id, name, sheet }) => ({ id, name, look: sheet.look }))}
          chosen={who}
          onChoose={turnTo}
        />
        {levelsDue > 0 && <span class="notable">{plural(levelsDue, "level")} to take</span>}
      </div>
      {taken.value
        ? (
          <Reached
            {...taken.value}
            content={game.content}
            after={member}
            onward={!next ? "Done" : next === member ? `On to level ${sheet.level + 1}` : `On to ${next.name}`}
            onDone={() => next ? turnTo(next.id) : close()}
          >
            {delegation}
          </Reached>
        )
        : (
          <Choosing
            key={who}
            game={game}
            member={member}
            plan={plan}
            onChange={(revised) => plans.value = { ...plans.value, [keyAt(sheet.level)]: revised }}
            onTake={() => take({ type: "level_up", who, ...plan }, plan.roll)}
          >
            {delegation}
          </Choosing>
        )}
      {askingToDelegate.value && (
        <Confirm
          question={`Let ${name} choose for ${plural(levelsDue, "level")} now, and for all to come?`}
          verb="Let them"
          refusal="I will choose"
          onAnswer={answer}
        />
      )}
    </Dialog>
  );
}
