import type { FC } from "hono/jsx";
import { issueToken } from "../../../../shared/services/athletes/tokens.ts";
import { useFrame } from "../frame/context.ts";
import type { AthletePage } from "../frame/page.ts";
import { Card, Marked, More } from "../parts/blocks.tsx";
import { ActionButton } from "../parts/form.tsx";
import { androidImportFile } from "./android.ts";
import { instructionsFor } from "./instructions.ts";
import { RECIPES } from "./recipes.ts";

const isOnThisComputer = (url: string): boolean => /^(localhost|127\.|0\.0\.0\.0|\[::1?\])/.test(new URL(url).hostname);

const Recipe: FC<{ name: keyof typeof RECIPES }> = ({ name }) => {
  const { say, deps } = useFrame();
  const recipe = say.web.shortcuts.recipes[name];
  return (
    <More label={recipe.name}>
      <ol class="steps">
        {instructionsFor(say, RECIPES[name], deps.config.publicUrl).map(({ text, isNested }) => (
          <li class={isNested ? "nested" : undefined}>
            <p>
              <Marked text={text} />
            </p>
          </li>
        ))}
      </ol>
      <p class="muted small">
        <Marked text={recipe.note} />
      </p>
    </More>
  );
};

export const shortcutsPage: AthletePage = {
  path: "/shortcuts",
  show: async ({ deps, say: { web } }) => ({
    title: web.shortcuts.title,
    lead: web.shortcuts.lead,
    tab: "settings",
    back: { href: "/settings", label: web.tabs.settings },
    narrow: true,
    body: (
      <>
        {isOnThisComputer(deps.config.publicUrl) && <p class="banner caution">{web.shortcuts.unreachable}</p>}
        <Card title="iPhone">
          <p>
            <Marked text={web.shortcuts.iphone} />
          </p>
          <ActionButton action="token" label={web.shortcuts.makeToken} />
          <div class="rows folds">
            <Recipe name="log" />
            <Recipe name="recovery" />
            <Recipe name="hrv" />
          </div>
        </Card>
        <Card title="Android">
          <p>{web.shortcuts.android.help}</p>
          <ActionButton action="android" label={web.shortcuts.android.download} />
          <p class="muted small">{web.shortcuts.android.holdsToken}</p>
        </Card>
        <p class="muted small">{web.shortcuts.untried}</p>
      </>
    ),
  }),
  actions: {
    async token({ deps, athlete, say }) {
      const { token } = await issueToken(deps, athlete.id, { name: "iPhone", scope: "voice" });
      return { notice: say.account.tokenIssued, secret: token };
    },
    async android({ deps, athlete }) {
      const { token } = await issueToken(deps, athlete.id, { name: "Android", scope: "voice" });
      return Response.json(androidImportFile(athlete.language, deps.config.publicUrl, token), {
        headers: { "content-disposition": 'attachment; filename="shortcuts.json"' },
      });
    },
  },
};
