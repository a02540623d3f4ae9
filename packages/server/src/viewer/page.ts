import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

// This runs from source only. tsup.config.ts replaces the module with the page it makes.

function source(name: string): string {
  return fileURLToPath(new URL(`./app/${name}`, import.meta.url));
}

async function bundle(name: string): Promise<string> {
  // esbuild escapes "</script" and "</style" in its output.
  const { outputFiles } = await build({
    entryPoints: [source(name)],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    write: false,
  });
  return outputFiles[0]?.text ?? "";
}

/** The viewer as one HTML document that loads nothing else. */
export async function viewerPage(): Promise<string> {
  const [html, style, script] = await Promise.all([
    readFile(source("index.html"), "utf8"),
    bundle("style.css"),
    bundle("main.ts"),
  ]);
  return html.replace("</head>", () => `<style>${style}</style><script type="module">${script}</script></head>`);
}
