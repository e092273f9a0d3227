import type { FC } from "hono/jsx";
import type { RecoveryReport } from "../../../../../shared/domain/coaching/reports.ts";
import { useFrame } from "../../frame/context.ts";
import { Card, Figures, Lines, linesOf, More } from "../../parts/blocks.tsx";

export const Verdict: FC<{ report: RecoveryReport }> = ({ report }) => {
  const { common, web } = useFrame().say;
  const { headline, recommendation, acuteLoad, acwr, hrv } = report;
  const labels = web.today.figures;
  const figures = [
    [labels.acute, `${common.number(acuteLoad, 0)} ${web.units.au}`],
    [labels.ratio, acwr === null ? null : common.number(acwr, 4)],
    [labels.hrv(hrv?.deltaPct ?? 0), hrv && `${common.number(hrv.ms, 0)} ${web.units.ms}`],
  ] as const;
  const workings = linesOf(report, "load", "hrv");
  return (
    <Card title={headline} tone={recommendation ? `verdict ${recommendation}` : undefined}>
      {/* The first line is the headline again, with the date. */}
      <Lines lines={[...linesOf(report, "summary").slice(1), ...linesOf(report, "notes")]} />
      {acwr !== null && <Figures figures={figures} />}
      <Lines muted lines={linesOf(report, "credit")} />
      {workings.length > 0 && (
        <More label={web.today.why}>
          <Lines muted lines={workings} />
        </More>
      )}
    </Card>
  );
};
