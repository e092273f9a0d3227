import * as z from "zod";
import {
  addChannel,
  changeChannel,
  channelPatchSchema,
  channelViewSchema,
  listChannels,
  removeChannel,
  testChannel,
} from "../../../../shared/services/delivery/channels.ts";
import { newChannelSchema } from "../../../../shared/services/delivery/targets.ts";
import { type Route, route } from "../../http/route.ts";
import { idParams, pageOf, replySchema } from "../../http/schemas.ts";

const channelAnswerSchema = channelViewSchema.extend(replySchema.shape);

export const channelRoutes: Route[] = [
  route({
    method: "GET",
    path: "/v1/channels",
    summary: "List channels, without their secrets",
    access: "athlete",
    answer: pageOf(channelViewSchema),
    handle: async ({ deps, athlete }) => ({ items: await listChannels(deps, athlete), next: null }),
  }),
  route({
    method: "POST",
    path: "/v1/channels",
    summary: "Add a channel; a webhook's answer has the secret that signs its messages",
    access: "athlete",
    body: newChannelSchema,
    status: 201,
    answer: channelAnswerSchema.extend({ secret: z.string().nullable() }),
    handle: ({ deps, athlete, body, operationId }) => addChannel(deps, athlete, body, operationId),
  }),
  route({
    method: "PATCH",
    path: "/v1/channels/{id}",
    summary: "Rename a channel, choose its jobs, or turn it off or on",
    access: "athlete",
    params: idParams,
    body: channelPatchSchema,
    answer: channelAnswerSchema,
    handle: ({ deps, athlete, params, body }) => changeChannel(deps, athlete, params.id, body),
  }),
  route({
    method: "DELETE",
    path: "/v1/channels/{id}",
    summary: "Remove a channel",
    access: "athlete",
    params: idParams,
    answer: replySchema,
    handle: ({ deps, athlete, params }) => removeChannel(deps, athlete, params.id),
  }),
  route({
    method: "POST",
    path: "/v1/channels/{id}/test",
    summary: "Send a test message, or a new confirmation link to an address that has not confirmed",
    access: "athlete",
    params: idParams,
    status: 202,
    answer: replySchema.extend({ deliveryId: z.string() }),
    handle: ({ deps, athlete, params, operationId }) => testChannel(deps, athlete, params.id, operationId),
  }),
];
