import type { Transcript } from "../../transcript/transcript";

// How a prompt and a refusal begin. Stored histories hold these, so a new wording is added and none is removed.
const LIBRARY_TEXT =
  /Handoff \\?"[^"]{1,101}"(?:, version \d+\. The JSON values| refused:)|Keep these limits\. Each can only|The handoff was refused\.|\[handoff-contract refusal /;

export function holdsLibraryText(text: string): boolean {
  return LIBRARY_TEXT.test(text);
}

/** What people wrote. Prompts and feedback arrive in the user's role too, and hold what a model wrote. */
export function userWords({ messages }: Transcript): string[] {
  return messages.flatMap(({ role, text }) => (role === "user" && text.split(LIBRARY_TEXT, 1)[0]) || []);
}
