/** A request that was refused, with nothing changed. Its message is for the caller and quotes no note text. */
export class NoteError extends Error {
  override readonly name = "NoteError";
}
