import type { FC } from "hono/jsx";
import { useFrame } from "../frame/context.ts";
import { Card, LinkRow } from "./blocks.tsx";

/** What an account with little in it shows in the place of advice and charts. */
export const NextSteps: FC = () => {
  const { say, deps, url } = useFrame();
  const { title, steps } = say.web.nextSteps;
  return (
    <Card title={title}>
      <ul class="rows">
        {url.pathname !== "/" && <LinkRow href="/" {...steps.log} />}
        <LinkRow href="/upload" {...steps.upload} />
        {deps.config.strava && <LinkRow href="/settings/strava" {...steps.strava} />}
        <LinkRow href="/shortcuts" {...steps.shortcut} />
        <LinkRow href="/settings/channels" {...steps.channel} />
        <LinkRow href="/programme" {...steps.programme} />
      </ul>
    </Card>
  );
};
