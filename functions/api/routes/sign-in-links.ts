import * as z from "zod";
import { instantSchema } from "../../../shared/domain/calendar.ts";
import { Refusal } from "../../../shared/services/refusal.ts";
import { createSignInLink } from "../../../shared/services/sessions.ts";
import { type Route, route } from "../http/route.ts";
import { replySchema } from "../http/schemas.ts";

export const signInLinkRoutes: Route[] = [
  route({
    method: "POST",
    path: "/v1/sign-in-links",
    summary: "Make a single-use link that signs a browser in; the session ends when this token is revoked",
    access: "athlete",
    status: 201,
    answer: replySchema.extend({ url: z.string().nullable(), expiresAt: instantSchema }),
    secretFields: ["url"],
    async handle({ deps, caller }) {
      if (caller?.role !== "athlete") throw new Refusal("forbidden", (say) => say.errors.athleteOnly);
      return createSignInLink(deps, caller);
    },
  }),
];
