import type { Route } from "../../http/route.ts";
import { channelRoutes } from "./channels.ts";
import { deliveryListRoutes } from "./deliveries.ts";
import { emailLinkRoutes } from "./email-links.ts";
import { jobRoutes } from "./jobs.ts";

export const deliveryRoutes: Route[] = [...channelRoutes, ...jobRoutes, ...deliveryListRoutes, ...emailLinkRoutes];
