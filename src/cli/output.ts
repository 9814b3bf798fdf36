// Every result goes to standard output through `print`. Messages go to standard error, through `console.error`.
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';

/** `unread` means that the reader has seen enough, as `head` does, which is no failure. */
type Delivery = 'written' | 'unread' | 'failed';

const STANDARD_OUTPUT = 1;
const READER_GONE = ['EPIPE', 'ECONNRESET'];

let delivery: Delivery = 'written';

export const exitCodes = { success: 0, badFile: 1, failedTrial: 1, lostOutput: 1, wrongUsage: 2 } as const;

/** Unheard, a stream's fault would end the process, before it had given its verdict or written its file. */
export function outliveOutputFaults(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
}

function writeToStream(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (fault) => (fault ? reject(fault) : resolve())));
}

/** Never throws: a failure is reported once, and sets the exit code. Nothing is written after a piece that was lost. */
export async function print(text: string): Promise<Delivery> {
  if (delivery !== 'written') return delivery;
  try {
    // Pipes and terminals are sockets. Node's stream for a file takes a short write for a whole one.
    if (process.stdout instanceof Socket) await writeToStream(text);
    else writeFileSync(STANDARD_OUTPUT, text);
  } catch (failure) {
    const { code = '', message } = failure as NodeJS.ErrnoException;
    delivery = READER_GONE.includes(code) ? 'unread' : 'failed';
    if (delivery === 'failed') {
      console.error(`error: cannot write the output: ${message}`);
      process.exitCode = exitCodes.lostOutput;
    }
  }
  return delivery;
}

export function printLine(line: string): Promise<Delivery> {
  return print(`${line}\n`);
}
