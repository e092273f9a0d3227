import { CfnOutput, RemovalPolicy } from "aws-cdk-lib";
import { AccessLogFormat } from "aws-cdk-lib/aws-apigateway";
import {
  DomainName,
  HttpApi,
  HttpMethod,
  HttpRoute,
  HttpRouteKey,
  HttpStage,
  LogGroupLogDestination,
} from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import { Certificate } from "aws-cdk-lib/aws-certificatemanager";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import type { StackSettings } from "../settings.ts";
import { acknowledge } from "./acknowledge.ts";

/** No path and no address: paths hold link tokens and the Strava webhook's secret. */
const ACCESS_LOG = {
  requestId: "$context.requestId",
  method: "$context.httpMethod",
  route: "$context.routeKey",
  status: "$context.status",
  latencyMs: "$context.responseLatency",
  error: "$context.integrationErrorMessage",
};

const BURST_SECONDS = 4;

/** The HTTP API, throttled, with an optional domain of the operator's own. */
export class FrontDoor extends Construct {
  readonly api: HttpApi;
  readonly url: string;

  constructor(scope: Construct, id: string, settings: StackSettings) {
    super(scope, id);
    const {
      SPOTTER_DOMAIN: host,
      SPOTTER_CERTIFICATE_ARN: certificateArn,
      SPOTTER_REQUESTS_PER_SECOND: rate,
    } = settings;
    const certificate = certificateArn && Certificate.fromCertificateArn(this, "Certificate", certificateArn);
    const domainName =
      host && certificate ? new DomainName(this, "Domain", { domainName: host, certificate }) : undefined;
    if (domainName) new CfnOutput(scope, "DomainTarget", { value: domainName.regionalDomainName });

    this.api = new HttpApi(this, "Api", { apiName: settings.SPOTTER_STACK_NAME, createDefaultStage: false });
    const logs = new LogGroup(this, "Logs", {
      retention: RetentionDays.ONE_MONTH,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    new HttpStage(this, "Stage", {
      httpApi: this.api,
      autoDeploy: true,
      throttle: { rateLimit: rate, burstLimit: rate * BURST_SECONDS },
      domainMapping: domainName && { domainName },
      accessLogSettings: {
        destination: new LogGroupLogDestination(logs),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    this.url = host ? `https://${host}` : this.api.apiEndpoint;
  }

  addRoute(name: string, prefix: string, lambda: IFunction): void {
    const route = new HttpRoute(this, name, {
      httpApi: this.api,
      routeKey: prefix === "/" ? HttpRouteKey.DEFAULT : HttpRouteKey.with(`${prefix}{proxy+}`, HttpMethod.ANY),
      integration: new HttpLambdaIntegration(name, lambda),
    });
    acknowledge(route, "APIG4", "The function checks its own tokens, with the same code as on a laptop.");
  }
}
