import type { FC } from "hono/jsx";
import * as z from "zod";
import {
  ENCODINGS,
  isOver,
  MAX_DIRECT_BYTES,
  MAX_PRESIGNED_BYTES,
  READING_HINTS,
  uploadHintsSchema,
} from "../../../../shared/domain/upload/upload.ts";
import { uploadReply } from "../../../../shared/messages/uploads/reply.ts";
import { label, numeric } from "../../../../shared/services/input.ts";
import { Refusal } from "../../../../shared/services/refusal.ts";
import { findUpload, latestUploads } from "../../../../shared/services/uploads/manage.ts";
import { presignUpload } from "../../../../shared/services/uploads/presigned.ts";
import { receiveUpload } from "../../../../shared/services/uploads/receive.ts";
import { MAX_REQUEST_BYTES } from "../../routes/uploads/file.ts";
import { useFrame } from "../frame/context.ts";
import { parseFields, textIn, valuesIn } from "../frame/form-input.ts";
import type { AthletePage } from "../frame/page.ts";
import { withHintsAsFields } from "../frame/page-words.ts";
import { Card, LinkRow, More, Pager } from "../parts/blocks.tsx";
import { Form, Select, Submit } from "../parts/form.tsx";

const LISTED_UPLOADS = 30;
const skipSchema = z.coerce.number().int().min(0).max(1_000_000).catch(0);

const fileSchema = uploadHintsSchema.extend({ filename: label(255), bytes: numeric(z.number()) });

function hintsFor(form: FormData, filename: string, size: number | string): z.infer<typeof uploadHintsSchema> {
  const { bytes, ...hints } = parseFields(fileSchema, {
    ...valuesIn(form, READING_HINTS),
    filename,
    bytes: size,
  });
  if (bytes === 0) throw new Refusal("invalid", (say) => say.files.empty);
  if (bytes > MAX_PRESIGNED_BYTES) throw new Refusal("too_large", (say) => say.uploads.tooLargeForAny);
  return hints;
}

const UploadForm: FC = () => {
  const { say, deps } = useFrame();
  const { upload, fields, units } = say.web;
  return (
    <Form action="send" multipart>
      <label class="field">
        <span>{fields.file}</span>
        <input type="file" name="file" multiple required />
        <small>{upload.formats}</small>
      </label>
      <noscript class="muted small">{upload.needsScript}</noscript>
      <More label={upload.hints}>
        <div class="pair">
          <Select
            name="unit"
            options={[
              ["", upload.detect],
              ["kg", units.kg],
              ["lb", units.lb],
            ]}
          />
          <Select name="dateOrder" options={[["", upload.detect], ...Object.entries(upload.dateOrders)]} />
          <Select
            name="distanceUnit"
            options={[
              ["", upload.detect],
              ["km", units.km],
              ["mi", units.mi],
            ]}
          />
          <Select name="encoding" options={[["", "UTF-8"], ...ENCODINGS.map((name) => [name, name] as const)]} />
        </div>
      </More>
      <Submit label={upload.button} />
      <ul
        class="rows"
        aria-live="polite"
        data-uploads
        data-origin={new URL(deps.config.publicUrl).origin}
        data-sending={upload.sending}
        data-failed={upload.failed}
        data-unheard={upload.unheard}
        data-open={say.web.open}
      />
    </Form>
  );
};

export const uploadPage: AthletePage = {
  path: "/upload",
  upload: { maxBytes: MAX_REQUEST_BYTES, tooLarge: (say) => say.web.upload.needsScript },
  async show({ deps, athlete, say, url }) {
    const { upload: words, fullDate } = say.web;
    const skipped = skipSchema.parse(url.searchParams.get("skip"));
    const all = await latestUploads(deps, athlete, skipped + LISTED_UPLOADS + 1);
    const uploads = all.slice(skipped, skipped + LISTED_UPLOADS);
    const hasEarlier = all.length > skipped + LISTED_UPLOADS;
    const body = (
      <>
        <Card>
          <UploadForm />
        </Card>
        {uploads.length > 0 && (
          <Card title={words.earlier}>
            <ul class="rows">
              {uploads.map(({ id, filename = words.unnamed, date, status }) => (
                <LinkRow
                  href={`/upload/${id}`}
                  title={filename}
                  detail={`${fullDate(date)} · ${words.statuses[status]}`}
                />
              ))}
            </ul>
            {(hasEarlier || skipped > 0) && (
              <Pager
                label={`${skipped + 1}–${skipped + uploads.length}`}
                earlier={hasEarlier ? `/upload?skip=${skipped + LISTED_UPLOADS}` : null}
                later={skipped > 0 ? `/upload?skip=${Math.max(0, skipped - LISTED_UPLOADS)}` : null}
              />
            )}
          </Card>
        )}
      </>
    );
    return { title: words.title, lead: words.lead, narrow: true, body };
  },
  actions: {
    async send({ deps, athlete, say }, form) {
      const files = form.getAll("file").filter((file) => typeof file !== "string");
      if (files.length === 0) throw new Refusal("invalid", () => say.errors.field.missing(say.web.fields.file));
      if (files.some(({ size }) => size > MAX_DIRECT_BYTES))
        throw new Refusal("too_large", () => say.web.upload.needsScript);
      const checked = files.map((file) => ({ file, hints: hintsFor(form, file.name, file.size) }));
      const sent = [];
      for (const { file, hints } of checked) {
        sent.push(await receiveUpload(deps, athlete, Buffer.from(await file.arrayBuffer()), hints));
      }
      const repeats = sent.filter(({ isRepeat, status }) => isRepeat && status === "done");
      const notice = repeats.map((each) => `${each.filename ?? ""}: ${uploadReply(say, each)}`).join("\n");
      return { to: sent.length === 1 && !notice ? `/upload/${sent[0]?.id}` : "/upload", notice };
    },
    // The script calls these two.
    async presign({ deps, athlete }, form) {
      const hints = hintsFor(form, textIn(form, "filename"), textIn(form, "bytes"));
      const { upload, form: target } = await presignUpload(deps, athlete, hints);
      return Response.json({ id: upload.id, target });
    },
    async progress({ deps, athlete, say }, form) {
      const upload = await findUpload(deps, athlete, textIn(form, "item"));
      return Response.json({
        reply: upload.status === "waiting" ? say.uploads.queued : withHintsAsFields(say, uploadReply(say, upload)),
        progress: upload.progress,
        isOver: isOver(upload),
        hasFailed: upload.status === "failed",
      });
    },
  },
};
