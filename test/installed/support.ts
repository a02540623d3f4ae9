import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { type Finished, REPOSITORY, run } from "../support/run";

export interface Project {
  dir: string;
  run(command: string, args: string[]): Promise<Finished>;
  write(name: string, content: string): void;
  remove(): void;
}

export function tarballOf(name: "handoff-contract" | "handoff-contract-server"): string {
  const path = join(REPOSITORY, "artifacts", `${name}-${manifest.version}.tgz`);
  if (!existsSync(path)) throw new Error(`${path} is missing. Run npm run pack first.`);
  return path;
}

/** An empty project outside the checkout, after `npm install` with these arguments. */
export async function createProject(installArguments: string[]): Promise<Project> {
  const dir = mkdtempSync(join(tmpdir(), "handoff-installed-"));
  const project: Project = {
    dir,
    run: (command, args) => run(command, args, dir),
    write: (name, content) => writeFileSync(join(dir, name), content),
    remove: () => rmSync(dir, { recursive: true, force: true }),
  };
  project.write("package.json", JSON.stringify({ name: "consumer", private: true }));
  const { code, stderr } = await project.run("npm", [
    "install",
    "--no-audit",
    "--no-fund",
    "--prefer-offline",
    ...installArguments,
  ]);
  if (code !== 0) throw new Error(`npm install failed:\n${stderr}`);
  return project;
}

/** A project with the library's tarball and the named packages. */
export function installInEmptyProject(packages: string[]): Promise<Project> {
  return createProject([tarballOf("handoff-contract"), ...packages]);
}

/** For a project that was installed with no scripts. It builds SQLite as npm would, but keeps the result for later runs. */
export async function buildSqlite(project: Project): Promise<void> {
  project.write(
    "ensure-sqlite.mjs",
    readFileSync(join(REPOSITORY, "packages/server/scripts/ensure-sqlite.mjs"), "utf8"),
  );
  const { code, stderr } = await project.run("node", ["ensure-sqlite.mjs"]);
  if (code !== 0) throw new Error(`SQLite was not built:\n${stderr}`);
}
