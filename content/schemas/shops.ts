import * as z from "zod/mini";
import type { ShopDef } from "../../core/play/townsfolk/shops.ts";
import { few } from "./effects.ts";
import { id, type Ref, type Schema, whole } from "./fields.ts";

export function shopSchema(ref: Ref): Schema<ShopDef> {
  return z.strictObject({
    id,
    purposes: few(id),
    stock: z.array(z.strictObject({ tier: whole(1, 5), count: whole(1, 99), items: z.array(ref("items")) })),
  });
}
