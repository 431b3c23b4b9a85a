/** The ways in which storage fails. */

/** It is denied, is silent or has dropped its connection. */
export class OutOfReach extends Error {}

export class StorageFull extends Error {}

/** A write was refused because its run has been taken up again since. */
export class RunTaken extends Error {}
