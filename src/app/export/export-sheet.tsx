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
  WHOLE,
} from '../../export/export-brain.ts';
import type { Contents } from '../../export/subject.ts';
import { presetTitle } from '../../graph/address/presets.ts';
import type { Project } from '../../graph/model/project.ts';
import { chosenPreset, useDocument } from '../../state/document.ts';
import { outermostBrainId, showSheet } from '../../state/focus.ts';
import { soloedBrainId, useSoloTitle } from '../../state/solo.ts';
import { Callout } from '../../ui/callout.tsx';
import { writeClipboard } from '../../ui/clipboard.ts';
import { Segments } from '../../ui/fields/segments.tsx';
import { downloadBlob } from '../../ui/file-transfer.ts';
import { Sheet } from '../../ui/popups/sheet.tsx';
import { ProjectError } from '../../values/wording.ts';
import { CodeView } from './code-view.tsx';
import { ContentsChoice, exportableBrains, hasFieldWithTarget, useContentsChoice } from './contents-choice.tsx';
import './export.css';

type Part = EngineName | 'code';

/** A team has one engine, so the choice outlives the sheet. */
const useLanguage = create<LanguageName>()(() => 'ts');

function fileOrFault(project: Project, contents: Contents, language: LanguageName, part: Part): CodeFile | string {
  try {
    if (contents.brain !== undefined) chosenBrain(project, contents.brain);
    return part === 'code' ? exportCode(project, contents, language) : exportComponent(project, contents, part);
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
    part === 'code'
      ? 'One file that needs nothing else. Replace it whenever you export again.'
      : 'Put it beside the exported file, once. It is yours to change.';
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
function useDifference(project: Project, contents: Contents): string | undefined {
  const soloTitle = useSoloTitle();
  const solo = contents.brain === undefined || contents.brain === soloedBrainId() ? soloTitle : undefined;
  const warning = exportWarning(project, contents);
  return warning ?? (solo && `The preview is running ${solo} alone. This code is the whole brain, with no solo.`);
}

/** What is left to the game. */
function omissions(project: Project, { hasContacts, refillsFields }: Contents): string {
  const contacts = hasContacts ? '' : ' Collisions are left to your game.';
  const hasFixedFields = !refillsFields && hasFieldWithTarget(project);
  return hasFixedFields ? `${contacts} Flow fields stay as they are now.` : contacts;
}

export function ExportSheet(): ReactNode {
  const project = useDocument((state) => state.project);
  const preset = useDocument(chosenPreset);
  const [brainId, setBrainId] = useState(() => {
    const [brains, shownId] = [exportableBrains(project), outermostBrainId()];
    return (brains.find(({ id }) => id === shownId) ?? brains[0])?.id;
  });
  const { isWhole, hasContacts, refillsFields } = useContentsChoice();
  const contents = useMemo(
    () => (isWhole ? WHOLE : { brain: brainId ?? '', hasContacts, refillsFields }),
    [isWhole, brainId, hasContacts, refillsFields],
  );
  const language = useLanguage();
  const [wantedPart, setPart] = useState<Part>('code');
  const components = Object.entries(ENGINES).filter(([, engine]) => engine.language === language);
  const part = components.some(([name]) => name === wantedPart) ? wantedPart : 'code';
  const file = useMemo(() => fileOrFault(project, contents, language, part), [project, contents, language, part]);
  const difference = useDifference(project, contents);
  const claim = difference || typeof file === 'string' ? '' : ' that moves just as the preview does';
  return (
    <Sheet
      title="Export"
      description={`The ${isWhole ? 'whole scene' : 'brain'} as code${claim}${preset ? `, with the preset ${presetTitle(preset)}` : ''}.${omissions(project, contents)}`}
      className="export-sheet"
      onClose={() => showSheet()}
    >
      <ContentsChoice project={project} brainId={brainId} onBrainChange={setBrainId} />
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
              { value: 'code', label: isWhole ? 'Scene' : 'Brain' },
              ...components.map(([value, { title }]) => ({ value, label: `${title} component` })),
            ]}
            onChange={(chosen) => setPart(chosen as Part)}
          />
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
