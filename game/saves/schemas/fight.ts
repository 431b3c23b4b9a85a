/** The shape of a fight in progress. */
import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { Fight } from "../../../core/rules/combat/fight.ts";
import { CHUNK_SIZE } from "../../../core/world/scale.ts";
import { PLANE_DEPTH } from "../../../core/world/underground.ts";
import { footing, pieceSchema } from "./creature.ts";
import { count, key, signed, text, tile, whole } from "./file.ts";
import { idIn, type Loaded } from "./ids.ts";

/** A zone may reach over the edge of the map. */
const spot = z.object({ x: whole(-CHUNK_SIZE, PLANE_DEPTH), y: whole(-CHUNK_SIZE, PLANE_DEPTH) });
const flag = z.boolean();

export function thrownSchema(has: Loaded): Schema<Fight["thrown"][number]> {
  return z.object({ by: key, piece: pieceSchema(has), at: z.object(tile) });
}

export function fightSchema(has: Loaded): Schema<Fight> {
  return z.object({
    number: count,
    rolls: count,
    round: count,
    turns: count,
    order: z.array(z.object({
      id: text,
      initiative: signed,
      reaction: flag,
      nerve: z.enum(["steady", "tested", "routed"]),
      post: spot,
      lastSeen: z.nullable(spot),
      marks: z.record(text, count),
    })),
    current: count,
    turn: z.object({
      movement: whole(0, 1000),
      actions: count,
      bonus: flag,
      strikes: count,
      attacked: flag,
      swapped: flag,
      moved: count,
      undo: z.nullable(z.object({ at: footing, movement: whole(0, 1000), moved: count })),
    }),
    zones: z.array(
      z.object({ id: idIn(has, "zones"), tiles: z.array(spot), source: key, rounds: count, bound: flag }),
    ),
    thrown: z.array(thrownSchema(has)),
    offer: z.nullable(z.object({ from: text, fangs: signed })),
    toll: z.nullable(z.object({ group: text, fangs: count })),
    delegated: flag,
    ended: z.nullable(z.enum(["fled", "truce"])),
    roundsApart: count,
    lastBlood: count,
  });
}
