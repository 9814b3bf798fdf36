import { Trash2, Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { inputPath, titleOf } from '../../graph/brain-edits.ts';
import { commentKey } from '../../graph/comment-edits.ts';
import { isVector, own, valueAt } from '../../graph/json.ts';
import type { Finding } from '../../graph/problem.ts';
import { counted } from '../../graph/wording.ts';
import { definitionOf } from '../../nodes/catalogue.ts';
import { useFocus, useShownBrain } from '../../state/focus.ts';
import { Callout } from '../../ui/callout.tsx';
import { CheckField } from '../../ui/check-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { NodeView } from '../brain-view.ts';
import { deleteSelection, nodeEditor, toggleMuted } from '../graph-actions.ts';
import { GroupsField, NumberInputField, SceneChoiceField, VectorInputField } from '../input-fields.tsx';
import { tintStyle } from '../node-card.tsx';
import { iconOf } from '../node-icons.ts';
import { type InputRow, inputRows } from '../node-rows.ts';
import { ShownMover } from '../shown-mover.tsx';
import { socketId } from '../sockets.ts';
import { useBrainView } from '../use-brain-view.ts';
import { CommentPanel } from './comment-panel.tsx';

interface RowProps {
  readonly view: NodeView;
  readonly row: InputRow;
}

function InputControl({ view, row }: RowProps): ReactNode {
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
          onClick={() => nodeEditor(node.id, path).onChange(undefined)}
        />
      </div>
    );
  }
  if (spec?.kind === 'number') return <NumberInputField view={view} input={input} spec={spec} />;
  if (spec?.kind === 'targetName' || spec?.kind === 'path')
    return <SceneChoiceField node={node} input={input} kind={spec.kind} />;
  if (spec?.kind === 'groups') return <GroupsField node={node} input={input} />;
  if (isVector(valueAt(node, path))) return <VectorInputField node={node} input={input} index={index} label={label} />;
  return <p className="wired-input soft">{row.isSpare ? 'A free socket' : `${label} is not wired`}</p>;
}

function NodeFinding({ id, finding }: { readonly id: string; readonly finding: Finding }): ReactNode {
  const { severity, cause, path } = finding;
  return (
    <Callout severity={severity}>
      <span className="spacer">{cause}</span>
      {path.length > 0 && path[0] !== 'type' && (
        <button type="button" className="link" onClick={() => nodeEditor(id, path).onChange(undefined)}>
          Remove it
        </button>
      )}
    </Callout>
  );
}

function SelectionActions({ muted }: { readonly muted: boolean }): ReactNode {
  return (
    <>
      <span className="spacer" />
      <CheckField label="Muted" checked={muted} onChange={toggleMuted} />
      <IconButton icon={Trash2} label="Delete" onClick={deleteSelection} />
    </>
  );
}

function OneNode({ view }: { readonly view: NodeView }): ReactNode {
  const { node } = view;
  const definition = definitionOf(node.type);
  const Icon = iconOf(node.type);
  return (
    <div className="panel" style={tintStyle(view.origin.tint)}>
      <header className="panel-title">
        <Icon />
        <h2 className="ellipsis">{titleOf(node)}</h2>
        <code className="soft ellipsis">{node.id}</code>
        <SelectionActions muted={node.muted === true} />
      </header>
      <p>{definition?.summary ?? 'Scurry does not know this kind of node. Its values and wires are kept.'}</p>
      {view.findings.map((finding) => (
        <NodeFinding key={`${finding.path} ${finding.cause}`} id={node.id} finding={finding} />
      ))}
      <div className="explained-fields">
        {inputRows(node).map((row) => (
          <div key={socketId(row)} className="explained">
            <InputControl view={view} row={row} />
            <p className="soft">{row.index === undefined || row.isSpare ? row.spec?.help : ''}</p>
          </div>
        ))}
        {node.type === 'output' && <ShownMover />}
        {definition?.guides && (
          <div className="explained">
            <div className="field">
              <CheckField
                label="Draw guides"
                checked={node.guides === true}
                onChange={(on) => nodeEditor(node.id, ['guides']).onChange(on || undefined)}
              />
            </div>
            <p className="soft">{definition.guides}</p>
          </div>
        )}
        <div className="explained">
          <TextField
            label="Label"
            value={node.label ?? ''}
            placeholder={definition?.title}
            onChange={(label) => nodeEditor(node.id, ['label']).onChange(label || undefined)}
          />
          <p className="soft">Your own name for it.</p>
        </div>
      </div>
    </div>
  );
}

export function NodePanel(): ReactNode {
  const ids = useFocus((focus) => focus.nodes);
  const selected = useBrainView().nodes.filter(({ node }) => ids.has(node.id));
  const { notes = [], frames = [] } = useShownBrain() ?? {};
  const [first] = selected;
  const [key = ''] = first ? [] : ids;
  const note = notes.find(({ id }) => commentKey('note', id) === key);
  const frame = frames.find(({ id }) => commentKey('frame', id) === key);
  if (note) return <CommentPanel commentKey={key} field="text" text={note.text} />;
  if (frame) return <CommentPanel commentKey={key} field="title" text={frame.title} />;
  if (!first) return <p className="panel soft">Select a node to see what it does. Hold Shift to select several.</p>;
  if (selected.length === 1) return <OneNode key={first.node.id} view={first} />;
  return (
    <div className="panel">
      <header className="panel-title">
        <h2>{counted(selected.length, 'node')}</h2>
        <SelectionActions muted={selected.every(({ node }) => node.muted)} />
      </header>
    </div>
  );
}
