import { Eraser, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { withNewField } from '../../graph/edit/scene-edits.ts';
import { fieldGrid } from '../../scene/field-grid.ts';
import { currentProject, editBase, useDocument } from '../../state/document.ts';
import { useLevel } from '../../state/level.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt } from '../../state/value-editor.ts';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { LengthField, ToolSizeField } from './length-field.tsx';
import { chosenField } from './shown-field.ts';

function addField(target?: string): void {
  editBase((base) => withNewField(base, target));
  useLevel.setState({ fieldId: currentProject().scene?.fields?.at(-1)?.id });
}

/** The first fill or stroke makes a field, if the scene has none. */
export function FieldOptions(): ReactNode {
  useLevel(({ fieldId }) => fieldId);
  const erases = useLevel((level) => level.erases);
  const scene = useScene();
  const field = chosenField(useDocument(({ project }) => project));
  const path = ['scene', 'fields', field ? scene.fields.indexOf(field) : 0];
  const fillFrom = (target: string): void =>
    field ? editorAt([...path, 'target']).onChange(target || undefined) : addField(target || undefined);
  const removal = field?.strokes
    ? { label: 'Clear the strokes', path: [...path, 'strokes'] }
    : { label: 'Delete the field', path };
  return (
    <>
      {scene.fields.length > 1 && (
        <SelectField
          label="Field"
          value={field?.id ?? ''}
          options={idOptions(scene.fields)}
          onChange={(fieldId) => useLevel.setState({ fieldId })}
        />
      )}
      <div className="wide-field">
        <SelectField
          label="Lead to"
          value={field?.target ?? ''}
          options={[{ value: '', label: 'Nothing' }, ...idOptions(scene.targets)]}
          onChange={fillFrom}
        />
      </div>
      <ToolSizeField label="Brush" name="brush" />
      <IconButton
        icon={Eraser}
        label="Erase strokes"
        pressed={erases}
        onClick={() => useLevel.setState({ erases: !erases })}
      />
      {field && (
        <LengthField
          label="Cell"
          isSize
          value={Number(fieldGrid(scene, field).cell.toPrecision(3))}
          {...editorAt([...path, 'cell'])}
        />
      )}
      {!field && <p className="soft ellipsis">Choose a target, or drag to paint.</p>}
      <span className="spacer" />
      <IconButton icon={Plus} label="Add a field" onClick={addField} />
      <IconButton
        icon={Trash2}
        label={removal.label}
        disabled={!field}
        onClick={() => editorAt(removal.path).onChange(undefined)}
      />
    </>
  );
}
