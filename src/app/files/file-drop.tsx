import { fromEvent } from 'file-selector';
import { type ReactNode, useEffect, useState } from 'react';
import { LEVEL_FORMATS, LINKED_EXTENSIONS } from '../../import/read-level.ts';
import { explainNoLevel, takeLevelFiles } from '../../preview/importing/import-actions.ts';
import { addBackdrop } from '../../preview/level/backdrop.ts';
import { droppedFile, type PickedFile } from './browser-files.ts';
import { openFile } from './open-actions.ts';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** `all` has what is in any folders too. */
async function take(dropped: PickedFile, all: readonly File[]): Promise<void> {
  const { file } = dropped;
  if (await takeLevelFiles(all)) return;
  const isFolder = all[0]?.name !== file.name;
  if (isFolder || LINKED_EXTENSIONS.some((extension) => file.name.endsWith(extension))) explainNoLevel(file.name);
  else await (file.type.startsWith('image/') ? addBackdrop(file) : openFile(dropped));
}

/** Takes what is dropped anywhere on the window. */
export function FileDrop(): ReactNode {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const onFiles = (event: DragEvent): void => {
        if (!carriesFiles(event)) return;
        // Left alone, the browser would leave the page to show the file.
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(type, onFiles, { signal: listening.signal });
    };
    listen('dragover', () => setIsOver(true));
    listen('dragleave', ({ relatedTarget }) => setIsOver(relatedTarget !== null));
    listen('drop', async (event) => {
      setIsOver(false);
      const [dropped, all] = await Promise.all([droppedFile(event.dataTransfer as DataTransfer), fromEvent(event)]);
      if (dropped) take(dropped, all as File[]);
    });
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <div className="backdrop file-drop">
      <p className="popup">Drop a project, a floor plan, {LEVEL_FORMATS}</p>
    </div>
  );
}
