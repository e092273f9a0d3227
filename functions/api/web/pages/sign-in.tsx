import { UNNAMED } from "../../../../shared/domain/athlete/athlete.ts";
import { athleteOfLink, SIGN_IN_PATH, signInWithLink, signInWithToken } from "../../../../shared/services/sessions.ts";
import { textIn } from "../frame/form-input.ts";
import type { PublicPage } from "../frame/page.ts";
import { Card } from "../parts/blocks.tsx";
import { ActionButton, Form, Input, Submit } from "../parts/form.tsx";

export const signInPage: PublicPage = {
  path: SIGN_IN_PATH,
  isPublic: true,
  show: async ({ say: { signIn, web } }) => ({
    title: signIn.title,
    lead: signIn.lead,
    narrow: true,
    body: (
      <>
        <Card>
          <Form action="token">
            <Input name="token" type="password" hint={signIn.tokenHint} required />
            <Submit label={signIn.button} />
          </Form>
        </Card>
        <p class="muted small">
          {signIn.noToken} <a href="/docs">{web.reference.title}</a>
        </p>
      </>
    ),
  }),
  actions: {
    token: async ({ deps }, form) => ({ to: "/", session: await signInWithToken(deps, textIn(form, "token")) }),
  },
};

export const signInLinkPage: PublicPage = {
  path: `${SIGN_IN_PATH}/:id`,
  isPublic: true,
  async show({ deps, id, say: { signIn } }) {
    const { name } = await athleteOfLink(deps, id);
    return {
      title: signIn.title,
      lead: signIn.lead,
      narrow: true,
      body: (
        <Card>
          <p>{signIn.linkWorksOnce}</p>
          <ActionButton action="link" label={name === UNNAMED ? signIn.button : signIn.continueAs(name)} />
        </Card>
      ),
    };
  },
  actions: { link: async ({ deps, id }) => ({ to: "/", session: await signInWithLink(deps, id) }) },
};
