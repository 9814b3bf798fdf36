import type { ReactNode } from 'react';
import { idRefusal, renameDoor } from '../../graph/edit/rename.ts';
import { withDoor } from '../../graph/level/doors.ts';
import { isDoor, type Wall } from '../../scene/scene.ts';
import { currentProject, editBase } from '../../state/document.ts';
import { editorAt } from '../../state/value-editor.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import type { Path } from '../../values/json.ts';

/** For the selected wall. */
export function DoorFields({ path, wall }: { readonly path: Path; readonly wall: Wall }): ReactNode {
  const index = Number(path.at(-1));
  const refusal = (typed: string): string | undefined =>
    typed === wall.id
      ? undefined
      : idRefusal(
          typed,
          (currentProject().scene?.walls ?? []).flatMap(({ id }) => (id ? [{ id }] : [])),
        );
  return (
    <>
      <CheckField
        label="Door"
        help="A door can be opened and shut, by a click in Live or by your game."
        checked={isDoor(wall)}
        onChange={(checked) => editBase((base) => withDoor(base, index, checked))}
      />
      {isDoor(wall) && (
        <>
          <CheckField label="Open" checked={wall.open === true} onChange={editorAt([...path, 'open']).onChange} />
          <TextField
            label="Id"
            value={wall.id ?? ''}
            refusal={refusal}
            onChange={(typed) => editBase((base) => renameDoor(base, index, typed))}
          />
        </>
      )}
    </>
  );
}
