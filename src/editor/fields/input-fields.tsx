// The controls for a node's inputs, on its face and in the inspector alike.
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { outerStateNames, signalNames } from '../../graph/model/minds.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { defaultOf, type InputSpec, type NumberInput, SCENE_CHOICES, type SceneChoice } from '../../nodes/input.ts';
import { useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { currentBrain } from '../../state/focus.ts';
import { useScene } from '../../state/use-scene.ts';
import { useIsInPreset } from '../../state/value-editor.ts';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { idOptions, plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { isVector, own, valueAt } from '../../values/json.ts';
import { nodeEditor } from '../actions/graph-actions.ts';
import type { NodeView } from '../canvas/brain-view.ts';

/** In pixels: where dragging a radius with no limit starts. */
const FIRST_LIMIT = 200;

const CHOICE_LABELS: Record<SceneChoice, string> = { targetName: 'Target', path: 'Path', field: 'Field' };

interface InputProps {
  readonly node: GraphNode;
  readonly input: string;
}

interface NumberInputProps {
  readonly view: NodeView;
  readonly input: string;
  readonly spec: NumberInput;
  /** In place of the input's own, where the rest of that is said beside it. */
  readonly label?: string;
}

export function NumberInputField({ view, input, spec, label = spec.label }: NumberInputProps): ReactNode {
  const scene = useScene();
  const given = own(view.node.inputs, input);
  const { title } = view.origin;
  // The canvas is made afresh for another brain, so the id need not be watched.
  const marked = useIsInPreset(`${currentBrain()?.id}.${view.node.id}.${input}`);
  return (
    <NumberField
      label={(roleOf(view.node) === 'weight' && view.node.label) || label}
      name={title === spec.label ? title : `${title} ${spec.label.toLowerCase()}`}
      help={spec.help}
      value={typeof given === 'number' ? given : defaultOf(spec, scene.scale)}
      fallback={defaultOf(spec, scene.scale)}
      min={spec.min}
      max={spec.max}
      slider={spec.slider}
      marked={marked}
      firstLimit={spec.default === Infinity ? FIRST_LIMIT * scene.scale : undefined}
      invalid={view.findings.some(({ path }) => path[1] === input)}
      {...fieldMeasure(spec.quantity, scene)}
      {...nodeEditor(view.node.id, ['inputs', input])}
    />
  );
}

export function VectorInputField({
  node,
  input,
  index,
  label,
}: InputProps & { readonly index?: number; readonly label: string }): ReactNode {
  const scene = useScene();
  const path = index === undefined ? ['inputs', input] : ['inputs', input, index];
  const given = valueAt(node, path);
  const vector: Vector = isVector(given) ? given : [0, 0];
  const editor = nodeEditor<number[]>(node.id, path);
  return (
    <div className="field-pair">
      {['x', 'y'].map((component, at) => (
        <NumberField
          key={component}
          label={`${label} ${component}`}
          value={vector[at] ?? 0}
          {...fieldMeasure('length', scene)}
          unit=""
          onTentative={(value) => editor.onTentative(vector.with(at, value))}
          onChange={(value = 0) => editor.onChange(vector.with(at, value))}
          onCancel={editor.onCancel}
        />
      ))}
    </div>
  );
}

/** A choice of one of the scene's targets, paths or fields. */
export function SceneChoiceField({
  node,
  input,
  kind,
  hideLabel,
}: InputProps & { readonly kind: SceneChoice; readonly hideLabel?: boolean }): ReactNode {
  const items = useDocument(({ project }) => project.scene?.[SCENE_CHOICES[kind].list]);
  const given = own(node.inputs, input);
  return (
    <SelectField
      label={CHOICE_LABELS[kind]}
      hideLabel={hideLabel}
      value={typeof given === 'string' ? given : ''}
      options={idOptions(items ?? [])}
      onChange={nodeEditor(node.id, ['inputs', input]).onChange}
    />
  );
}

/** A choice of a state or a signal of any brain. One that only narrows a search can be left at Any. */
export function NameField({ node, input, spec }: InputProps & { readonly spec: InputSpec }): ReactNode {
  const names = useDocument(
    useShallow(({ project }) => (spec.kind === 'stateName' ? outerStateNames : signalNames)(project)),
  );
  const { onChange } = nodeEditor(node.id, ['inputs', input]);
  return (
    <SelectField
      label={spec.label}
      value={String(own(node.inputs, input) ?? '')}
      options={[...(spec.isTucked ? [{ value: '', label: 'Any' }] : []), ...plainOptions(names)]}
      onChange={(name) => onChange(name || undefined)}
    />
  );
}
