import { type ReactNode, useMemo, useState } from 'react';
import { rounded } from '../../graph/level/shapes.ts';
import type { LayerChoices } from '../../import/choices.ts';
import { hasOtherArtwork, isImportedAgain } from '../../import/into-project.ts';
import type { Layer, LevelFile } from '../../import/level-file.ts';
import { Taking } from '../../import/taking.ts';
import { useDocument } from '../../state/document.ts';
import { Callout } from '../../ui/callout.tsx';
import { SelectField } from '../../ui/fields/select-field.tsx';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { ProjectError } from '../../values/wording.ts';
import { LengthField, settingEditor } from '../level/length-field.tsx';
import { pathOf } from './given-files.ts';
import {
  changeChoices,
  chooseLevelFiles,
  closeImport,
  finishImport,
  type OpenLevel,
  reopen,
  useImporting,
} from './import-actions.ts';
import { LayerList } from './layer-list.tsx';
import { LevelView } from './level-view.tsx';
import './import.css';

const NO_CHOICES: LayerChoices = {};

function takingOrFault(level: LevelFile, choices: LayerChoices): Taking | string {
  try {
    return new Taking(level, choices);
  } catch (failure) {
    if (failure instanceof ProjectError) return failure.message;
    throw failure;
  }
}

function Remarks({
  opened: { level, artwork, choices },
  taking,
}: {
  readonly opened: OpenLevel;
  readonly taking: Taking | string;
}): ReactNode {
  const warnings = [...level.warnings, ...artwork.warnings];
  const project = useDocument((state) => state.project);
  const losesBackdrop = artwork.canvas !== undefined || hasOtherArtwork(project, choices);
  const notes = [
    level.skipped.length > 0 && `Skipped: ${level.skipped.join(', ')}.`,
    level.area[2] > level.pageWidth * 1.01 && 'Some shapes are off its page, so the scene will be wider.',
    project.backdrop &&
      (losesBackdrop ? 'Your backdrop goes with the level that is replaced.' : 'Your backdrop stays as it is.'),
  ].filter(Boolean);
  return (
    <div className="import-remarks">
      {typeof taking === 'string' && <Callout severity="error">{taking}</Callout>}
      {typeof taking === 'object' && !taking.hasSolid && (
        <Callout severity="info">Nothing is solid yet. Choose a layer, or click on a wall in the level.</Callout>
      )}
      {warnings.length > 0 && (
        <Callout severity="warning">
          <span className="spacer">{warnings.join(' ')}</span>
          {warnings.some((warning) => /missing/i.test(warning)) && (
            <button type="button" className="button filled" onClick={chooseLevelFiles}>
              Add files…
            </button>
          )}
        </Callout>
      )}
      {notes.length > 0 && <p className="soft">{notes.join(' ')}</p>}
    </div>
  );
}

/** Among the files that were given, and among the levels of one. */
function WhichLevel(): ReactNode {
  const { candidates, file, opened } = useImporting()!;
  const levels = typeof opened === 'object' ? opened.level.levels : undefined;
  return (
    <>
      {candidates.length > 1 && (
        <SelectField
          label="File"
          value={String(candidates.indexOf(file))}
          options={candidates.map((candidate, index) => ({ value: String(index), label: pathOf(candidate) }))}
          onChange={(index) => reopen({ file: candidates[Number(index)] })}
        />
      )}
      {levels && levels.all.length > 1 && (
        <SelectField
          label="Level"
          value={levels.read}
          options={levels.all.map((name) => ({ value: name, label: name }))}
          onChange={(name) => reopen({}, name)}
        />
      )}
    </>
  );
}

function Chooser({ opened }: { readonly opened: OpenLevel }): ReactNode {
  const { level, choices } = opened;
  const layers = choices.layers ?? NO_CHOICES;
  const result = useMemo(() => takingOrFault(level, layers), [level, layers]);
  const taking = typeof result === 'object' ? result : undefined;
  const [picked, pick] = useState<Layer>();
  return (
    <>
      <div className="import-body">
        <LevelView key={level.area.join()} opened={opened} taking={taking} picked={picked} />
        <div className="import-choices">
          <WhichLevel />
          <LayerList level={level} choices={layers} taking={taking} onPick={pick} />
          <Remarks opened={opened} taking={result} />
        </div>
      </div>
      <footer className="toolbar">
        <LengthField
          label="Its width in the scene"
          isSize
          value={rounded(level.pageWidth * choices.scale)}
          {...settingEditor((width) => changeChoices({ scale: width / level.pageWidth }))}
        />
        <span className="spacer" />
        <button type="button" className="button filled" disabled={!taking} onClick={() => finishImport(opened, 'add')}>
          Add to the level
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!taking}
          onClick={() => finishImport(opened, 'replace')}
        >
          Replace the level
        </button>
      </footer>
    </>
  );
}

export function ImportSheet(): ReactNode {
  const importing = useImporting();
  const project = useDocument((state) => state.project);
  if (!importing) return null;
  const { file, opened } = importing;
  const isAgain = typeof opened === 'object' && isImportedAgain(project, opened.choices);
  return (
    <Sheet
      title="Import"
      description={`${file.name}. ${isAgain ? 'Your choices from last time are kept.' : 'Say what each layer is for.'} Your brains and groups stay.`}
      className="import-sheet"
      onClose={closeImport}
    >
      {typeof opened === 'object' ? (
        <Chooser opened={opened} />
      ) : (
        <div className="import-choices">
          <WhichLevel />
          <Callout severity="error">{opened}</Callout>
        </div>
      )}
    </Sheet>
  );
}
