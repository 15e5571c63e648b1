/** A problem the person at the terminal can act on. It is printed without a stack trace. */
export class Failure extends Error {}
