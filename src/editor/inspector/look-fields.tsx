import type { ReactNode } from 'react';
import { withoutUnusedImages } from '../../graph/level/items.ts';
import { withImage } from '../../graph/level/level-edits.ts';
import type { Project } from '../../graph/model/project.ts';
import type { FullGroup } from '../../scene/defaults.ts';
import { FACINGS, LOOKS } from '../../scene/scene.ts';
import { editBase, throughPreset } from '../../state/document.ts';
import { orExplain } from '../../state/file-reading.ts';
import { readImage, STORED_IMAGE_TYPES } from '../../state/images.ts';
import { editorAt } from '../../state/value-editor.ts';
import { SelectField, type SelectOption } from '../../ui/fields/select-field.tsx';
import { pickWithInput } from '../../ui/file-transfer.ts';
import { withValueAt } from '../../values/json.ts';

const LONGEST_SPRITE = 256;
/** No look's name has a space, so these cannot be taken for one. */
const [OWN_IMAGE, ANOTHER_IMAGE] = ['own image', 'another image'];

function optionOf(value: string): SelectOption {
  return { value, label: value.charAt(0).toUpperCase() + value.slice(1) };
}

function withGroupValue(project: Project, index: number, field: string, value: unknown): Project {
  return withValueAt(project, ['scene', 'groups', index, field], value);
}

async function chooseImage(index: number, groupId: string): Promise<void> {
  const file = await pickWithInput(STORED_IMAGE_TYPES.join());
  if (!file) return;
  await orExplain(`${file.name} could not be used`, async () => {
    const { data } = await readImage(file, LONGEST_SPRITE);
    editBase((base) => {
      const [edited, image] = withImage(base, groupId, data);
      return withoutUnusedImages(throughPreset((project) => withGroupValue(project, index, 'image', image))(edited));
    });
    return true;
  });
}

export function LookFields({ group, index }: { readonly group: FullGroup; readonly index: number }): ReactNode {
  const hasImage = group.image !== undefined;
  const options = [
    { value: '', label: 'Automatic' },
    ...LOOKS.map(optionOf),
    ...(hasImage ? [{ value: OWN_IMAGE, label: 'Your image' }] : []),
    { value: ANOTHER_IMAGE, label: 'Choose an image…' },
  ];
  const choose = (look: string): void => {
    const withLook = (project: Project): Project =>
      withGroupValue(withGroupValue(project, index, 'look', look || undefined), index, 'image', undefined);
    if (look === ANOTHER_IMAGE) chooseImage(index, group.id);
    else editBase((base) => withoutUnusedImages(throughPreset(withLook)(base)));
  };
  return (
    <>
      <SelectField label="Look" value={hasImage ? OWN_IMAGE : (group.look ?? '')} options={options} onChange={choose} />
      {hasImage && (
        <SelectField
          label="Image faces"
          value={group.imageFaces ?? 'right'}
          options={FACINGS.map(optionOf)}
          {...editorAt(['scene', 'groups', index, 'imageFaces'])}
        />
      )}
    </>
  );
}
