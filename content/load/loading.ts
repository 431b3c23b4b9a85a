import type { Content } from "../../core/play/content.ts";
import type { Kind } from "../schemas/kinds.ts";
import type { JsonPath } from "./locate.ts";
import type { Problem } from "./source.ts";
import type { didYouMean } from "./suggest.ts";

/** A field of an entry. */
export interface Where {
  readonly kind: Kind;
  readonly id: string;
  readonly path: JsonPath;
}

/** What the phases after the first work with. An entry that failed the first is missing, and is not faulted again. */
export interface Loading {
  readonly content: Content;
  /** Whether some pack has such an entry, sound or not. */
  readonly isWritten: (kind: Kind, id: string) => boolean;
  /** "Did you mean", among words of which a pack may have very many. */
  readonly hint: typeof didYouMean;
  readonly fault: (where: Where, message: string, severity?: Problem["severity"]) => void;
}

export function within({ kind, id, path }: Where, ...further: JsonPath): Where {
  return { kind, id, path: [...path, ...further] };
}

export function entryOf(kind: Kind, { id }: { readonly id: string }, ...path: JsonPath): Where {
  return { kind, id, path };
}
