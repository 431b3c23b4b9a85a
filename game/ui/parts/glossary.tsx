import type { VNode } from "preact";

/** What the names in some rules text stand for. */
export function Glossary({ glosses }: { glosses: readonly string[] }): VNode {
  return <>{glosses.map((gloss) => <small key={gloss}>{gloss}</small>)}</>;
}
