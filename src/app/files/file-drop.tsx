import { type ReactNode, useEffect, useState } from 'react';
import { isLevelFile, LEVEL_FORMATS } from '../../import/read-level.ts';
import { addBackdrop, importLevel } from '../../preview/level/bring-in.ts';
import { droppedFile, type PickedFile } from './browser-files.ts';
import { openFile } from './open-actions.ts';

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

async function take(dropped: PickedFile): Promise<boolean> {
  const { file } = dropped;
  if (await isLevelFile(file)) return importLevel(file);
  return file.type.startsWith('image/') ? addBackdrop(file) : openFile(dropped);
}

/** Takes a file that is dropped anywhere on the window. */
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
    listen('drop', async ({ dataTransfer }) => {
      setIsOver(false);
      const dropped = dataTransfer && (await droppedFile(dataTransfer));
      if (dropped) take(dropped);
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
