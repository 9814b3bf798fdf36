import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Command, Option } from 'commander';
import { registerNodes } from '../graph/model/register-nodes.ts';

export async function loadNodes(module: string): Promise<void> {
  registerNodes((await import(pathToFileURL(resolve(module)).href)).default);
}

/** Only the command line can name code to load. A project file never does. */
export function withNodesOption(command: Command): Command {
  return command
    .addOption(new Option('--nodes <module>', 'a JavaScript module of your own nodes, which is run'))
    .hook('preAction', async () => {
      const { nodes } = command.opts<{ nodes?: string }>();
      if (nodes === undefined) return;
      try {
        await loadNodes(nodes);
      } catch (failure) {
        const isMissing = (failure as { url?: string }).url === pathToFileURL(resolve(nodes)).href;
        command.error(`error: --nodes ${nodes}: ${isMissing ? 'There is no such file.' : (failure as Error).message}`);
      }
    });
}
