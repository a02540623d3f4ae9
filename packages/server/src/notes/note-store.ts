import type { Database } from "../store/database";
import { type NoteSettings, readNoteSettings } from "./settings";

/** The owner of every note saved over stdio. */
export const LOCAL_OWNER = "local";

export class NoteStore {
  readonly database: Database;
  readonly settings: NoteSettings;

  constructor(database: Database, settings: NoteSettings = readNoteSettings()) {
    this.database = database;
    this.settings = settings;
  }
}
