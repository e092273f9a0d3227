import { html } from "hono/html";
import type { Athlete } from "../../domain/athlete/athlete.ts";
import type { JobReport, Section } from "../../domain/coaching/reports.ts";
import { type Messages, messagesFor } from "../catalogue.ts";
import { type Email, framed, paragraph, smallPrint } from "./frame.ts";
import { planTable } from "./plan-table.ts";
import { chartFor, findingChart, toneOf } from "./report-charts.ts";
import { type Html, styled } from "./theme.ts";

export type Addressee = Pick<Athlete, "name" | "language" | "distanceUnit">;

export interface FooterLinks {
  home: string;
  unsubscribe: string;
}

function footerOf({ name, language }: Addressee, links: FooterLinks): { text: string; html: Html } {
  const say = messagesFor(language).email;
  const link = (url: string, text: string): Html => html`<a href="${url}" ${styled({ ink: "muted" })}>${text}</a>`;
  return {
    text: `-- \n${say.sentFor(name)}\n${say.open}: ${links.home}\n${say.unsubscribe}: ${links.unsubscribe}`,
    html: html`${say.sentFor(name)}<br>${link(links.home, say.open)} &nbsp;·&nbsp; ${link(links.unsubscribe, say.unsubscribe)}`,
  };
}

const hasTitle = ({ id }: Section): boolean => id !== "summary" && id !== "credit" && id !== "findings";

function periodOf({ email, common }: Messages, { job, report }: JobReport): string {
  if (job === "recovery") return common.day(report.forDate);
  return job === "patterns" ? common.dayAndMonth(report.date) : email.weekOf(report.weekStart);
}

/** A summary opens with the verdict and its period, which the HTML part has above it already. */
const linesUnderTitle = ({ id, lines }: Section): string[] => (id === "summary" ? lines.slice(1) : lines);

function bodyOf(say: Messages, addressee: Addressee, content: JobReport, section: Section): (Html | null)[] {
  const { id, lines } = section;
  if (id === "credit") return lines.map(smallPrint);
  if (content.job === "plan" && id === "days") {
    return [planTable(say, content.report.days), smallPrint(say.email.calendarAttached)];
  }
  if (content.job === "patterns" && id === "findings") {
    const charts = content.report.findings.map((finding) => findingChart(say, finding));
    return lines.flatMap((line, index) => [paragraph(line), charts[index] ?? null]);
  }
  return [...linesUnderTitle(section).map(paragraph), chartFor(say, addressee, content, id)];
}

function sectionHtml(say: Messages, addressee: Addressee, content: JobReport, section: Section): Html {
  const heading = styled(
    { ink: "muted" },
    "margin:24px 0 0;font-size:12px;letter-spacing:.06em;text-transform:uppercase",
  );
  return html`${hasTitle(section) && html`<h2 ${heading}>${section.title}</h2>`}${bodyOf(say, addressee, content, section)}`;
}

const sectionText = (section: Section): string =>
  [...(hasTitle(section) ? [section.title.toUpperCase()] : []), ...section.lines].join("\n");

export async function reportEmail(addressee: Addressee, content: JobReport, links: FooterLinks): Promise<Email> {
  const say = messagesFor(addressee.language);
  const { headline, sections } = content.report;
  const footer = footerOf(addressee, links);
  return {
    subject: headline,
    text: [...sections.map(sectionText), footer.text].join("\n\n"),
    html: await framed({
      language: addressee.language,
      kicker: `${say.email.jobs[content.job]} · ${periodOf(say, content)}`,
      title: headline,
      tone: toneOf(content),
      preview: sections.flatMap(linesUnderTitle)[0] ?? "",
      body: html`${sections.map((section) => sectionHtml(say, addressee, content, section))}`,
      footer: footer.html,
    }),
  };
}

export async function noteEmail(
  addressee: Addressee,
  { headline: title, reply }: { headline: string; reply: string },
  links: FooterLinks,
): Promise<Email> {
  const { language } = addressee;
  const footer = footerOf(addressee, links);
  const frame = { language, kicker: "Spotter", title, preview: reply, body: paragraph(reply), footer: footer.html };
  return { subject: title, text: `${reply}\n\n${footer.text}`, html: await framed({ ...frame, tone: "good" }) };
}

export async function confirmationEmail({ name, language }: Addressee, url: string, validDays: number): Promise<Email> {
  const say = messagesFor(language).email.confirmation;
  const button = "display:inline-block;padding:12px 22px;border-radius:8px;font-weight:700;text-decoration:none";
  const body = html`${paragraph(say.why(name))}
<p style="margin:20px 0"><a href="${url}" ${styled({ fill: "good", ink: "card" }, button)}>${say.button}</a></p>
${smallPrint(say.otherwise(validDays))}`;
  return {
    subject: say.subject,
    text: [say.why(name), `${say.button}: ${url}`, say.otherwise(validDays)].join("\n\n"),
    html: await framed({ language, kicker: "Spotter", title: say.subject, tone: "good", preview: say.why(name), body }),
  };
}
