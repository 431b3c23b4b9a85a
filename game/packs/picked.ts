/** The files that a player hands over, and how many may be. */
import { MAX_PACK_CHARACTERS } from "../../content/load/source.ts";

export const MEGABYTE = 1_000_000;
/** Of a zip, and of the JSON in a zip or a folder. */
export const MOST_MEGABYTES = MAX_PACK_CHARACTERS / MEGABYTE;

export interface PickedFile {
  /** With the folder that was picked, if one was. */
  readonly path: string;
  readonly file: Blob;
}
