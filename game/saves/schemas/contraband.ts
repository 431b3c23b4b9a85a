import * as z from "zod/mini";
import type { Schema } from "../../../content/schemas/fields.ts";
import type { ContrabandState } from "../../../core/play/contraband/mod.ts";
import { count, text } from "./file.ts";

export const contrabandSchema: Schema<ContrabandState> = z.object({ emptied: z.record(text, count) });
