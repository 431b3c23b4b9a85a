/** The program that a bare shell runs. The bundler puts in the two texts. */
import "./built_ins.js";
import { readChecked } from "../../content/checked.ts";
import { runTrials } from "./trial.ts";

declare const CONTENT: string;
declare const TRIALS: string;
declare function print(line: string): void;

print(JSON.stringify(runTrials(JSON.parse(TRIALS), readChecked(CONTENT))));
