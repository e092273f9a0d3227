import { createContext, useContext } from "hono/jsx";
import type { Visit } from "./page.ts";

/** What any part of a page may need while it is rendered. */
export interface Frame extends Visit {
  formToken: string;
  notice?: string;
  secret?: string;
  /** Why the last form was refused. */
  problem?: string;
  /** That form as it was sent. */
  refused?: FormData;
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error("A part of a page was rendered outside a page.");
  return frame;
}
