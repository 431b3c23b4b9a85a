/** A level that is due, and the choices that it asks for. */
import type { VNode } from "preact";
import { type Game, type MemberView, previewLevel, whyNot } from "@theriapolis/core";
import { wordingFor } from "../../../../core/rules/effects/wording.ts";
import type { LevelPlan } from "../../../session/session.ts";
import { BoonList } from "../../parts/picker/boon_list.tsx";
import { boonsOf } from "../../parts/picker/boons.ts";
import { LevelPicker } from "../../parts/picker/level_picker.tsx";
import { Option, Options, Section } from "../../parts/picker/option.tsx";
import { useFirstFocus } from "../../parts/use_first_focus.ts";
import { Ahead } from "./ahead.tsx";
import { Banner } from "./banner.tsx";
import { gainsBetween } from "./gains.ts";

interface Props {
  game: Game;
  member: MemberView;
  plan: LevelPlan;
  onChange: (plan: LevelPlan) => void;
  onTake: () => void;
  /** It leads the footer. */
  children: VNode;
}

export function Choosing({ game, member, plan, onChange, onTake, children }: Props): VNode {
  const { choices, roll } = plan;
  const { offer, suggested, averageHitDie, after, changes } = previewLevel(game, member.id, choices)!;
  const content = wordingFor(game.content, after.sheet);
  const reason = whyNot(game, { type: "level_up", who: member.id, ...plan });
  const features = boonsOf(content, offer.features);
  const { grown } = gainsBetween(content, member, after);
  const asks = offer.choices.length + offer.subclasses.length + offer.learns > 0 || offer.improvement !== undefined;
  const pane = useFirstFocus<HTMLDivElement>({ preventScroll: true });
  const showUnfinished = () => pane.current?.querySelector("[data-unfinished]")?.scrollIntoView({ block: "start" });
  return (
    <>
      <div class="level">
        <Banner
          after={after}
          changes={changes.map((change) => roll && change.label === "Health" ? { ...change, after: "?" } : change)}
        >
          <Section title="Hit die">
            <Options label="Hit die" class="halves">
              <Option
                name="Average"
                terms={`Take ${averageHitDie}`}
                chosen={!roll}
                onPick={() => onChange({ choices, roll: false })}
              />
              <Option
                name="Roll"
                terms={`1 to ${offer.hitDie}`}
                chosen={roll}
                onPick={() => onChange({ choices, roll: true })}
              />
            </Options>
          </Section>
        </Banner>
        <div class="offer" ref={pane} tabIndex={-1}>
          {features.length > 0 && (
            <Section title="New at this level">
              <BoonList boons={features} grand={!asks} />
            </Section>
          )}
          <LevelPicker
            content={content}
            classId={member.character!.class}
            offer={offer}
            picks={choices}
            onChange={(next) => onChange({ choices: next, roll })}
          />
          {grown.length > 0 && (
            <Section title="Grown stronger">
              <BoonList boons={grown} />
            </Section>
          )}
          <Ahead content={content} character={after.character!} />
        </div>
      </div>
      <footer>
        {children}
        <span id="level-fault" role="status">
          {reason && <button type="button" class="bare bad" onClick={showUnfinished}>{reason}</button>}
        </span>
        {asks && <button type="button" onClick={() => onChange({ choices: suggested, roll })}>Choose for me</button>}
        <button type="button" class="primary" disabled={!!reason} aria-describedby="level-fault" onClick={onTake}>
          Take level {offer.level}
        </button>
      </footer>
    </>
  );
}
