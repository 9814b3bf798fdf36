import type { ReactNode } from 'react';
import type { Project } from '../../graph/model/project.ts';
import { hasOtherArtwork } from '../../import/artwork-backdrop.ts';
import { listedLayers } from '../../import/level-file.ts';
import { fileNameOf } from '../../import/named-files.ts';
import { groupsAddedBy } from '../../import/spawn-groups.ts';
import type { Taking } from '../../import/taking.ts';
import { useDocument } from '../../state/document.ts';
import { Callout } from '../../ui/callout.tsx';
import { counted, quote } from '../../values/wording.ts';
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

function describeAddedGroups(project: Project, taking: Taking): string | undefined {
  const [first] = project.scene?.groups ?? [];
  const added = groupsAddedBy(project, taking);
  if (!first || added.length === 0) return undefined;
  const named = added.slice(0, MOST_NAMED).map(quote).join(', ') + (added.length > MOST_NAMED ? ' and more' : '');
  return `Its spawn areas will add ${counted(added.length, 'group')} like ${quote(first.id)}: ${named}. To place a group that you have, name the object after it, as in "${first.id} spawn".`;
}

function hasOwnPlaces({ scene }: Project): boolean {
  return scene?.groups?.some(({ agents }) => agents?.some(({ paths, targets }) => paths ?? targets)) ?? false;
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
  const addedGroups = typeof taking === 'object' && describeAddedGroups(project, taking);
  const losesBackdrop = artwork.canvas !== undefined || hasOtherArtwork(project, choices);
  const notes = [
    level.skipped.length > 0 && `Skipped: ${level.skipped.join(', ')}.`,
    level.area[2] > level.pageWidth * 1.01 && 'Some shapes are off its page, so the scene will be wider.',
    hasOwnPlaces(project) && 'Paths and targets that belong to single agents stay where they are.',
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
      {addedGroups && <Callout severity="warning">{addedGroups}</Callout>}
      {warnings.length > 0 && <Callout severity="warning">{warnings.join(' ')}</Callout>}
      {notes.length > 0 && <p className="soft">{notes.join(' ')}</p>}
    </div>
  );
}
