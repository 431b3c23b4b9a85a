import type { ComponentChildren, VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { type FaultProps, FaultScreen } from "./fault.tsx";

/** A browser's extensions run scripts in the page, and their errors are not the game's. */
function isForeign(error: unknown): boolean {
  return error instanceof Error && /-extension:\/\//.test(error.stack ?? "");
}

function Watched({ session, children }: { session: Session; children: ComponentChildren }): VNode {
  useErrorBoundary((error: unknown) => {
    session.fail(error);
    console.error(error);
  });
  useLayoutEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    const heed = (error: unknown) => isForeign(error) || session.fail(error);
    // One with no `error` is a browser's warning, or is from a worker, whose callers are told.
    globalThis.addEventListener("error", ({ error }) => error !== null && heed(error), { signal });
    globalThis.addEventListener("unhandledrejection", ({ reason }) => heed(reason), { signal });
    return () => watching.abort();
  }, []);
  return <>{children}</>;
}

/** Shows play until an error that nothing expected, and then the way out of it. */
export function Guard({ children, ...props }: FaultProps & { children: ComponentChildren }): VNode {
  const { session } = props;
  return session.fault.value === undefined
    ? <Watched session={session}>{children}</Watched>
    : <FaultScreen {...props} />;
}
