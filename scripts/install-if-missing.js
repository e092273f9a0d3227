// Lets `npm start` and `npm test` work in a fresh clone, and after a pull that changed a version.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const readPackage = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

function isInstalled([name, version]) {
  const folder = join(root, "node_modules", name);
  return existsSync(join(folder, "package.json")) && readPackage(folder).version === version;
}

const { dependencies, devDependencies } = readPackage(root);
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log("Installing dependencies…");
  const install = spawnSync("npm ci --include=dev --no-audit --no-fund", { cwd: root, stdio: "inherit", shell: true });
  process.exit(install.status ?? 1);
}
