// The published types bring in all of Node's, which the rules must not see. This is the part that we use.
declare module 'papaparse/papaparse.min.js' {
  interface Parsed {
    data: string[][];
    errors: { code: string }[];
    /** `cursor` is where the rows in `data` end. */
    meta: { cursor: number };
  }

  const Papa: {
    Parser: new (config: {
      delimiter: string;
      newline: string;
    }) => { parse(text: string, baseIndex: number, ignoreLastRow: boolean): Parsed };
  };
  export default Papa;
}
