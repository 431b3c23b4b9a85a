import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { guardOf } from "../guard.ts";
import { checkReadPlace } from "./places.ts";
import { checkDab, checkTakeSample, checkWearSample } from "./preparations.ts";
import { checkTrack, ownerOfScent } from "./tracking.ts";

/** A `scent` is the id of one in the view. */
export type ScentCommand =
  | { readonly type: "sniff"; readonly on: boolean }
  /** With no scent, none is picked out. */
  | { readonly type: "pick_scent"; readonly scent?: string }
  /** One step along the scent that is picked out. */
  | { readonly type: "track" }
  | { readonly type: "read_place" }
  /** Uses a mask, or a salve for the nose. */
  | { readonly type: "dab"; readonly item: string }
  | { readonly type: "take_sample"; readonly item: string; readonly scent: string }
  | { readonly type: "wear_sample"; readonly sample: number };

export const isScentCommand = guardOf<ScentCommand>({
  sniff: true,
  pick_scent: true,
  track: true,
  read_place: true,
  dab: true,
  take_sample: true,
  wear_sample: true,
});

function checkSniff({ state: { scent } }: Game, on: boolean): Checked {
  if (typeof on !== "boolean") return refuse('"on" is true or false.');
  return () => Object.assign(scent, { sniffing: on, quarry: on ? scent.quarry : null });
}

function checkPick(game: Game, id: string | undefined): Checked {
  const { scent } = game.state;
  if (id === undefined) return () => scent.quarry = null;
  const owner = ownerOfScent(game, id);
  if (owner === undefined) return refuse("There is no such scent here.");
  return () => Object.assign(scent, { sniffing: true, quarry: { scent: owner } });
}

export function checkScent(game: Game, member: Creature, command: ScentCommand): Checked {
  switch (command.type) {
    case "sniff":
      return checkSniff(game, command.on);
    case "pick_scent":
      return checkPick(game, command.scent);
    case "track":
      return checkTrack(game);
    case "read_place":
      return checkReadPlace(game);
    case "dab":
      return checkDab(game, member, command.item);
    case "take_sample":
      return checkTakeSample(game, member, command.item, command.scent);
    case "wear_sample":
      return checkWearSample(game, command.sample);
  }
}
