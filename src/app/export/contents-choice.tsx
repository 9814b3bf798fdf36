// The choice of what an export holds: one brain, with what the game leaves to it, or the whole scene.
import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Project } from '../../graph/model/project.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { Segments } from '../../ui/fields/segments.tsx';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';

/** A team exports in one way, so the choice outlives the sheet. */
export const useContentsChoice = create(() => ({ isWhole: false, hasContacts: false, refillsFields: false }));

export function hasFieldWithTarget({ scene }: Project): boolean {
  return Boolean(scene?.fields?.some(({ target }) => target !== undefined));
}

export function exportableBrains({ brains = [] }: Project): NonNullable<Project['brains']> {
  return brains.filter(({ subgraph }) => !subgraph);
}

interface ContentsChoiceProps {
  readonly project: Project;
  readonly brainId: string | undefined;
  onBrainChange(id: string): void;
}

export function ContentsChoice({ project, brainId, onBrainChange }: ContentsChoiceProps): ReactNode {
  const { isWhole, hasContacts, refillsFields } = useContentsChoice();
  const brains = exportableBrains(project);
  return (
    <div className="toolbar">
      <Segments
        label="Contents"
        value={isWhole ? 'whole' : 'brain'}
        options={[
          { value: 'brain', label: 'One brain', help: 'For a game that moves everything else itself.' },
          { value: 'whole', label: 'Whole scene', help: 'Every brain, with all that the preview does.' },
        ]}
        onChange={(chosen) => useContentsChoice.setState({ isWhole: chosen === 'whole' })}
      />
      {!isWhole && (
        <>
          {brains.length > 1 && (
            <SelectField label="Brain" value={brainId ?? ''} options={idOptions(brains)} onChange={onBrainChange} />
          )}
          <CheckField
            label="Collisions"
            help="Bodies stop at walls and obstacles, and solid ones push one another."
            checked={hasContacts}
            onChange={(checked) => useContentsChoice.setState({ hasContacts: checked })}
          />
          {hasFieldWithTarget(project) && (
            <CheckField
              label="Flow fields follow their target"
              help="A field is worked out again when the game moves its target or changes the level."
              checked={refillsFields}
              onChange={(checked) => useContentsChoice.setState({ refillsFields: checked })}
            />
          )}
        </>
      )}
    </div>
  );
}
