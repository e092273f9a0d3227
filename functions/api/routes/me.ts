import {
  changeSettings,
  profileOf,
  profileSchema,
  settingsPatchSchema,
} from "../../../shared/services/athletes/profile.ts";
import { type Route, route } from "../http/route.ts";
import { replySchema } from "../http/schemas.ts";

export const meRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/me",
    summary: "The profile and its settings",
    access: "athlete",
    answer: profileSchema,
    handle: async ({ athlete }) => profileOf(athlete),
  }),
  route({
    method: "PATCH",
    path: "/v1/me",
    summary: "Change settings; null clears one",
    access: "athlete",
    body: settingsPatchSchema,
    answer: profileSchema.extend(replySchema.shape),
    async handle({ deps, athlete, body }) {
      const { athlete: changed, reply } = await changeSettings(deps, athlete, body);
      return { ...profileOf(changed), reply };
    },
  }),
];
