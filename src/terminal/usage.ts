import { version } from '../../package.json';
import { InputError, printable } from '../model/input-error.ts';

/** The command was called wrongly: exit status 2. */
export class UsageError extends Error {}

/** Reads an option's value, and turns a fault in it into wrong usage. */
export function asOption<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new UsageError(error.message) : error;
  }
}

interface Command {
  readonly name: string;
  readonly help: string;
  /** Does the work and returns the exit status. */
  run(args: string[]): Promise<number>;
}

const INTERRUPTED = 130;

/** What both commands share: --help, --version, exit statuses, and never a stack trace. */
export async function runCommand({ name, help, run }: Command): Promise<void> {
  const args = process.argv.slice(2);
  process.on('SIGINT', () => process.exit(INTERRUPTED));
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code === 'EPIPE') process.exit(0);
    console.error(`${name}: cannot write: ${error.message}`);
    process.exit(1);
  });
  try {
    if (args.includes('--help') || args.includes('-h')) console.log(help);
    else if (args.includes('--version')) console.log(version);
    else process.exitCode = await run(joinNegativeValues(args));
  } catch (error) {
    const { message, code = '' } = error as NodeJS.ErrnoException;
    const isParseError = code.startsWith('ERR_PARSE_ARGS');
    const isUsage = isParseError || error instanceof UsageError;
    console.error(`${name}: ${printable(isParseError ? firstSentenceOf(message) : message)}`);
    if (isUsage) console.error(`Try "${name} --help".`);
    process.exitCode = isUsage ? 2 : 1;
  }
}

/** The rest of Node's message about a wrong option is of no use to a player. */
function firstSentenceOf(message: string): string {
  return `${message.split(/\.\s|\.$/)[0]}.`;
}

/** Makes `--left -3` into `--left=-3`, so that the message is about the number and not about a dash. */
function joinNegativeValues(args: string[]): string[] {
  const joined: string[] = [];
  for (const arg of args) {
    if (/^-\d/.test(arg) && /^--\w+$/.test(joined.at(-1) ?? '')) joined.push(`${joined.pop()}=${arg}`);
    else joined.push(arg);
  }
  return joined;
}
