// The files that the user has dropped or picked, among which those that a level names are looked for.
import { type FileSource, fileNameOf, pathFrom } from '../../import/named-files.ts';
import { readBytes } from '../../state/file-reading.ts';

/** One from a folder has its path there. */
export type GivenFile = File & { readonly path?: string };

export function pathOf(file: GivenFile): string {
  return pathFrom('', file.path ?? file.name).replace(/^\//, '');
}

/** Files that were picked one by one have lost their folders, so a name alone will do. The last given counts. */
export function fileNamedBy(level: GivenFile, named: string, files: readonly GivenFile[]): GivenFile | undefined {
  const wanted = pathFrom(pathOf(level), named).toLowerCase();
  return (
    files.findLast((file) => pathOf(file).toLowerCase() === wanted) ??
    files.findLast((file) => file.name.toLowerCase() === fileNameOf(wanted))
  );
}

export function sourceOf(level: GivenFile, files: readonly GivenFile[]): FileSource {
  return async (named) => {
    const file = fileNamedBy(level, named, files);
    return file && readBytes(file);
  };
}
