import type { VNode } from "preact";
import type { Problem } from "../../../../content/load/source.ts";

const MOST_SHOWN = 100;

/** The caret hangs from the character itself, so it is in the right place in any script. */
function Excerpt({ excerpt, caret }: Problem): VNode {
  const [marked = " ", ...after] = excerpt.slice(caret);
  return <pre>{excerpt.slice(0, caret).trimStart()}<mark>{marked}</mark>{after.join("")}</pre>;
}

export function Problems({ problems }: { problems: readonly Problem[] }): VNode {
  const errorsFirst = problems.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  return (
    <ul class="problems" aria-label="Problems">
      {problems.length > 1 && <li class="dim">{problems.length} problems</li>}
      {errorsFirst.slice(0, MOST_SHOWN).map((problem, index) => (
        <li key={index} data-severity={problem.severity}>
          <small>{problem.file}:{problem.line}:{problem.column} · {problem.severity}</small>
          <p>{problem.message}</p>
          {problem.excerpt && <Excerpt {...problem} />}
        </li>
      ))}
      {problems.length > MOST_SHOWN && <li class="dim">And {problems.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
