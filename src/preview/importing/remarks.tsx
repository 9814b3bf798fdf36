import type { ReactNode } from 'react';
import { hasOtherArtwork } from '../../import/artwork-backdrop.ts';
import { listedLayers } from '../../import/level-file.ts';
import { fileNameOf } from '../../import/named-files.ts';
import type { Taking } from '../../import/taking.ts';
import { useDocument } from '../../state/document.ts';
import { Callout } from '../../ui/callout.tsx';
import { chooseLevelFiles, missingFrom, type OpenLevel } from './import-actions.ts';

const MOST_NAMED = 3;

function MissingFiles({ paths }: { readonly paths: readonly string[] }): ReactNode {
  const others = paths.length > MOST_NAMED ? `, and ${paths.length - MOST_NAMED} more` : '';
  return (
    <Callout severity="warning">
      <span className="spacer" title={paths.join('\n')}>
        Missing: {paths.slice(0, MOST_NAMED).map(fileNameOf).join(', ')}
        {others}.
      </span>
      <button type="button" className="button filled" onClick={chooseLevelFiles}>
        Add files…
      </button>
    </Callout>
  );
}

/** `taking` is a message if the choices are past a limit. */
export function Remarks({
  opened,
  taking,
}: {
  readonly opened: OpenLevel;
  readonly taking: Taking | string;
}): ReactNode {
  const { level, artwork, choices } = opened;
  const project = useDocument((state) => state.project);
  const missing = missingFrom(opened);
  const warnings = [level.warning ?? [], artwork.warnings].flat();
  const losesBackdrop = artwork.canvas !== undefined || hasOtherArtwork(project, choices);
  const notes = [
    level.skipped.length > 0 && `Skipped: ${level.skipped.join(', ')}.`,
    level.area[2] > level.pageWidth * 1.01 && 'Some shapes are off its page, so the scene will be wider.',
    project.scene?.obstacleScatter && 'Replacing removes the scattered obstacles, from presets too.',
    project.backdrop &&
      (losesBackdrop ? 'Your backdrop goes with the level that is replaced.' : 'Your backdrop stays as it is.'),
  ].filter(Boolean);
  return (
    <div className="import-remarks">
      {typeof taking === 'string' && <Callout severity="error">{taking}</Callout>}
      {missing.length > 0 && <MissingFiles paths={missing} />}
      {typeof taking === 'object' && !taking.hasSolid && listedLayers(level).length > 0 && (
        <Callout severity="info">Nothing is solid yet. Choose a layer, or click on a wall in the level.</Callout>
      )}
      {warnings.length > 0 && <Callout severity="warning">{warnings.join(' ')}</Callout>}
      {notes.length > 0 && <p className="soft">{notes.join(' ')}</p>}
    </div>
  );
}
