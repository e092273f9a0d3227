export const EXIT = {
  ok: 0,
  /** The server refused, or the work failed in whole or in part. */
  failed: 1,
  usage: 2,
  unreachable: 3,
  /** A dictation is kept, but waits for an answer before it counts. */
  needsAnswer: 4,
} as const;

/** Ends the command with a message and an exit code. `problem` is the server's own document, for `--json`. */
export class CommandError extends Error {
  override name = "CommandError";
  constructor(
    message: string,
    readonly exitCode: number = EXIT.failed,
    readonly problem?: unknown,
    readonly status?: number,
  ) {
    super(message);
  }
}
