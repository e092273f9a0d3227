export type SecretName = "stravaClientSecret";

export interface Secrets {
  /** Null when the operator has not set it. */
  get(name: SecretName): Promise<string | null>;
}
