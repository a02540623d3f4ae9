/** The flags that most commands share. */
export interface Options {
  readonly contract?: string;
  readonly json?: boolean;
}
