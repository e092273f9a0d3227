import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { bundle, entryOf } from "./bundle.ts";
import { operatorEnvironment, readStackSettings } from "./settings.ts";
import { spotterStack } from "./stack.ts";

const app = new App();
spotterStack(app, readStackSettings(operatorEnvironment()), (name) => {
  const folder = join(app.outdir, "bundles", name);
  bundle(entryOf(name), folder);
  return folder;
});
app.synth();
