import { type ReactNode, useMemo, useState } from 'react';
import { rounded } from '../../graph/level/shapes.ts';
import type { LevelImport, Project } from '../../graph/model/project.ts';
import type { LayerChoices } from '../../import/choices.ts';
import { type LevelFile, listedLayers } from '../../import/level-file.ts';
import { isImportedAgain } from '../../import/placement.ts';
import { Taking } from '../../import/taking.ts';
import { useDocument } from '../../state/document.ts';
import { Callout } from '../../ui/callout.tsx';
import { plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { ProjectError } from '../../values/wording.ts';
import { LengthField, settingEditor } from '../level/length-field.tsx';
import { pathOf } from './given-files.ts';
import { changeChoices, closeImport, finishImport, type OpenLevel, reopen, useImporting } from './import-actions.ts';
import { LayerList } from './layer-list.tsx';
import { LevelView } from './level-view.tsx';
import type { Highlight } from './paint-level.ts';
import { Remarks } from './remarks.tsx';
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

/** Among the files that were given, and among the levels of one. */
function WhichLevel(): ReactNode {
  const { candidates, file, opened } = useImporting()!;
  const levels = opened?.choices.file === file.name ? opened.level.levels : undefined;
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
          options={plainOptions(levels.all)}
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
  const canImport = taking !== undefined && listedLayers(level).length > 0;
  const [picked, pick] = useState<Highlight>();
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
        <button
          type="button"
          className="button filled"
          disabled={!canImport}
          onClick={() => finishImport(opened, 'add')}
        >
          Add to the level
        </button>
        <button
          type="button"
          className="button primary"
          disabled={!canImport}
          onClick={() => finishImport(opened, 'replace')}
        >
          Replace the level
        </button>
      </footer>
    </>
  );
}

function adviceFor(project: Project, choices: LevelImport): string {
  const stays = 'Your brains and groups stay.';
  if (isImportedAgain(project, choices)) return `Your choices from last time are kept. ${stays}`;
  const isCarriedOver = choices.layers !== undefined && project.levelImport?.layers !== undefined;
  return `${isCarriedOver ? 'It starts from your choices for the last level.' : 'Say what each layer is for.'} ${stays}`;
}

export function ImportSheet(): ReactNode {
  const importing = useImporting();
  const project = useDocument((state) => state.project);
  if (!importing) return null;
  const { file, opened, fault } = importing;
  const shown = fault === undefined ? opened : undefined;
  const description = shown ? `${file.name}. ${adviceFor(project, shown.choices)}` : `${file.name} cannot be read.`;
  return (
    <Sheet title="Import" description={description} className="import-sheet" onClose={closeImport}>
      {shown ? (
        <Chooser opened={shown} />
      ) : (
        <div className="import-choices">
          <WhichLevel />
          <Callout severity="error">{fault}</Callout>
        </div>
      )}
    </Sheet>
  );
}
