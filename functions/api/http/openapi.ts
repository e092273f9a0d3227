import * as z from "zod";
import { groupBy } from "../../../shared/domain/lists.ts";
import { FIELD_DESCRIPTIONS } from "./field-descriptions.ts";
import { problemSchema } from "./respond.ts";
import type { Access, Route } from "./route.ts";

export type JsonSchema = z.core.JSONSchema.BaseSchema;
type Content = Record<string, { schema: JsonSchema }>;

export interface Operation {
  operationId: string;
  summary: string;
  tags: string[];
  "x-access": Access;
  security: Record<string, string[]>[];
  parameters: { name: string; in: "path" | "query"; required: boolean; schema: JsonSchema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content: Content }>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  components: { securitySchemes: Record<string, unknown>; schemas: Record<string, JsonSchema> };
  paths: Record<string, Record<string, Operation>>;
}

export const schemasIn = (value: JsonSchema | boolean | (JsonSchema | boolean)[] | undefined): JsonSchema[] =>
  [value].flat().filter((each) => typeof each === "object");

function describeFields(schema: JsonSchema, parent: string): void {
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (typeof field !== "object") continue;
    field.description = FIELD_DESCRIPTIONS[`${parent}.${name}`] ?? FIELD_DESCRIPTIONS[name];
    // A page's items are the resource itself.
    describeFields(field, name === "items" && schema.properties?.next ? parent : name);
  }
  const { items, additionalProperties, anyOf, oneOf } = schema;
  for (const inner of [items, additionalProperties, anyOf, oneOf].flatMap(schemasIn)) describeFields(inner, parent);
}

const resourceOf = ({ path }: Route): string => path.replace(/^(\/v1)?(\/admin)?/, "").split("/")[1] ?? "";

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output", resource: string): JsonSchema {
  const { $schema: _dialect, ...json } = z.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ jsonSchema }) {
      // A format says it more briefly than its pattern; and answers may gain fields.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (io === "output" && jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  describeFields(json, resource);
  return json;
}

function parametersOf(route: Route, place: "path" | "query"): Operation["parameters"] {
  const schema = place === "path" ? route.params : route.query;
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema, "input", resourceOf(route)) : {};
  return Object.entries(properties).flatMap(([name, property]) =>
    typeof property === "boolean" ? [] : [{ name, in: place, required: required.includes(name), schema: property }],
  );
}

function requestContent(route: Route): Content | undefined {
  const { body, plainTextField, maxRawBytes } = route;
  const file: JsonSchema = { type: "string", contentMediaType: "application/octet-stream" };
  if (maxRawBytes) {
    const form: JsonSchema = { type: "object", properties: { file: { ...file, description: "The file." } } };
    return { "application/octet-stream": { schema: file }, "multipart/form-data": { schema: form } };
  }
  if (!body) return undefined;
  const schema = jsonSchemaOf(body, "input", resourceOf(route));
  return {
    "application/json": { schema },
    "application/x-www-form-urlencoded": { schema },
    ...(plainTextField && { "text/plain": { schema: { type: "string" } } }),
  };
}

function operationOf(route: Route, tag: string): Operation {
  const { answer, access } = route;
  const content = requestContent(route);
  return {
    operationId: `${route.method}${route.path}`
      .toLowerCase()
      .replace(/[^a-z0-9]+(.?)/g, (_, next) => next.toUpperCase()),
    summary: route.summary,
    tags: [tag],
    "x-access": access,
    security: access === "public" ? [] : [{ [access === "admin" ? "adminToken" : "athleteToken"]: [] }],
    parameters: [...parametersOf(route, "path"), ...parametersOf(route, "query")],
    ...(content && { requestBody: { content } }),
    responses: {
      [route.status ?? 200]: {
        description: "Success",
        content:
          "mediaType" in answer
            ? { [answer.mediaType]: { schema: { type: "string" } } }
            : { "application/json": { schema: jsonSchemaOf(answer, "output", resourceOf(route)) } },
      },
      default: {
        description: "A refusal or a failure",
        content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } },
      },
    },
  };
}

export function openApiDocument(groups: Record<string, Route[]>, serverUrl: string): OpenApiDocument {
  const tagged = Object.entries(groups).flatMap(([tag, routes]) => routes.map((route) => ({ tag, route })));
  const paths = [...groupBy(tagged, ({ route }) => route.path)].map(([path, sharing]) => [
    path,
    Object.fromEntries(sharing.map(({ route, tag }) => [route.method.toLowerCase(), operationOf(route, tag)])),
  ]);
  const bearer = { type: "http", scheme: "bearer" };
  return {
    openapi: "3.1.0",
    info: { title: "Spotter", version: "1", description: "A training coach for people who run and lift." },
    servers: [{ url: serverUrl }],
    components: {
      securitySchemes: { athleteToken: bearer, adminToken: bearer },
      schemas: { Problem: jsonSchemaOf(problemSchema, "output", "Problem") },
    },
    paths: Object.fromEntries(paths),
  };
}
