import type { ReactNode } from 'react';
import { renameGroup } from '../../graph/edit/group-ids.ts';
import { idRefusal, renameBrain, renameNode } from '../../graph/edit/rename.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { currentBrain, select, useFocus } from '../../state/focus.ts';
import { TextField } from '../../ui/fields/text-field.tsx';

interface IdProps {
  readonly id: string;
}

export function NodeIdField({ id }: IdProps): ReactNode {
  const refusal = (typed: string): string | undefined =>
    typed === id ? undefined : idRefusal(typed, [{ id: 'muted' }, ...(currentBrain()?.nodes ?? [])]);
  const rename = (typed: string): void => {
    editBase((base) => renameNode(base, currentBrain()?.id ?? '', id, typed));
    if (useFocus.getState().nodes.has(id)) select([typed]);
  };
  return <TextField label="Id" value={id} refusal={refusal} onChange={rename} />;
}

export function BrainIdField({ id }: IdProps): ReactNode {
  const taken = (): { id: string }[] => [{ id: 'scene' }, ...(currentProject().brains ?? [])];
  const refusal = (typed: string): string | undefined => (typed === id ? undefined : idRefusal(typed, taken()));
  const rename = (typed: string): void => {
    // To the focus, a renamed subgraph looks deleted, so it would drop the way in.
    const { entered } = useFocus.getState();
    editBase((base) => renameBrain(base, id, typed));
    useFocus.setState({ brainId: typed, entered });
  };
  return <TextField label="Brain id" value={id} refusal={refusal} onChange={rename} />;
}

export function GroupIdField({ id }: IdProps): ReactNode {
  const refusal = (typed: string): string | undefined =>
    typed === id ? undefined : idRefusal(typed, currentProject().scene?.groups ?? []);
  const rename = (typed: string): void => {
    editBase((base) => renameGroup(base, id, typed));
    useFocus.setState({ groupId: typed });
  };
  return <TextField label="Id" value={id} refusal={refusal} onChange={rename} />;
}
