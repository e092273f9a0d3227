import { evenRun, tcxOf } from "../support/watch-files.ts";

export const runOn = (date, time = "07:00", minutes = 30) =>
  tcxOf(evenRun(minutes, 0, 20), { start: `${date}T${time}:00Z` });

/** Sends a file, lets the import run, and gives the upload as it then stands. */
export async function upload(spotter, me, content, query = "", headers = {}) {
  const { id } = await me.post(`/v1/uploads?${query}`, content, headers);
  await spotter.settle();
  return me.get(`/v1/uploads/${id}`);
}

export async function takeBack(spotter, me, { id }) {
  await me.delete(`/v1/uploads/${id}`);
  await spotter.settle();
  return me.get(`/v1/uploads/${id}`);
}

export function formOf(fields, content, filename = "export") {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append("file", new Blob([content]), filename);
  return form;
}
