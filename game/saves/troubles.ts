/** The ways in which storage fails. */

/** It is denied, is silent or has dropped its connection. */
export class OutOfReach extends Error {}

export class StorageFull extends Error {}

/** A write was refused because its run has been taken up again since. */
export class RunTaken extends Error {}

const PATIENCE_MS = 5000;

/** Gives up on storage that stays silent. */
export function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new OutOfReach("The browser's storage does not answer.")), PATIENCE_MS);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
