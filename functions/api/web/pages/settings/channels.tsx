import type { Child, FC } from "hono/jsx";
import { JOBS } from "../../../../../shared/domain/athlete/schedule.ts";
import { addDays, localDateAt } from "../../../../../shared/domain/calendar.ts";
import { type ChannelType, channelTypeSchema } from "../../../../../shared/domain/delivery/channel.ts";
import {
  addChannel,
  type ChannelView,
  changeChannel,
  channelPatchSchema,
  listChannels,
  removeChannel,
  testChannel,
} from "../../../../../shared/services/delivery/channels.ts";
import { type DeliveryView, listDeliveries } from "../../../../../shared/services/delivery/history.ts";
import { newChannelSchema } from "../../../../../shared/services/delivery/targets.ts";
import { useFrame } from "../../frame/context.ts";
import { type FieldName, isTicked, parseFields, textIn, textsIn, valuesIn } from "../../frame/form-input.ts";
import { Card, More, Row } from "../../parts/blocks.tsx";
import { ActionButton, Checkbox, Chips, Form, Input, Submit, useRefused } from "../../parts/form.tsx";
import { settingsSection } from "./section.ts";

const RECENT = { days: 7, deliveries: 10 };

/** The first field of each is required. */
const TARGET_FIELDS: Record<ChannelType, FieldName[]> = {
  email: ["address"],
  telegram: ["botToken", "chatId"],
  ntfy: ["url", "token"],
  slack: ["url"],
  discord: ["url"],
  webhook: ["url"],
};

const ChannelCard: FC<ChannelView> = ({ id, type, name, destination, jobs, onlyMine, status, error }) => {
  const { web, delivery, email } = useFrame().say;
  const say = web.channels;
  const isRefused = useRefused("jobs", id) !== null;
  return (
    <Card>
      <div class="buttons">
        <h2 class="grow">{name ?? delivery.types[type]}</h2>
        <span class={status === "active" ? "badge good" : "badge warn"}>{say.statuses[status]}</span>
      </div>
      <p class="muted">{destination}</p>
      {error && <p class="banner caution">{error}</p>}
      <div class="buttons">
        <ActionButton
          action="test"
          item={id}
          label={status === "unconfirmed" || status === "unsubscribed" ? say.confirmAgain : say.test}
          look="quiet"
        />
        {status === "active" && <ActionButton action="pause" item={id} label={say.pause} look="quiet" />}
        {(status === "paused" || status === "disabled" || status === "off") && (
          <ActionButton action="resume" item={id} label={say.resume} look="quiet" />
        )}
      </div>
      <More label={web.edit} open={isRefused}>
        <Form action="jobs" item={id}>
          <Input name="channelName" value={name} />
          <Chips name="jobs" values={jobs} options={JOBS.map((job) => [job, email.jobs[job]])} />
          <Checkbox name="onlyMine" checked={onlyMine} hint={say.onlyMineHint} />
          <Submit label={web.save} />
        </Form>
        <ActionButton action="remove" item={id} label={web.remove} look="danger" />
      </More>
    </Card>
  );
};

const NewChannel: FC<{ type: ChannelType }> = ({ type }) => {
  const { web, delivery } = useFrame().say;
  return (
    <More label={delivery.types[type]} open={useRefused("add", type) !== null}>
      <Form action="add" item={type}>
        <p class="muted small">{web.channels.help[type]}</p>
        {TARGET_FIELDS[type].map((name, index) => (
          <Input
            name={name}
            type={name === "address" ? "email" : name === "url" ? "url" : "text"}
            required={index === 0}
          />
        ))}
        <Input name="channelName" />
        <Checkbox name="onlyMine" checked={false} hint={web.channels.onlyMineHint} />
        <Submit label={web.add} />
      </Form>
    </More>
  );
};

const Deliveries: FC<{ deliveries: DeliveryView[]; channels: ChannelView[]; timezone: string }> = ({
  deliveries,
  channels,
  timezone,
}) => {
  const { web, delivery, email } = useFrame().say;
  const titles = { ...email.jobs, ...web.channels.notes };
  const row = ({ job, channelId, createdAt, status, error }: DeliveryView): Child => {
    const destination = channels.find(({ id }) => id === channelId)?.destination;
    const outcome = [delivery.status[status], error].filter(Boolean).join(" ");
    return (
      <Row
        title={titles[job]}
        detail={[email.shortDate(localDateAt(Date.parse(createdAt), timezone)), destination, outcome]
          .filter(Boolean)
          .join(" · ")}
      />
    );
  };
  return (
    <Card title={web.channels.recent}>
      <ul class="rows">{deliveries.map(row)}</ul>
    </Card>
  );
};

export const channelsSection = settingsSection(
  "channels",
  async ({ deps, athlete, say, today }) => {
    const [channels, { items }] = await Promise.all([
      listChannels(deps, athlete),
      listDeliveries(deps, athlete, { from: addDays(today, -RECENT.days) }),
    ]);
    const types = Object.keys(TARGET_FIELDS).map((type) => channelTypeSchema.parse(type));
    return (
      <>
        {channels.map((channel) => (
          <ChannelCard {...channel} />
        ))}
        <Card title={say.web.channels.add}>
          <div class="rows folds">
            {types.map((type) => (
              <NewChannel type={type} />
            ))}
          </div>
        </Card>
        {items.length > 0 && (
          <Deliveries
            deliveries={items.slice(-RECENT.deliveries).reverse()}
            channels={channels}
            timezone={athlete.timezone}
          />
        )}
      </>
    );
  },
  {
    async add({ deps, athlete }, form) {
      const type = parseFields(channelTypeSchema, textIn(form, "item"));
      const input = parseFields(newChannelSchema, {
        type,
        name: textIn(form, "channelName").trim() || undefined,
        onlyMine: isTicked(form, "onlyMine"),
        ...valuesIn(form, TARGET_FIELDS[type]),
      });
      const { reply, secret } = await addChannel(deps, athlete, input);
      return { notice: reply, secret: secret ?? undefined };
    },
    async jobs({ deps, athlete }, form) {
      const patch = parseFields(channelPatchSchema, {
        name: textIn(form, "channelName").trim() || null,
        jobs: textsIn(form, "jobs"),
        onlyMine: isTicked(form, "onlyMine"),
      });
      return { notice: (await changeChannel(deps, athlete, textIn(form, "item"), patch)).reply };
    },
    pause: async ({ deps, athlete }, form) => ({
      notice: (await changeChannel(deps, athlete, textIn(form, "item"), { enabled: false })).reply,
    }),
    resume: async ({ deps, athlete }, form) => ({
      notice: (await changeChannel(deps, athlete, textIn(form, "item"), { enabled: true })).reply,
    }),
    test: async ({ deps, athlete }, form) => ({
      notice: (await testChannel(deps, athlete, textIn(form, "item"))).reply,
    }),
    remove: async ({ deps, athlete }, form) => ({
      notice: (await removeChannel(deps, athlete, textIn(form, "item"))).reply,
    }),
  },
);
