import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { Readable } from "node:stream";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  PutObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from "@aws-sdk/client-s3";
import { createPresignedPost } from "@aws-sdk/s3-presigned-post";
import { getSignedUrl } from "@aws-sdk/s3-request-presigner";
import type { Blobs } from "../blobs.ts";
import { clientConfig } from "./client-config.ts";

const IDLE_TIMEOUT_MS = 20_000;

export function s3Blobs(Bucket: string): Blobs {
  // The default checksum puts that of an empty body into presigned URLs.
  const client = new S3Client({ ...clientConfig(IDLE_TIMEOUT_MS), requestChecksumCalculation: "WHEN_REQUIRED" });
  return {
    async put(Key, content) {
      const body =
        "path" in content
          ? { ContentLength: (await stat(content.path)).size, Body: createReadStream(content.path) }
          : { Body: content };
      await client.send(new PutObjectCommand({ Bucket, Key, ...body }));
    },
    async open(Key) {
      try {
        const { Body } = await client.send(new GetObjectCommand({ Bucket, Key }));
        return Body instanceof Readable ? Body : Readable.from([]);
      } catch (error) {
        if (error instanceof NoSuchKey) return null;
        throw error;
      }
    },
    async list(Prefix) {
      const keys: string[] = [];
      for await (const { Contents = [] } of paginateListObjectsV2({ client }, { Bucket, Prefix })) {
        keys.push(...Contents.flatMap(({ Key }) => Key ?? []));
      }
      return keys;
    },
    async delete(Key) {
      await client.send(new DeleteObjectCommand({ Bucket, Key }));
    },
    uploadForm: (Key, { maxBytes, validS }) =>
      createPresignedPost(client, {
        Bucket,
        Key,
        Expires: validS,
        Conditions: [["content-length-range", 0, maxBytes]],
      }),
    downloadUrl(Key, { filename, validS }) {
      const command = new GetObjectCommand({
        Bucket,
        Key,
        ResponseContentDisposition: `attachment; filename="${filename}"`,
      });
      return getSignedUrl(client, command, { expiresIn: validS });
    },
  };
}
