import type { Route } from "../../http/route.ts";
import { dayFileRoutes } from "./day-files.ts";
import { exerciseRoutes } from "./exercises.ts";
import { logRoutes } from "./log.ts";
import { planRoutes } from "./plans.ts";
import { workoutRoutes } from "./workouts.ts";

export const loggingRoutes: Route[] = [
  ...logRoutes,
  ...planRoutes,
  ...workoutRoutes,
  ...exerciseRoutes,
  ...dayFileRoutes,
];
