/** The part of a terminal that the progress line needs. */
interface Screen {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

const ERASE_LINE = '\r\x1b[K';

/** A line that says how far a file has got. It shows only on a terminal, and leaves no trace. */
export class Progress {
  readonly #screen: Screen;
  #puzzles = 0;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** How many puzzles have been begun. */
  get puzzles(): number {
    return this.#puzzles;
  }

  show(line: number): void {
    this.#puzzles++;
    if (this.#screen.isTTY) this.#screen.write(`Solving puzzle ${this.#puzzles}, on line ${line}...`);
  }

  hide(): void {
    if (this.#screen.isTTY) this.#screen.write(ERASE_LINE);
  }
}
