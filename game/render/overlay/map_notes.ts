import type { View } from "@theriapolis/core";
import type { Easel } from "./easel.ts";

export function drawMapNotes(_easel: Easel, _view: View): void {}
