import type { FC } from "hono/jsx";
import type { Sport } from "../../../../shared/domain/activity/recording.ts";

/** Strokes on a 24 × 24 grid. */
const PATHS = {
  today:
    "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6L7 7M17 17l1.4 1.4M5.6 18.4L7 17M17 7l1.4-1.4",
  plan: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  trends: "M4 4v16h16M8 15l4-5l3 3l5-7",
  history: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 2",
  settings: "M4 7h9M17 7h3M15 4v6M4 17h3M11 17h9M9 14v6",
  upload: "M12 15V4M7 9l5-5l5 5M5 15v5h14v-5",
  back: "M15 5l-7 7l7 7",
  next: "M9 5l7 7l-7 7",
  strength: "M3 10v4M7 6v12M17 6v12M21 10v4M7 12h10",
  cardio: "M3 12h4l3-7l4 14l3-7h4",
  run: "M14 4.5a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0M6 11l3-2.5h4l2.5 3.5H19M13 8.5L10.5 14l4 2.5L13.5 21M10.5 14l-2 4H4.5",
  done: "M5 12.5l4.5 4.5L19 7.5",
  speak: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v3",
  phone: "M7 3h10v18H7zM11 18h2",
  profile: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21a8 6 0 0 1 16 0",
  pause: "M9 5v14M15 5v14",
  idea: "M9 16v-1a6 6 0 1 1 6 0v1zM10 20h4",
  mail: "M3 6h18v13H3zM3 7l9 7l9-7",
  sync: "M4 11a8 8 0 0 1 15-3M20 4v4h-4M20 13a8 8 0 0 1-15 3M4 20v-4h4",
  key: "M3 16a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10 13l9-9M16 7l3 3",
  download: "M12 4v11M7 10l5 5l5-5M5 16v4h14v-4",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  code: "M8 7l-5 5l5 5M16 7l5 5l-5 5",
};
export type IconName = keyof typeof PATHS;

export const iconOf = (sport: Sport): IconName => (sport === "run" || sport === "strength" ? sport : "cardio");

export const Icon: FC<{ name: IconName }> = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
