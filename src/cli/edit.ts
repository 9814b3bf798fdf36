import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { ProjectError } from '../values/wording.ts';
import { createEditServer } from './edit-server.ts';
import { exitCodes, printLine } from './output.ts';
import { readProject, reportFailure } from './read-project.ts';
import { requireWritable } from './write-file.ts';

const EDITOR_PAGE = new URL('../../editor/scurry.html', import.meta.url);
const LOOPBACK = '127.0.0.1';
/** A browser keeps drafts by port, so the port should be the same from one day to the next. */
const USUAL_PORT = 7287;
const PORTS_TRIED = 20;
const HIGHEST_PORT = 65_535;

interface EditOptions {
  readonly port?: number;
  readonly nodes?: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > HIGHEST_PORT)
    throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
  return Number(text);
}

/** A project with problems opens, since the editor is where they are mended. */
async function requireEditable(file: string): Promise<void> {
  const isNew = !existsSync(file) && (await stat(dirname(file)).catch(() => undefined))?.isDirectory();
  if (isNew) {
    await requireWritable(file);
    console.error(`${file} does not exist yet. Save will create it.`);
    return;
  }
  if (existsSync(file) && !(await stat(file)).isFile()) throw new ProjectError('This is not a plain file.');
  await readProject(file);
  // It can still be looked at, and may be checked out before the first Save.
  await requireWritable(file).catch(({ message }: Error) =>
    console.error(`${file}: warning: Save cannot write to it. ${message}`),
  );
}

/** Listens on the first of the ports that is free. Gives the last fault if none is. */
async function listen(server: Server, ports: readonly number[]): Promise<NodeJS.ErrnoException | undefined> {
  let fault: NodeJS.ErrnoException | undefined;
  for (const port of ports) {
    fault = await once(server.listen(port, LOOPBACK), 'listening').then(
      () => undefined,
      (failure: NodeJS.ErrnoException) => failure,
    );
    if (!fault) break;
  }
  return fault;
}

function fail(message: string, exitCode: number): void {
  console.error(`error: ${message}`);
  process.exitCode = exitCode;
}

async function serve(file: string | undefined, { port, nodes }: EditOptions): Promise<void> {
  const server = createEditServer(
    await readFile(EDITOR_PAGE, 'utf8'),
    file && resolve(file),
    nodes && (await readFile(nodes, 'utf8')),
  );
  const fault = await listen(
    server,
    port === undefined ? Array.from({ length: PORTS_TRIED }, (_, index) => USUAL_PORT + index) : [port],
  );
  if (fault) {
    const why = fault.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${fault.code})`;
    fail(`port ${port ?? USUAL_PORT} ${why}. Choose another with --port.`, exitCodes.wrongUsage);
    return;
  }
  console.error(
    `${file ? `Editing ${file}` : 'Serving the editor'}. Open this address, and press Ctrl+C when you are done.`,
  );
  const delivery = await printLine(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  if (delivery === 'failed') server.close();
}

export const editCommand = new Command('edit')
  .description('serve the editor on this computer, and save back to the file')
  .argument('[file]', 'a project file; Save creates one that does not exist')
  .option('--port <n>', `the port; 0 takes any (default: the first free one from ${USUAL_PORT})`, parsePort)
  .action(async (file: string | undefined, options: EditOptions) => {
    try {
      if (file) await requireEditable(file);
      if (existsSync(EDITOR_PAGE)) await serve(file || undefined, options);
      else fail('the editor has not been built. Run npm run build.', exitCodes.badFile);
    } catch (failure) {
      reportFailure(file ?? '', failure);
      process.exitCode = exitCodes.badFile;
    }
  });
