import type { ReactNode } from 'react';
import { SPAWNER_DEFAULTS } from '../../scene/defaults.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt } from '../../state/value-editor.ts';
import { NumberField } from '../../ui/fields/number-field.tsx';
import type { Path } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';

const FIELDS = [
  { field: 'count', label: 'Count', help: 'How many come in each wave.', quantity: 'count', min: 0 },
  { field: 'every', label: 'Every', help: 'The time from one wave to the next.', quantity: 'seconds', min: 0.01 },
  {
    field: 'waves',
    label: 'Waves',
    help: 'How many waves come. Clear the field for no end.',
    quantity: 'count',
    min: 0,
  },
  { field: 'start', label: 'From', help: 'When the first wave comes.', quantity: 'seconds', min: 0 },
] as const;

/** What dragging makes of a number of waves that had no end. */
const FIRST_LIMIT = 5;

export function SpawnerFields({ path }: { readonly path: Path }): ReactNode {
  const scene = useScene();
  const spawner = scene.groups[Number(path[2])]?.spawners[Number(path.at(-1))];
  return FIELDS.map(({ field, quantity, ...described }) => (
    <NumberField
      key={field}
      value={spawner?.[field] ?? 0}
      fallback={SPAWNER_DEFAULTS[field]}
      max={limits.agents}
      firstLimit={field === 'waves' ? FIRST_LIMIT : undefined}
      {...described}
      {...fieldMeasure(quantity, scene)}
      {...editorAt([...path, field])}
    />
  ));
}
