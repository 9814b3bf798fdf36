import { RotateCcw, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { inputPath } from '../../graph/edit/brain-edits.ts';
import { cutWire } from '../../graph/edit/wire-edits.ts';
import { edit } from '../../state/document.ts';
import { inBrain } from '../../state/focus.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { isVector, own, valueAt } from '../../values/json.ts';
import { nodeEditor } from '../actions/graph-actions.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import type { InputRow } from '../cards/node-rows.ts';
import { socketId } from '../cards/sockets.ts';
import { NumberInputField, VectorInputField } from '../fields/input-fields.tsx';
import { hasControl, SettingField } from '../fields/setting-field.tsx';

interface RowProps {
  readonly view: NodeView;
  readonly row: InputRow;
}

export function InputControl({ view, row }: RowProps): ReactNode {
  const { node } = view;
  const { spec, input, index } = row;
  const label = index === undefined ? (spec?.label ?? input) : `Force ${index + 1}`;
  const path = inputPath({ node: node.id, input, index });
  const feed = own(view.feeds, socketId(row));
  if (feed) {
    return (
      <div className="wired-input">
        <span className="ellipsis">
          <span className="soft">{label} from</span> {feed.title}
        </span>
        <IconButton
          icon={Unlink}
          label={`Unwire ${label}`}
          onClick={() => edit(inBrain((brain) => cutWire(brain, { to: { node: node.id, input, index } })))}
        />
      </div>
    );
  }
  if (spec?.kind === 'number' && hasControl(node, input, spec)) {
    const reset = (): void => nodeEditor(node.id, path).onChange(undefined);
    return (
      <div className="resettable">
        <NumberInputField view={view} input={input} spec={spec} />
        <IconButton
          icon={RotateCcw}
          label={`Reset ${label} to its default`}
          disabled={valueAt(node, path) === undefined}
          onClick={reset}
        />
      </div>
    );
  }
  if (spec && hasControl(node, input, spec)) return <SettingField view={view} input={input} spec={spec} />;
  if (isVector(valueAt(node, path))) return <VectorInputField node={node} input={input} index={index} label={label} />;
  return <p className="wired-input soft">{row.isSpare ? 'A free socket' : `${label} is not wired`}</p>;
}
