export interface Mail {
  /** Set when messages are saved as files and reach no mailbox. */
  onlySaves?: true;
  /** `mime` is the whole message; `from` and `to` are the envelope's bare addresses. `tags` come back with a bounce. */
  send(message: { from: string; to: string; mime: Buffer; tags?: Record<string, string> }): Promise<void>;
}
