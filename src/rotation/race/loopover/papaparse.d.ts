// The published types bring in all of Node's, which the rules must not see. This is the part that we use.
declare module 'papaparse' {
  interface Row {
    data: string[];
    errors: { code: string }[];
    /** `cursor` is where the row ends. */
    meta: { cursor: number; delimiter: string };
  }

  function parse(text: string, config: { delimiter?: string; newline: string; step(row: Row): void }): void;
}
