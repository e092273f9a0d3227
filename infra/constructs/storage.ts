import { Duration, RemovalPolicy } from "aws-cdk-lib";
import { AttributeType, BillingMode, ProjectionType, Table } from "aws-cdk-lib/aws-dynamodb";
import { BlockPublicAccess, Bucket, BucketEncryption, HttpMethods } from "aws-cdk-lib/aws-s3";
import { Construct } from "constructs";
import { BLOBS, TABLE } from "../../shared/manifest.ts";
import { acknowledge } from "./acknowledge.ts";

/** Deleted files can be restored for as long as the table can. */
const BACKUP_DAYS = 35;

/** The athletes' data. Both parts outlive the stack, unless its creation fails. */
export class Storage extends Construct {
  readonly table: Table;
  readonly bucket: Bucket;

  constructor(scope: Construct, id: string, props: { browserOrigin: string }) {
    super(scope, id);

    this.table = new Table(this, "Table", {
      partitionKey: { name: TABLE.partitionKey, type: AttributeType.STRING },
      sortKey: { name: TABLE.sortKey, type: AttributeType.STRING },
      billingMode: BillingMode.PAY_PER_REQUEST,
      timeToLiveAttribute: TABLE.ttlAttribute,
      pointInTimeRecoverySpecification: { pointInTimeRecoveryEnabled: true, recoveryPeriodInDays: BACKUP_DAYS },
      // Deletion protection is turned on after the deployment, or a first one that fails could not roll back.
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    });
    this.table.addGlobalSecondaryIndex({
      indexName: TABLE.dueIndex.name,
      partitionKey: { name: TABLE.dueIndex.partitionKey, type: AttributeType.STRING },
      sortKey: { name: TABLE.dueIndex.sortKey, type: AttributeType.NUMBER },
      projectionType: ProjectionType.KEYS_ONLY,
    });

    this.bucket = new Bucket(this, "Files", {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      encryption: BucketEncryption.S3_MANAGED,
      enforceSSL: true,
      versioned: true,
      removalPolicy: RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
      cors: [{ allowedOrigins: [props.browserOrigin], allowedMethods: [HttpMethods.POST], allowedHeaders: ["*"] }],
      lifecycleRules: [
        {
          abortIncompleteMultipartUploadAfter: Duration.days(1),
          noncurrentVersionExpiration: Duration.days(BACKUP_DAYS),
          expiredObjectDeleteMarker: true,
        },
        ...[BLOBS.incoming, BLOBS.exports].map(({ prefix, keepDays }) => ({
          prefix,
          expiration: Duration.days(keepDays),
          noncurrentVersionExpiration: Duration.days(1),
        })),
      ],
    });
    acknowledge(this.bucket, "S1", "Access logs would name athletes in a second bucket that erasure does not reach.");
  }
}
