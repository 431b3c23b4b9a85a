/** What a change of gear, a level or a rest would come to, before it is chosen. */
import { formatDice, signed } from "../../math/dice.ts";
import { ABILITIES } from "../../rules/abilities.ts";
import type { LevelChoices } from "../../rules/character/character.ts";
import { averageHitDie, type LevelOffer, nextLevel, suggestLevel, withLevel } from "../../rules/character/levelling.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Piece } from "../../rules/items/bag.ts";
import { holdingOf, partWith, type Possession } from "../../rules/items/holdings.ts";
import type { Slot } from "../../rules/items/item.ts";
import { putOn } from "../../rules/items/wield.ts";
import { sheetOf } from "../../rules/sheet.ts";
import type { Tally } from "../../rules/tally.ts";
import { plural } from "../../rules/words.ts";
import { grow } from "../commands/level_up.ts";
import { hitDieBonus, innPrice, suggestedHitDice } from "../commands/rest.ts";
import { type Game, partyOf } from "../game.ts";
import { isAtInn } from "../townsfolk/inns.ts";
import { type MemberView, rehearsal, supposing } from "./member.ts";

/** One line of a comparison, such as AC 13 to 16. */
export interface Change {
  readonly label: string;
  readonly before: string;
  readonly after: string;
  readonly better: boolean;
}

interface Figure {
  readonly value: number;
  readonly text: string;
}

function plain(value: number, text = String(value)): Figure {
  return { value, text };
}

function strikeFigures({ attack, toHit, edge, damageBonus }: MemberView["attacks"][number]): [Figure, Figure] {
  const dice = { ...attack.dice, bonus: damageBonus.total };
  const hindered = edge.disadvantage.length > 0;
  return [
    plain(toHit.total - (hindered ? 5 : 0), signed(toHit.total) + (hindered ? " with disadvantage" : "")),
    plain(dice.count * (dice.sides + 1) / 2 + dice.bonus, formatDice(dice)),
  ];
}

/** It is one figure, and always there, so that gaining or losing the attack shows as a change. */
function offHandFigure({ attacks }: MemberView): Figure {
  const strike = attacks.find(({ attack }) => attack.id === "off_hand");
  if (!strike) return plain(-Infinity, "none");
  const [toHit, damage] = strikeFigures(strike);
  return plain(toHit.value + damage.value, `${toHit.text}, ${damage.text}`);
}

function figuresOf(member: MemberView): Map<string, Figure> {
  const { sheet, ac, speedTiles, initiative, powerDc, attacks, attacksPerAction } = member;
  const strikes = attacks.filter(({ attack }, i) => i === 0 || attack.tags.includes("natural"))
    .flatMap((strike, i): [string, Figure][] => {
      const prefix = i === 0 ? "" : `${strike.attack.name}: `;
      const [toHit, damage] = strikeFigures(strike);
      return [[`${prefix}To hit`, toHit], [`${prefix}Damage`, damage]];
    });
  const capacity = sheet.particulars?.capacity.total ?? 0;
  return new Map([
    ["AC", plain(ac.total)],
    ["Speed", plain(speedTiles.total, plural(speedTiles.total, "tile"))],
    ["Health", plain(sheet.maxHp)],
    ["MP", plain(sheet.maxMp)],
    ["Proficiency", plain(sheet.proficiency, signed(sheet.proficiency))],
    ...ABILITIES.map((ability): [string, Figure] => [ability, plain(sheet.scores[ability])]),
    ["Attacks", plain(attacksPerAction)],
    ...strikes,
    ["Off-hand attack", offHandFigure(member)],
    ["Initiative", plain(initiative.bonus.total, signed(initiative.bonus.total))],
    ["Power DC", plain(powerDc.total)],
    ["Carries", plain(capacity, `${capacity} lb`)],
  ]);
}

/** The figures that both have, and that differ. */
export function changesBetween(before: MemberView, after: MemberView): Change[] {
  const old = figuresOf(before);
  return [...figuresOf(after)].flatMap(([label, now]) => {
    const was = old.get(label);
    return was && was.text !== now.text
      ? [{ label, before: was.text, after: now.text, better: now.value >= was.value }]
      : [];
  });
}

export interface Comparison {
  readonly after: MemberView;
  readonly changes: readonly Change[];
}

function compare(game: Game, member: Creature, change: (copy: Creature) => void): Comparison {
  const scene = rehearsal(game.content, partyOf(game));
  const after = supposing(scene, member, change);
  return { after, changes: changesBetween(supposing(scene, member, () => {}), after) };
}

/** What it would do for a member to put a piece in a slot. With `from`, it is one of their own; otherwise it is new to them. */
export function previewEquip(
  game: Game,
  who: string,
  piece: Piece,
  slot: Slot,
  from?: Possession["which"],
): Comparison | undefined {
  const member = partyOf(game).find(({ id }) => id === who);
  return member && compare(game, member, (copy) => {
    const own = from === undefined ? undefined : holdingOf(copy, { item: piece.item, which: from });
    if (own) partWith(game.content, copy, own, 1);
    putOn(game.content, copy, piece, slot);
  });
}

export interface LevelPreview extends Comparison {
  readonly offer: LevelOffer;
  readonly suggested: LevelChoices;
  readonly averageHitDie: number;
}

/** A member's next level, if one is due, with the average hit die. The choices need not be complete, but are from the offer. */
export function previewLevel(game: Game, who: string, choices: LevelChoices = {}): LevelPreview | undefined {
  const { content } = game;
  const member = partyOf(game).find(({ id }) => id === who);
  if (member?.build.kind !== "character" || member.levelsDue === 0) return undefined;
  const { build } = member;
  const hitDie = averageHitDie(content, build);
  return {
    offer: nextLevel(content, build),
    suggested: suggestLevel(content, build),
    averageHitDie: hitDie,
    ...compare(game, member, (copy) => grow(content, copy, withLevel(content, build, choices, hitDie))),
  };
}

export interface RestPreview {
  /** Present at an inn. */
  readonly innPrice?: number;
  /** For each member, what is added to a hit die, and how many a short rest spends unless told otherwise. */
  readonly members: readonly { readonly id: string; readonly bonus: Tally; readonly suggested: number }[];
}

export function previewRest(game: Game): RestPreview {
  return {
    innPrice: isAtInn(game) ? innPrice(game) : undefined,
    members: partyOf(game).map((member) => {
      const sheet = sheetOf(game.content, member.build);
      return { id: member.id, bonus: hitDieBonus(sheet), suggested: suggestedHitDice(sheet, member) };
    }),
  };
}
