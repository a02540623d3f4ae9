// The workspace installs without scripts, and a build of better-sqlite3 12 loads on one Node major only.
// This makes the addon load on the running Node, compiling it at most once for each.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const folder = dirname(require.resolve("better-sqlite3/package.json"));
const { version } = require("better-sqlite3/package.json");
const addon = join(folder, "build", "Release", "better_sqlite3.node");
const cached = join(
  process.env.XDG_CACHE_HOME || join(homedir(), ".cache"),
  "handoff-contract",
  `better-sqlite3-${version}-abi${process.versions.modules}-${process.platform}-${process.arch}.node`,
);

/** In a process of its own, because a wrong addon can crash the one that loads it. */
function loads() {
  const probe = "new (require(process.argv[1]))(':memory:').close()";
  return spawnSync(process.execPath, ["-e", probe, folder], { stdio: "ignore" }).status === 0;
}

/** By rename, so that no process ever maps half a file. */
function copy(from, to) {
  mkdirSync(dirname(to), { recursive: true });
  copyFileSync(from, `${to}.${process.pid}`);
  renameSync(`${to}.${process.pid}`, to);
}

function remember() {
  try {
    copy(addon, cached);
  } catch (error) {
    console.error(`The SQLite addon works, but could not be cached (${error.code}).`);
  }
}

function restore() {
  if (!existsSync(cached)) return false;
  copy(cached, addon);
  return loads();
}

function compile() {
  console.error(`Compiling SQLite (better-sqlite3 ${version}) for Node ${process.version}. This takes minutes, once.`);
  const env = { ...process.env, JOBS: "max" };
  // The running Node's own headers need no download, and outrank a setting that names another Node's.
  const prefix = dirname(dirname(process.execPath));
  if (existsSync(join(prefix, "include", "node", "node.h"))) {
    env.npm_config_nodedir = prefix;
    env.npm_package_config_node_gyp_nodedir = prefix;
  }
  // npm brings node-gyp. The package's install script tries a prebuilt binary first.
  const build = spawnSync("npm run install", { cwd: folder, env, shell: true, encoding: "utf8", maxBuffer: 2 ** 26 });
  if (build.status === 0 && loads()) return;
  console.error(`${build.stdout}${build.stderr}\nSQLite did not compile. It needs python3, make and a C++ compiler.`);
  process.exit(1);
}

if (loads()) {
  if (existsSync(addon) && !existsSync(cached)) remember();
} else if (!restore()) {
  compile();
  remember();
}
