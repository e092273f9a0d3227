import { stableId } from "../../../../shared/platform/ids.ts";
import { CHART_SCRIPT } from "./chart-script.ts";
import { CHART_STYLES } from "./chart-styles.ts";
import { FORM_SCRIPT } from "./form-script.ts";
import { FORM_STYLES } from "./form-styles.ts";
import { LAYOUT_STYLES } from "./layout-styles.ts";
import { PAGE_STYLES } from "./page-styles.ts";
import { UPLOAD_SCRIPT } from "./upload-script.ts";

export interface Asset {
  /** It changes with the content, so a browser may keep an asset for ever. */
  path: string;
  mediaType: string;
  content: string;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="9" fill="#0d6e63"/><path d="M6 14v4M10.5 10v12M21.5 10v12M26 14v4M10.5 16h11" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round"/></svg>`;

const asset = (extension: string, mediaType: string, content: string): Asset => ({
  path: `/assets/${stableId(content)}.${extension}`,
  mediaType,
  content,
});

/** They are modules, not files, so that the Lambda's bundle carries them. */
export const ASSETS: Record<"styles" | "script" | "icon", Asset> = {
  styles: asset("css", "text/css", LAYOUT_STYLES + FORM_STYLES + PAGE_STYLES + CHART_STYLES),
  // Every page works without it.
  script: asset("js", "text/javascript", UPLOAD_SCRIPT + CHART_SCRIPT + FORM_SCRIPT),
  icon: asset("svg", "image/svg+xml", ICON),
};

export const serveAsset = ({ content, mediaType }: Asset): Response =>
  new Response(content, {
    headers: {
      "content-type": `${mediaType}; charset=utf-8`,
      "cache-control": "public, max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
    },
  });
