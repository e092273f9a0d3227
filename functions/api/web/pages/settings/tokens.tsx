import type { FC } from "hono/jsx";
import * as z from "zod";
import { tokenScopeSchema } from "../../../../../shared/domain/athlete/scope.ts";
import { localDateAt } from "../../../../../shared/domain/calendar.ts";
import { issueToken, listTokens, revokeToken } from "../../../../../shared/services/athletes/tokens.ts";
import { label } from "../../../../../shared/services/input.ts";
import type { TokenInfo } from "../../../../../shared/store/tokens.ts";
import { useFrame } from "../../frame/context.ts";
import { parseFields, textIn, valuesIn } from "../../frame/form-input.ts";
import { Card, More } from "../../parts/blocks.tsx";
import { ActionButton, Form, Input, Select, Submit } from "../../parts/form.tsx";
import { settingsSection } from "./section.ts";

const newTokenSchema = z.object({ tokenName: label(80), scope: tokenScopeSchema });

const TokenRow: FC<TokenInfo & { timezone: string; isCurrent: boolean }> = (token) => {
  const { tokens, fullDate } = useFrame().say.web;
  const made = fullDate(localDateAt(Date.parse(token.createdAt), token.timezone));
  return (
    <li class="entry">
      <strong>{token.name}</strong>
      <p class="muted small">
        {[tokens.scopes[token.scope], made, ...(token.isCurrent ? [tokens.current] : [])].join(" · ")}
      </p>
      <More label={tokens.revoke}>
        <p class="small">{token.isCurrent ? tokens.revokesCurrent : tokens.revokes}</p>
        <ActionButton action="revoke" item={token.id} label={tokens.revokeButton} look="danger" />
      </More>
    </li>
  );
};

export const tokensSection = settingsSection(
  "tokens",
  async ({ deps, athlete, session, say: { web } }) => (
    <>
      <Card>
        <ul class="rows">
          {(await listTokens(deps, athlete.id)).map((token) => (
            <TokenRow {...token} timezone={athlete.timezone} isCurrent={token.id === session.tokenId} />
          ))}
        </ul>
      </Card>
      <Card title={web.tokens.add}>
        <Form action="issue">
          <Input name="tokenName" placeholder={web.tokens.nameExample} required />
          <Select name="scope" options={Object.entries(web.tokens.scopes)} />
          <Submit label={web.add} />
        </Form>
      </Card>
    </>
  ),
  {
    async issue({ deps, athlete, say }, form) {
      const { tokenName, scope } = parseFields(newTokenSchema, valuesIn(form, ["tokenName", "scope"]));
      const { token } = await issueToken(deps, athlete.id, { name: tokenName, scope });
      return { notice: say.account.tokenIssued, secret: token };
    },
    async revoke({ deps, athlete, say }, form) {
      await revokeToken(deps, athlete.id, textIn(form, "item"));
      return { notice: say.account.tokenRevoked };
    },
  },
);
