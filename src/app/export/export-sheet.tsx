import { Check, Copy, Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { create } from 'zustand';
import {
  type CodeFile,
  chosenBrain,
  ENGINES,
  type EngineName,
  exportCode,
  exportComponent,
  exportWarning,
  LANGUAGES,
  type LanguageName,
} from '../../export/export-brain.ts';
import { presetTitle } from '../../graph/address/presets.ts';
import type { Project } from '../../graph/model/project.ts';
import { chosenPreset, useDocument } from '../../state/document.ts';
import { outermostBrainId, showSheet } from '../../state/focus.ts';
import { soloedBrainId, useSoloTitle } from '../../state/solo.ts';
import { Callout } from '../../ui/callout.tsx';
import { writeClipboard } from '../../ui/clipboard.ts';
import { Segments } from '../../ui/fields/segments.tsx';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { downloadBlob } from '../../ui/file-transfer.ts';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { ProjectError } from '../../values/wording.ts';
import { CodeView } from './code-view.tsx';
import './export.css';

type Part = EngineName | 'brain';

/** A team has one engine, so the choice outlives the sheet. */
const useLanguage = create<LanguageName>()(() => 'ts');

function fileOrFault(
  project: Project,
  brainId: string | undefined,
  language: LanguageName,
  part: Part,
): CodeFile | string {
  try {
    const brain = chosenBrain(project, brainId);
    return part === 'brain' ? exportCode(project, { brain }, language) : exportComponent(project, { brain }, part);
  } catch (failure) {
    if (failure instanceof ProjectError) return failure.message;
    throw failure;
  }
}

function FileActions({ file, part }: { readonly file: CodeFile; readonly part: Part }): ReactNode {
  const [copied, setCopied] = useState<{ text: string; isDone: boolean }>();
  const outcome = copied?.text === file.text ? copied : undefined;
  const copy = async (): Promise<void> => setCopied({ text: file.text, isDone: await writeClipboard(file.text) });
  const advice =
    part === 'brain'
      ? 'One file that needs nothing else. Replace it whenever you export again.'
      : "Put it beside the brain's file, once. It is yours to change.";
  return (
    <footer className="toolbar">
      <strong className="ellipsis">{file.name}</strong>
      <span className="soft spacer ellipsis" role="status">
        {outcome?.isDone === false ? 'The browser refused to copy it. Download it instead.' : advice}
      </span>
      <button type="button" className="button filled" onClick={copy}>
        {outcome?.isDone ? <Check /> : <Copy />} {outcome?.isDone ? 'Copied' : 'Copy'}
      </button>
      <button type="button" className="button primary" onClick={() => downloadBlob(file.name, new Blob([file.text]))}>
        <Download /> Download
      </button>
    </footer>
  );
}

/** How the code differs from what the preview is showing, if it does. */
function useDifference(project: Project, brainId: string | undefined): string | undefined {
  const soloTitle = useSoloTitle();
  const solo = brainId === soloedBrainId() ? soloTitle : undefined;
  const warning = brainId === undefined ? undefined : exportWarning(project, { brain: brainId });
  return warning ?? (solo && `The preview is running ${solo} alone. This code is the whole brain, with no solo.`);
}

export function ExportSheet(): ReactNode {
  const project = useDocument((state) => state.project);
  const preset = useDocument(chosenPreset);
  const brains = (project.brains ?? []).filter(({ subgraph }) => !subgraph);
  const [brainId, setBrainId] = useState(() => {
    const shownId = outermostBrainId();
    return (brains.find(({ id }) => id === shownId) ?? brains[0])?.id;
  });
  const language = useLanguage();
  const [wantedPart, setPart] = useState<Part>('brain');
  const components = Object.entries(ENGINES).filter(([, engine]) => engine.language === language);
  const part = components.some(([name]) => name === wantedPart) ? wantedPart : 'brain';
  const file = useMemo(() => fileOrFault(project, brainId, language, part), [project, brainId, language, part]);
  const difference = useDifference(project, brainId);
  const claim = difference || typeof file === 'string' ? '' : ' that moves just as the preview does';
  return (
    <Sheet
      title="Export"
      description={`The brain as code${claim}${preset ? `, with the preset ${presetTitle(preset)}` : ''}. Collisions are left to your game.`}
      className="export-sheet"
      onClose={() => showSheet()}
    >
      <div className="toolbar">
        <Segments
          label="Language"
          value={language}
          options={Object.entries(LANGUAGES).map(([value, { title }]) => ({ value, label: title }))}
          onChange={(chosen) => useLanguage.setState(chosen as LanguageName, true)}
        />
        {components.length > 0 && (
          <Segments
            label="File"
            value={part}
            options={[
              { value: 'brain', label: 'Brain' },
              ...components.map(([value, { title }]) => ({ value, label: `${title} component` })),
            ]}
            onChange={(chosen) => setPart(chosen as Part)}
          />
        )}
        <span className="spacer" />
        {brains.length > 1 && (
          <SelectField label="Brain" value={brainId ?? ''} options={idOptions(brains)} onChange={setBrainId} />
        )}
      </div>
      {typeof file === 'string' ? (
        <Callout severity="error">Nothing can be exported yet. {file}</Callout>
      ) : (
        <>
          {difference && <Callout severity="warning">{difference}</Callout>}
          <CodeView file={file} language={language} />
          <FileActions file={file} part={part} />
        </>
      )}
    </Sheet>
  );
}
