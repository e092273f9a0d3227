import { Stack } from "aws-cdk-lib";
import { EventBus, Rule } from "aws-cdk-lib/aws-events";
import { SqsQueue } from "aws-cdk-lib/aws-events-targets";
import { ConfigurationSet, EmailSendingEvent, EventDestination } from "aws-cdk-lib/aws-ses";
import type { Queue } from "aws-cdk-lib/aws-sqs";
import { Construct } from "constructs";

/** Brings the bounces and complaints of this stack's mail to a queue. */
export class MailEvents extends Construct {
  readonly configurationSetName: string;

  constructor(scope: Construct, id: string, queue: Queue) {
    super(scope, id);
    const set = new ConfigurationSet(this, "Set");
    this.configurationSetName = set.configurationSetName;
    // SES publishes only to the default bus.
    const bus = EventBus.fromEventBusName(Stack.of(this), "DefaultBus", "default");
    set.addEventDestination("Events", {
      destination: EventDestination.eventBus(bus),
      events: [EmailSendingEvent.BOUNCE, EmailSendingEvent.COMPLAINT],
    });
    new Rule(this, "Rule", {
      eventPattern: {
        source: ["aws.ses"],
        detail: { mail: { tags: { "ses:configuration-set": [set.configurationSetName] } } },
      },
      targets: [new SqsQueue(queue)],
    });
  }
}
