import type { McpServer } from "@modelcontextprotocol/server";

export const VIEWER_URI = "ui://handoff-contract/viewer.html";
const mimeType = "text/html;profile=mcp-app";

export function registerViewer(server: McpServer): void {
  const description = "Browse, search, read, comment on and delete handoffs.";
  server.registerResource("handoff-viewer", VIEWER_URI, { title: "Handoffs", description, mimeType }, async () => {
    const { viewerPage } = await import("./page");
    return {
      contents: [{ uri: VIEWER_URI, mimeType, text: await viewerPage(), _meta: { ui: { prefersBorder: true } } }],
    };
  });
}
