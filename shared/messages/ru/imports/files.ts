import type * as en from "../../en/imports/files.ts";
import { common } from "../common.ts";

const MB = 1024 * 1024;

const size = (bytes: number): string =>
  bytes < 1024 * MB ? `${common.number(bytes / MB)} МБ` : `${common.number(bytes / 1024 / MB)} ГБ`;

export const files: typeof en.files = {
  size,
  line: (line) => `строка ${line}`,
  tooLargeForFormat: (maxBytes) =>
    `Файл такого типа может быть не больше ${size(maxBytes)}. Выгрузите период покороче и отправьте данные по частям.`,
  damagedXml: (line) =>
    `Файл обрывается или повреждён в строке ${line}, дальше он не прочитан. Выгрузите его заново, чтобы получить остальное.`,
};
