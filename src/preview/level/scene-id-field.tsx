import type { ReactNode } from 'react';
import { idRefusal, renameSceneItem } from '../../graph/edit/rename.ts';
import { SCENE_CHOICES, type SceneChoice } from '../../nodes/input.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { TextField } from '../../ui/text-field.tsx';

export function SceneIdField({ kind, id }: { readonly kind: SceneChoice; readonly id: string }): ReactNode {
  const refusal = (typed: string): string | undefined =>
    typed === id ? undefined : idRefusal(typed, currentProject().scene?.[SCENE_CHOICES[kind].list] ?? []);
  return (
    <TextField
      label="Id"
      value={id}
      refusal={refusal}
      onChange={(typed) => editBase((base) => renameSceneItem(base, kind, id, typed))}
    />
  );
}
