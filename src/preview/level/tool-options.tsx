// The second row of the level bar: the options of the tool in hand.

import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { PropKind } from '../../graph/level/props.ts';
import type { Vector } from '../../math/vector.ts';
import { useDocument } from '../../state/document.ts';
import { focusGroup, useGroupIndex } from '../../state/focus.ts';
import { type ToolName, useLevel } from '../../state/level.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt } from '../../state/value-editor.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { Segments } from '../../ui/fields/segments.tsx';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { addPoint, finishChain } from './chain-tool.ts';
import { FieldOptions } from './field-options.tsx';
import { ItemFields } from './item-fields.tsx';
import { LengthField, settingEditor, ToolSizeField } from './length-field.tsx';
import { deleteTiles } from './tile-tool.ts';
import { TOOLS } from './tools.ts';

function chooseShape(shape: string): void {
  finishChain();
  useLevel.setState({ drawsBoxes: shape === 'box' });
}

/** A chain's next point can be typed. */
function TypedPoint(): ReactNode {
  const [point, setPoint] = useState<Vector>([0, 0]);
  const canEnd = useLevel(({ pendingPoints }) => pendingPoints.length > 1);
  return (
    <>
      {['X', 'Y'].map((label, axis) => (
        <LengthField
          key={label}
          label={label}
          value={point[axis]!}
          {...settingEditor((value) => setPoint(point.with(axis, value) as Vector))}
        />
      ))}
      <button type="button" className="button filled" onClick={() => addPoint(point)}>
        Add point
      </button>
      {canEnd && (
        <button type="button" className="button filled" onClick={() => finishChain()}>
          End
        </button>
      )}
    </>
  );
}

/** `freehand` is the name of the other shape. */
function ShapeChoice({ freehand }: { readonly freehand: string }): ReactNode {
  const drawsBoxes = useLevel((level) => level.drawsBoxes);
  const options = [
    { value: 'free', label: freehand },
    { value: 'box', label: 'Box' },
  ];
  return <Segments label="Shape" value={drawsBoxes ? 'box' : 'free'} options={options} onChange={chooseShape} />;
}

function ChainOptions({ hint }: { readonly hint: string }): ReactNode {
  const drawsBoxes = useLevel((level) => level.drawsBoxes);
  return (
    <>
      <ShapeChoice freehand="Chain" />
      {!drawsBoxes && <TypedPoint />}
      <p className="soft ellipsis">{drawsBoxes ? 'Drag from corner to corner.' : hint}</p>
    </>
  );
}

function TileOptions({ hint }: { readonly hint: string }): ReactNode {
  const size = useDocument(({ project }) => project.scene?.tiles?.size);
  return (
    <>
      <ShapeChoice freehand="Brush" />
      {size === undefined ? (
        <ToolSizeField label="Tile" name="tile" />
      ) : (
        <LengthField label="Tile" isSize value={size} {...editorAt(['scene', 'tiles', 'size'])} />
      )}
      <p className="soft ellipsis" title={hint}>
        {hint}
      </p>
      {size !== undefined && <IconButton icon={Trash2} label="Delete all the tiles" onClick={deleteTiles} />}
    </>
  );
}

function DoorOptions({ hint }: { readonly hint: string }): ReactNode {
  const hangsDoors = useLevel((level) => level.hangsDoors);
  return (
    <>
      <ToolSizeField label="Width" name="door" />
      <CheckField
        label="Can be shut"
        help="Hangs a door in the gap. In Live, a click opens or shuts it."
        checked={hangsDoors}
        onChange={(checked) => useLevel.setState({ hangsDoors: checked })}
      />
      <p className="soft ellipsis">{hint}</p>
    </>
  );
}

function GroupChoice(): ReactNode {
  const { groups } = useScene();
  const group = groups[useGroupIndex()];
  return (
    groups.length > 1 && (
      <SelectField label="For" value={group?.id ?? ''} options={idOptions(groups)} onChange={focusGroup} />
    )
  );
}

const SPAWNINGS = [
  { value: 'start', label: 'At the start' },
  { value: 'waves', label: 'In waves' },
];

function SpawnChoice(): ReactNode {
  const spawnsWaves = useLevel((level) => level.spawnsWaves);
  const choose = (chosen: string): void => useLevel.setState({ spawnsWaves: chosen === 'waves' });
  return (
    <Segments label="When they come" value={spawnsWaves ? 'waves' : 'start'} options={SPAWNINGS} onChange={choose} />
  );
}

const PROP_HINTS: Record<PropKind, string> = {
  food: 'Click to place food. A brain eats it with a Catch node.',
  trap: 'Click to place a trap. Its own brain catches whoever comes close.',
  hole: 'Click to place a hole. A brain goes to it, and ends with a Leave node.',
};
const PROP_OPTIONS = [
  { value: 'food', label: 'Food' },
  { value: 'trap', label: 'Trap' },
  { value: 'hole', label: 'Hole' },
];

function PropOptions(): ReactNode {
  const prop = useLevel((level) => level.prop);
  const choose = (chosen: string): void => useLevel.setState({ prop: chosen as PropKind });
  return (
    <>
      <Segments label="What to place" value={prop} options={PROP_OPTIONS} onChange={choose} />
      <p className="soft ellipsis" title={PROP_HINTS[prop]}>
        {PROP_HINTS[prop]}
      </p>
    </>
  );
}

export function ToolOptions({ tool }: { readonly tool: ToolName }): ReactNode {
  const { hint } = TOOLS[tool];
  const hasSelection = useLevel(({ selected }) => selected.size > 0);
  if (tool === 'prop') return <PropOptions />;
  if (tool === 'wall' || tool === 'path') return <ChainOptions hint={hint} />;
  if (tool === 'tiles') return <TileOptions hint={hint} />;
  if (tool === 'door') return <DoorOptions hint={hint} />;
  if (tool === 'field') return <FieldOptions />;
  return (
    <>
      {(tool === 'agent' || tool === 'spawn') && <GroupChoice />}
      {tool === 'spawn' && !hasSelection && <SpawnChoice />}
      <ItemFields hint={hint} />
    </>
  );
}
