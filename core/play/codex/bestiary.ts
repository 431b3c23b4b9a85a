/** What the party has found out about each kind of foe, by fighting it. */
import { entry } from "../../math/table.ts";
import type { NpcTemplate } from "../../rules/content.ts";
import { DAMAGE_TYPES, type DamageType } from "../../rules/damage_types.ts";
import { type Defence, DEFENCES } from "../../rules/effects/modifier.ts";
import type { Sheet } from "../../rules/sheet.ts";
import { templateSheet } from "../../rules/template_sheet.ts";
import type { GameEvent } from "../events.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { foeTemplate } from "./foe_template.ts";
import { dropsOf, hauntsOf } from "./haunts.ts";

export interface Beast {
  readonly template: NpcTemplate;
  readonly slain: number;
  readonly haunts: readonly string[];
  /** What it may leave. Absent until one has been slain. */
  readonly drops?: readonly string[];
  /** For each type of damage, what the party has seen it do. */
  readonly damage: readonly { readonly type: DamageType; readonly takes: Defence | "plain" | "untried" }[];
}

function defenceOf({ immunities, weaknesses, resistances }: NpcTemplate, type: DamageType): Defence | undefined {
  const lists: Record<Defence, readonly DamageType[]> = {
    immune: immunities,
    weak: weaknesses,
    resistant: resistances,
  };
  return DEFENCES.find((defence) => lists[defence].includes(type));
}

export function studyFoes(game: Game, event: GameEvent): void {
  const template = "who" in event && foeTemplate(game, event.who);
  if (!template) return;
  const sighting = game.state.codex.beasts[template.id] ??= { slain: 0, tried: [] };
  if (event.type === "died") sighting.slain++;
  if (event.type !== "damaged" || sighting.tried.includes(event.damageType)) return;
  sighting.tried.push(event.damageType);
  const defence = defenceOf(template, event.damageType);
  if (defence) report(game, { type: "defence_noted", beast: template.name, defence, to: event.damageType });
}

export function beastsOf({ content, state }: Game): Beast[] {
  return Object.entries(state.codex.beasts).map(([id, { slain, tried }]): Beast => {
    const template = entry(content.npc_templates, id);
    const takes = (type: DamageType) => tried.includes(type) ? defenceOf(template, type) ?? "plain" : "untried";
    return {
      template,
      slain,
      haunts: hauntsOf(content, template),
      drops: slain > 0 ? dropsOf(content, template) : undefined,
      damage: DAMAGE_TYPES.map((type) => ({ type, takes: takes(type) })),
    };
  });
}

/** A foe's sheet without the weaknesses, resistances and immunities to damage that the party has yet to see. */
export function asObserved({ state }: Game, sheet: Sheet): Sheet {
  if (!sheet.template) return sheet;
  const tried = state.codex.beasts[sheet.template.id]?.tried ?? [];
  const seen = (types: readonly DamageType[]) => types.filter((type) => tried.includes(type));
  const { immunities, weaknesses, resistances } = sheet.template;
  const known = { immunities: seen(immunities), weaknesses: seen(weaknesses), resistances: seen(resistances) };
  return { ...sheet, ...templateSheet({ ...sheet.template, ...known }) };
}
