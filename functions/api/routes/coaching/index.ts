import type { Route } from "../../http/route.ts";
import { breakRoutes } from "./breaks.ts";
import { dayRoutes } from "./day.ts";
import { goalRoutes } from "./goal.ts";
import { planRoutes } from "./plan.ts";
import { reportRoutes } from "./reports.ts";

export const coachingRoutes: Route[] = [...dayRoutes, ...reportRoutes, ...planRoutes, ...goalRoutes, ...breakRoutes];
