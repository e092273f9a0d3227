import type { FC } from "hono/jsx";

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
};
export type IconName = keyof typeof PATHS;

export const Icon: FC<{ name: IconName }> = ({ name }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
