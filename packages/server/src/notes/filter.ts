import * as z from "zod";
import type { NoteFilter, Position } from "../store/note-search";
import { NoteError } from "./note-error";
import type { SearchRequest } from "./requests";
import { normalizeTags } from "./validate";

const ISO_INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)(Z|[+-]\d\d:?\d\d)?)?$/i;
const calendarDate = z.iso.date();

function toInstant(field: string, text: string | undefined): number | undefined {
  if (!text) return undefined;
  // Date.parse alone would accept 30 February, and read a time with no offset in the server's zone.
  const [, date, time = "00:00", offset = "Z"] = ISO_INSTANT.exec(text) ?? [];
  const instant = calendarDate.safeParse(date).success ? Date.parse(`${date}T${time}${offset}`) : Number.NaN;
  if (Number.isNaN(instant)) {
    throw new NoteError(`${field} must be an ISO 8601 date or time, such as 2026-03-01 or 2026-03-01T09:00+09:00.`);
  }
  return instant;
}

export function toCursor({ created_at, id }: Position): string {
  return `${created_at}.${id}`;
}

function toPosition(cursor: string | undefined): Position | undefined {
  if (!cursor) return undefined;
  const match = /^(-?\d{1,15})\.(\d{1,15})$/.exec(cursor);
  if (!match) throw new NoteError("cursor must be the next_cursor of an earlier page.");
  return { created_at: Number(match[1]), id: Number(match[2]) };
}

/** Models often send an empty string for an argument they mean to leave out, so that filters nothing. */
export function toFilter(request: SearchRequest): NoteFilter {
  return {
    text: request.query,
    anyTags: normalizeTags(request.tags ?? []),
    allTags: normalizeTags(request.tags_all ?? []),
    fromProject: request.from_project || undefined,
    fromAi: request.from_ai || undefined,
    status: request.status,
    since: toInstant("created_after", request.created_after),
    before: toInstant("created_before", request.created_before),
    after: toPosition(request.cursor),
  };
}
