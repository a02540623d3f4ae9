import * as z from "zod";

// Fields are named as the tools and the export file name them.

export const statusSchema = z.enum(["active", "completed", "pending"]);
export const formatSchema = z.enum(["structured", "verbatim"]);

export const commentSchema = z.object({
  id: z.string(),
  author: z.string(),
  content: z.string(),
  created_at: z.string(),
});

const metadataSchema = z.object({
  key: z.string(),
  title: z.string(),
  summary: z.string(),
  from_ai: z.string(),
  from_project: z.string(),
  created_at: z.string(),
  status: statusSchema,
  format: formatSchema,
  message_count: z.number(),
  next_action: z.string().optional(),
  spawner_dispatch_id: z.string().optional(),
  sender_agent_id: z.string().optional(),
});

export const summarySchema = metadataSchema.extend({
  tags: z.array(z.string()).optional(),
  conversation_bytes: z.number(),
  comment_count: z.number(),
});

export const noteSchema = metadataSchema.extend({
  tags: z.array(z.string()),
  conversation: z.string(),
  comments: z.array(commentSchema),
});

export type Comment = z.infer<typeof commentSchema>;
export type NoteMetadata = z.infer<typeof metadataSchema>;
export type NoteSummary = z.infer<typeof summarySchema>;
export type Note = z.infer<typeof noteSchema>;

/** A note with what the store remembers about it and never shows. */
export interface NoteRecord {
  note: Note;
  /** The highest comment number ever used, so that a deleted comment's id is not given to another. */
  lastCommentNumber: number;
  /** Set when the text ends in a redacted credential that the next chunk may continue. It holds no part of it. */
  openSecret?: string;
}

export function commentId(number: number): string {
  return `c-${number}`;
}

export function commentNumber(id: string): number {
  return Number(id.slice("c-".length));
}
