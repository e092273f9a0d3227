import type { FC } from "hono/jsx";
import { groupBy } from "../../../../shared/domain/lists.ts";
import { type Operation, openApiDocument } from "../../http/openapi.ts";
import { ROUTE_GROUPS } from "../../routes/index.ts";
import { useFrame } from "../frame/context.ts";
import type { PublicPage } from "../frame/page.ts";
import { Card, Copyable, Marked, More } from "../parts/blocks.tsx";
import { Fields, Property } from "./schema.tsx";

interface Entry {
  method: string;
  path: string;
  operation: Operation;
}

const Content: FC<{ title: string; content: Operation["responses"][string]["content"] }> = ({ title, content }) => {
  const [first] = Object.values(content);
  return (
    <div>
      <h3>{title}</h3>
      <p class="muted small">{Object.keys(content).join(", ")}</p>
      {first && <Fields schema={first.schema} />}
    </div>
  );
};

const OperationEntry: FC<Entry> = ({ method, path, operation }) => {
  const say = useFrame().say.web.reference;
  const { parameters, requestBody, responses } = operation;
  return (
    <details class="operation">
      <summary>
        <span class={`badge ${method === "GET" ? "good" : "warn"}`}>{method}</span>
        <code>{path}</code>
        <span class="muted small" lang="en">
          <Marked text={operation.summary} />
        </span>
      </summary>
      <div class="stack" id={operation.operationId}>
        <p class="small">{say.access[operation["x-access"]]}</p>
        {[...groupBy(parameters, (parameter) => parameter.in)].map(([place, group]) => (
          <div>
            <h3>{say.parameters[place]}</h3>
            <ul class="schema">
              {group.map((parameter) => (
                <Property {...parameter} />
              ))}
            </ul>
          </div>
        ))}
        {requestBody && <Content title={say.body} content={requestBody.content} />}
        {Object.entries(responses).map(
          ([status, { content }]) => status !== "default" && <Content title={say.answer(status)} content={content} />,
        )}
      </div>
    </details>
  );
};

export const referencePage: PublicPage = {
  path: "/docs",
  isPublic: true,
  async show({ deps, say: { web } }) {
    const { paths, components } = openApiDocument(ROUTE_GROUPS, deps.config.publicUrl);
    const entries = Object.entries(paths).flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
    );
    const groups = [...groupBy(entries, ({ operation }) => operation.tags.join())];
    return {
      title: web.reference.title,
      narrow: true,
      body: (
        <>
          <Card>
            <p>{web.reference.intro}</p>
            <Copyable text={`curl ${deps.config.publicUrl}/v1/recovery -H "Authorization: Bearer TOKEN"`} />
            <div class="buttons">
              {groups.map(([tag]) => (
                <a class="button quiet" href={`#${tag}`}>
                  {tag}
                </a>
              ))}
              <a class="button quiet" href="/openapi.json">
                openapi.json
              </a>
            </div>
            <More label={web.reference.errors}>
              <Fields schema={components.schemas.Problem ?? {}} />
            </More>
          </Card>
          {groups.map(([tag, group]) => (
            <section class="card" id={tag}>
              <h2>{tag}</h2>
              <div class="rows">
                {group.map((entry) => (
                  <OperationEntry {...entry} />
                ))}
              </div>
            </section>
          ))}
        </>
      ),
    };
  },
};
