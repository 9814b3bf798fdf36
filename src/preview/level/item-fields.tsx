// The numbers of whatever is selected in the level, to type or to drag.

import { Copy, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { idRefusal, renameSceneItem } from '../../graph/edit/rename.ts';
import { type Item, isOwn, withShapes } from '../../graph/level/items.ts';
import { boxOf, type Shape, withBox } from '../../graph/level/shapes.ts';
import { BACKDROP_OPACITY } from '../../graph/model/project.ts';
import type { Area, Vector } from '../../math/vector.ts';
import { SCENE_CHOICES, type SceneChoice } from '../../nodes/input.ts';
import { agentCount } from '../../scene/defaults.ts';
import type { Wall } from '../../scene/scene.ts';
import { currentProject, editBase, type ProjectEdit, useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { selectedItems, useLevel } from '../../state/level.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt, type ValueEditor, valueEditor } from '../../state/value-editor.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { valueAt, withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { counted } from '../../values/wording.ts';
import { DoorFields } from './door-fields.tsx';
import { reshape } from './gesture.ts';
import { LengthField, settingEditor } from './length-field.tsx';
import { bakeScatter, deleteItems, duplicateItems } from './level-actions.ts';
import { OwnValues } from './own-values.tsx';
import { SpawnerFields } from './spawner-fields.tsx';

interface ItemProps {
  readonly item: Item;
}

const AREA_LABELS = ['X', 'Y', 'Width', 'Height'];
/** A spawner's own fields leave little room. */
const SHORT_AREA_LABELS = ['X', 'Y', 'W', 'H'];

function SceneIdField({ kind, id }: { readonly kind: SceneChoice; readonly id: string }): ReactNode {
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

function shapeEditor(item: Item, shapeWith: (value: number) => Shape): ValueEditor<number> {
  const changeTo =
    (value: number): ProjectEdit =>
    (project) =>
      withShapes(project, [item], () => shapeWith(value));
  return { ...valueEditor(changeTo), onChange: (value) => reshape(changeTo(value)) };
}

function PlaceFields({
  item,
  place,
  shapeWith,
}: ItemProps & { readonly place: Vector; shapeWith(place: Vector): Shape }): ReactNode {
  return ['X', 'Y'].map((label, axis) => (
    <LengthField
      key={label}
      label={label}
      value={place[axis]!}
      {...shapeEditor(item, (value) => shapeWith(place.with(axis, value) as Vector))}
    />
  ));
}

function ShapeFields({ item }: ItemProps): ReactNode {
  const chosen = useLevel(({ point }) => point ?? 0);
  const { shape } = item;
  const area = boxOf(shape);
  if (area) {
    return (item.kind === 'spawner' ? SHORT_AREA_LABELS : AREA_LABELS).map((label, at) => (
      <LengthField
        key={label}
        label={label}
        isSize={at > 1}
        value={area[at]!}
        {...shapeEditor(item, (value) => withBox(shape, area.with(at, value) as Area))}
      />
    ));
  }
  if ('position' in shape) {
    return (
      <>
        <PlaceFields item={item} place={shape.position} shapeWith={(position) => ({ position })} />
        {shape.radius !== undefined && (
          <LengthField
            label="Radius"
            isSize
            value={shape.radius}
            {...shapeEditor(item, (radius) => ({ ...shape, radius }))}
          />
        )}
      </>
    );
  }
  if ('area' in shape) return null;
  const point = Math.min(chosen, shape.points.length - 1);
  return (
    <>
      <NumberField
        label="Point"
        value={point + 1}
        whole
        step={1}
        pixelsPerStep={12}
        min={1}
        max={shape.points.length}
        {...settingEditor((number) => useLevel.setState({ point: number - 1 }))}
      />
      <PlaceFields
        item={item}
        place={shape.points[point]!}
        shapeWith={(place) => ({ points: shape.points.with(point, place) })}
      />
      {!isOwn(item) && (shape.closed || shape.points.length > 2) && (
        <CheckField
          label="Closed"
          checked={shape.closed === true}
          onChange={(closed) =>
            reshape((project) => withValueAt(project, [...item.path, 'closed'], closed || undefined))
          }
        />
      )}
    </>
  );
}

function KindFields({ item: { kind, path } }: ItemProps): ReactNode {
  const scene = useScene();
  const own = useDocument(({ project }) => valueAt(project, path));
  const count = Number(valueAt(own, ['count']));
  switch (kind) {
    case 'target':
    case 'path':
      return <SceneIdField kind={kind === 'path' ? kind : 'targetName'} id={String(valueAt(own, ['id']))} />;
    case 'agent':
      return (
        <NumberField
          label="Facing"
          help="Where it looks at the start, clockwise from the right."
          value={Number(valueAt(own, ['facing']) ?? 0)}
          fallback={0}
          {...fieldMeasure('angle', scene)}
          {...editorAt([...path, 'facing'])}
        />
      );
    case 'wall':
      return <DoorFields path={path} wall={own as Wall} />;
    case 'ownPath':
    case 'ownTarget':
      return <span className="soft">An agent's own {path.at(-1)}</span>;
    case 'spawn':
      return (
        <NumberField
          label="Count"
          value={count}
          min={1}
          max={limits.agents - agentCount(scene) + count}
          {...fieldMeasure('count', scene)}
          {...editorAt([...path, 'count'])}
        />
      );
    case 'spawner':
      return <SpawnerFields path={path} />;
    case 'scatter':
      return (
        <button type="button" className="button filled" onClick={bakeScatter}>
          Turn into obstacles
        </button>
      );
    case 'backdrop': {
      const opacity = Number(valueAt(own, ['opacity']) ?? BACKDROP_OPACITY);
      return (
        <NumberField
          label="Opacity"
          value={opacity}
          fallback={BACKDROP_OPACITY}
          min={0}
          max={1}
          slider={[0, 1]}
          {...fieldMeasure('share', scene)}
          {...editorAt([...path, 'opacity'])}
        />
      );
    }
    default:
      return null;
  }
}

/** Shows the hint while nothing is selected. */
export function ItemFields({ hint }: { readonly hint: string }): ReactNode {
  useLevel(({ selected }) => selected);
  const items = selectedItems(useDocument(({ project }) => project));
  const [item] = items;
  if (!item) return <p className="soft ellipsis">{hint}</p>;
  return (
    <>
      {items.length > 1 && <p>{counted(items.length, 'thing')}</p>}
      {items.length === 1 && <KindFields key={item.key} item={item} />}
      {items.length === 1 && <ShapeFields item={item} />}
      {items.length === 1 && item.kind === 'agent' && <OwnValues agentPath={item.path} />}
      <span className="spacer" />
      {!['backdrop', 'scatter'].includes(item.kind) && !isOwn(item) && (
        <IconButton icon={Copy} label="Duplicate" onClick={duplicateItems} />
      )}
      <IconButton icon={Trash2} label="Delete from the level" onClick={deleteItems} />
    </>
  );
}
