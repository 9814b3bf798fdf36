import { FILE_TOO_LARGE, limits } from '../values/limits.ts';
import { ProjectError } from '../values/wording.ts';
import { ask } from './messages.ts';

export async function readBytes(file: File): Promise<Uint8Array> {
  if (file.size > limits.fileBytes) throw new ProjectError(FILE_TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new ProjectError('It could not be read. Is it a folder, or has it been moved?');
  });
  return new Uint8Array(bytes);
}

/** What is wrong with the user's file is shown under this title, and gives false. */
export async function orExplain(title: string, read: () => Promise<boolean>): Promise<boolean> {
  try {
    return await read();
  } catch (failure) {
    if (!(failure instanceof ProjectError)) throw failure;
    ask({ title, lines: failure.message.split('\n'), choices: [] });
    return false;
  }
}
