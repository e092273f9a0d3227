import type { FC } from "hono/jsx";
import { ASSETS } from "../assets.ts";
import { Copyable } from "../parts/blocks.tsx";
import { Icon } from "../parts/icon.tsx";
import { type Frame, FrameContext, useFrame } from "./context.ts";
import type { Tab, View, Visit } from "./page.ts";

const TABS: Tab[] = ["today", "plan", "trends", "history", "settings"];
const REFRESH_S = 2;
/** As `--page` in layout.css. */
const PAGE_COLOURS = { light: "#f5f4f0", dark: "#101413" };

const Header: FC<{ tab?: Tab }> = ({ tab }) => {
  const { say, session } = useFrame();
  return (
    <header class="top">
      <a class="brand" href="/">
        <img src={ASSETS.icon.path} alt="" width="28" height="28" />
        Spotter
      </a>
      {session && (
        <>
          <nav class="tabs">
            {TABS.map((each) => (
              <a href={each === "today" ? "/" : `/${each}`} aria-current={each === tab ? "page" : undefined}>
                <Icon name={each} />
                {say.web.tabs[each]}
              </a>
            ))}
          </nav>
          <a class="button quiet" href="/upload">
            <Icon name="upload" />
            {say.web.upload.short}
          </a>
        </>
      )}
    </header>
  );
};

const Banners: FC = () => {
  const { notice, secret, problem } = useFrame();
  return (
    <>
      {problem && (
        <div class="banner problem" role="alert">
          <p>{problem}</p>
        </div>
      )}
      {notice && (
        <div class="banner" role="status">
          <p>{notice}</p>
          {secret && <Copyable text={secret} />}
        </div>
      )}
    </>
  );
};

const Document: FC<View> = ({ title, lead, body, tab, back, narrow, refreshes }) => (
  <html lang={useFrame().language}>
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
      <meta name="color-scheme" content="light dark" />
      <meta name="theme-color" media="(prefers-color-scheme: light)" content={PAGE_COLOURS.light} />
      <meta name="theme-color" media="(prefers-color-scheme: dark)" content={PAGE_COLOURS.dark} />
      <meta name="robots" content="noindex" />
      {refreshes && <meta http-equiv="refresh" content={String(REFRESH_S)} />}
      <title>{`${title} · Spotter`}</title>
      <link rel="icon" href={ASSETS.icon.path} />
      <link rel="apple-touch-icon" href={ASSETS.appIcon.path} />
      <link rel="manifest" href={ASSETS.manifest.path} />
      <link rel="stylesheet" href={ASSETS.styles.path} />
      <script type="module" src={ASSETS.script.path} />
    </head>
    <body data-signed-out={useFrame().session ? undefined : ""}>
      <Header tab={tab} />
      <main class={narrow ? "narrow" : undefined}>
        <div class="heading">
          {back && (
            <a class="back" href={back.href}>
              <Icon name="back" />
              {back.label}
            </a>
          )}
          <h1>{title}</h1>
          {lead && <p class="muted">{lead}</p>}
        </div>
        <Banners />
        {body}
      </main>
    </body>
  </html>
);

export function renderDocument(frame: Frame, view: View): string {
  const page = (
    <FrameContext.Provider value={frame}>
      <Document {...view} />
    </FrameContext.Provider>
  );
  return `<!doctype html>${page.toString()}`;
}

/** The page around a refusal that has no form to go back to. */
export const problemView = ({ say, session }: Visit, typed = ""): View => ({
  title: say.web.problemTitle,
  narrow: true,
  body: (
    <>
      {typed && <Copyable text={typed} />}
      <a class="button" href="/">
        {session ? say.web.toToday : say.signIn.title}
      </a>
    </>
  ),
});
