import { type ReactNode, useEffect, useState } from 'react';
import { LEVEL_EXTENSIONS } from '../../import/read-level.ts';
import { addBackdrop, importLevel } from '../../preview/level/bring-in.ts';
import { droppedFile, type PickedFile } from './browser-files.ts';
import { openFile } from './open-actions.ts';

const SNIFFED_BYTES = 4096;

function carriesFiles({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

/** A map that Tiled has saved as .json says so at its start or its end, which is all that need be read. */
async function isTiledJson(file: File): Promise<boolean> {
  const ends = await new Blob([file.slice(0, SNIFFED_BYTES), file.slice(-SNIFFED_BYTES)]).text().catch(() => '');
  return /"(tiledversion|tilewidth|nextobjectid|nextlayerid)"\s*:/.test(ends) && !ends.includes('"scurry"');
}

async function take(dropped: PickedFile): Promise<boolean> {
  const { file } = dropped;
  const isLevel = LEVEL_EXTENSIONS.some((extension) => file.name.toLowerCase().endsWith(extension));
  if (isLevel || (await isTiledJson(file))) return importLevel(file);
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
      <p className="popup">Drop a project, a floor plan, an SVG or a Tiled map</p>
    </div>
  );
}
