import { GetSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import type { Clock } from "../clock.ts";
import type { SecretName, Secrets } from "../secrets.ts";
import { clientConfig } from "./client-config.ts";

/** How soon a warm function sees a changed secret. */
const CACHE_MS = 5 * 60_000;

export function managedSecrets(arnOf: (name: SecretName) => string | undefined, clock: Clock): Secrets {
  const client = new SecretsManagerClient(clientConfig());
  const cache = new Map<SecretName, { value: string | null; untilMs: number }>();
  return {
    async get(name) {
      const [arn, cached] = [arnOf(name), cache.get(name)];
      if (!arn) return null;
      if (cached && cached.untilMs > clock.nowMs()) return cached.value;
      const value = (await client.send(new GetSecretValueCommand({ SecretId: arn }))).SecretString ?? null;
      cache.set(name, { value, untilMs: clock.nowMs() + CACHE_MS });
      return value;
    },
  };
}
