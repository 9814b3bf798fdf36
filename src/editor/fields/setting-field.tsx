// The control for an input that is not wired, on a node's face and in the inspector alike.

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GraphNode } from '../../graph/model/project.ts';
import { FIRST_FORMULA } from '../../nodes/formula/formula.ts';
import { type InputSpec, isSceneChoice } from '../../nodes/input.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { ColorField } from '../../ui/fields/color-field.tsx';
import { plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { isVector, own } from '../../values/json.ts';
import { nodeEditor } from '../actions/graph-actions.ts';
import { setChoice, setFormula } from '../actions/socket-actions.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import { formulaLines } from '../cards/node-rows.ts';
import { CurveField } from './curve-field.tsx';
import { NameField, NumberInputField, SceneChoiceField } from './input-fields.tsx';
import { GroupsField } from './sensed-groups.tsx';

interface SettingProps {
  readonly view: NodeView;
  readonly input: string;
  readonly spec: InputSpec;
  readonly isOnFace?: boolean;
}

const FIRST_TINT = '#e03131';
const WITHOUT_CONTROL: readonly InputSpec['kind'][] = ['vector', 'vectors', 'target', 'neighbours', 'anything'];

export function hasControl({ inputs }: GraphNode, input: string, spec: InputSpec): boolean {
  return !WITHOUT_CONTROL.includes(spec.kind) && !(spec.kind === 'number' && isVector(own(inputs, input)));
}

export function SettingField({ view, input, spec, isOnFace }: SettingProps): ReactNode {
  const { node } = view;
  const given = own(node.inputs, input);
  const editor = nodeEditor(node.id, ['inputs', input]);
  if (isSceneChoice(spec.kind))
    return (
      <SceneChoiceField node={node} input={input} kind={spec.kind} hideLabel={isOnFace && spec.kind === 'targetName'} />
    );
  switch (spec.kind) {
    case 'number':
      return <NumberInputField view={view} input={input} spec={spec} />;
    case 'groups':
      return <GroupsField node={node} input={input} spec={spec} isOnFace={isOnFace} />;
    case 'stateName':
    case 'signalName':
      return <NameField node={node} input={input} spec={spec} />;
    case 'boolean':
      return <CheckField label={spec.label} checked={(given ?? spec.default) === true} onChange={editor.onChange} />;
    case 'choice':
      return (
        <SelectField
          label={spec.label}
          value={String(given ?? spec.options[0])}
          options={plainOptions(spec.options)}
          onChange={(option) => setChoice(node, input, option)}
        />
      );
    case 'formula':
      return (
        <div className="formula-field">
          <TextField
            label="Formula"
            rows={formulaLines(node)}
            value={String(given ?? FIRST_FORMULA)}
            onChange={(text) => setFormula(node, text)}
          />
        </div>
      );
    case 'curve':
      return <CurveField value={given} editor={editor} />;
    default:
      return typeof given === 'string' ? (
        <div className="tint-field nodrag nokey">
          <ColorField label={spec.label} value={given} {...editor} />
          <IconButton icon={X} label="No tint" onClick={() => editor.onChange(undefined)} />
        </div>
      ) : (
        <CheckField label={`${spec.label} the agent`} checked={false} onChange={() => editor.onChange(FIRST_TINT)} />
      );
  }
}
