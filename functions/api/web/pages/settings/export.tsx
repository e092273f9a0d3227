import { localDateAt } from "../../../../../shared/domain/calendar.ts";
import { latestExport, requestExport } from "../../../../../shared/services/archive/requests.ts";
import { isTicked } from "../../frame/form-input.ts";
import type { AthletePage } from "../../frame/page.ts";
import { Card } from "../../parts/blocks.tsx";
import { Checkbox, Form, Submit } from "../../parts/form.tsx";
import { sectionView } from "./section.ts";

export const exportSection: AthletePage = {
  path: "/settings/export",
  async show({ deps, athlete, say }) {
    const { settings, fullDate } = say.web;
    const latest = await latestExport(deps, athlete);
    const isUnderWay = latest !== null && latest.status !== "done" && latest.status !== "failed";
    const body = (
      <>
        {latest && (
          <Card title={fullDate(localDateAt(Date.parse(latest.requestedAt), athlete.timezone))}>
            {isUnderWay && <progress />}
            <p>{latest.reply}</p>
            {latest.url && (
              <a class="button" href={latest.url}>
                {settings.download}
              </a>
            )}
          </Card>
        )}
        {!isUnderWay && (
          <Card>
            <Form action="export">
              <p>{settings.exportHelp}</p>
              <Checkbox name="withOriginals" checked />
              <Submit label={settings.makeExport} look={latest?.url ? "quiet" : undefined} />
            </Form>
          </Card>
        )}
      </>
    );
    return { ...sectionView(say, "export"), refreshes: isUnderWay, body };
  },
  actions: {
    async export({ deps, athlete }, form) {
      await requestExport(deps, athlete, isTicked(form, "withOriginals"));
      return {};
    },
  },
};
