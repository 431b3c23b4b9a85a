import type { View } from "../../../core/play/observe.ts";
import type { Easel } from "./easel.ts";

export function drawLeads(_easel: Easel, _view: View): void {}
