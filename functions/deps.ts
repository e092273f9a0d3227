import { required } from "../shared/platform/aws/client-config.ts";
import { VARIABLES } from "../shared/platform/aws/variables.ts";
import { type Environment, readConfig } from "../shared/platform/config.ts";
import { systemResolver } from "../shared/platform/dns.ts";
import { lazy } from "../shared/platform/lazy.ts";
import type { Deps } from "../shared/services/deps.ts";
import { awsCoreDeps } from "./core-deps.ts";

/** The dependencies as a Lambda has them. */
export function awsDeps(env: Environment): Deps {
  const core = awsCoreDeps(env);
  const mail = lazy(async () =>
    (await import("../shared/platform/aws/ses-mail.ts")).sesMail(env[VARIABLES.mailEvents]),
  );
  const blobs = lazy(async () => {
    const { s3Blobs } = await import("../shared/platform/aws/s3-blobs.ts");
    return s3Blobs(required(env, VARIABLES.bucket));
  });
  const secrets = lazy(async () => {
    const { managedSecrets } = await import("../shared/platform/aws/managed-secrets.ts");
    return managedSecrets((name) => env[VARIABLES[name]], core.clock);
  });
  return {
    ...core,
    config: readConfig(env),
    resolveHost: systemResolver,
    mail: { send: async (message) => (await mail()).send(message) },
    secrets: { get: async (name) => (await secrets()).get(name) },
    blobs: {
      put: async (...args) => (await blobs()).put(...args),
      open: async (key) => (await blobs()).open(key),
      list: async (prefix) => (await blobs()).list(prefix),
      delete: async (key) => (await blobs()).delete(key),
      uploadForm: async (...args) => (await blobs()).uploadForm(...args),
      downloadUrl: async (...args) => (await blobs()).downloadUrl(...args),
    },
  };
}
