import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleOf } from '../../graph/edit/brain-edits.ts';
import { commentKey } from '../../graph/edit/comment-edits.ts';
import type { Finding } from '../../graph/model/problem.ts';
import type { GraphNode } from '../../graph/model/project.ts';
import { sourceOf } from '../../graph/model/wires.ts';
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import { useFocus, useShownBrain } from '../../state/focus.ts';
import { Callout } from '../../ui/callout.tsx';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { counted, quote } from '../../values/wording.ts';
import { deleteSelection, nodeEditor, selectedBehaviour, toggleMuted, toggleSolo } from '../actions/graph-actions.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import { useBrainView } from '../canvas/use-brain-view.ts';
import { iconOf } from '../cards/node-icons.ts';
import { inputRows } from '../cards/node-rows.ts';
import { socketId } from '../cards/sockets.ts';
import { tintStyle } from '../cards/tint.ts';
import { HintNotes } from '../live/node-hints.tsx';
import { Workings } from '../live/workings.tsx';
import { ChartFields } from '../states/chart-fields.tsx';
import { CommentPanel } from './comment-panel.tsx';
import { NodeIdField } from './id-fields.tsx';
import { InputControl } from './input-control.tsx';

function NodeFinding({ id, finding }: { readonly id: string; readonly finding: Finding }): ReactNode {
  const { severity, cause, path } = finding;
  return (
    <Callout severity={severity}>
      <span className="spacer">{cause}</span>
      {path.length > 0 && path[0] !== 'type' && path[1] !== 'formula' && (
        <button type="button" className="link" onClick={() => nodeEditor(id, path).onChange(undefined)}>
          Remove it
        </button>
      )}
    </Callout>
  );
}

function SelectionActions({ nodes }: { readonly nodes: readonly GraphNode[] }): ReactNode {
  const solo = useFocus((focus) => focus.solo);
  const behaviour = selectedBehaviour();
  return (
    <>
      <span className="spacer" />
      {behaviour && <CheckField label="Solo" checked={solo === behaviour.id} onChange={toggleSolo} />}
      <CheckField label="Muted" checked={nodes.every(({ muted }) => muted)} onChange={toggleMuted} />
      <IconButton icon={Trash2} label="Delete" onClick={deleteSelection} />
    </>
  );
}

/** What an unknown node holds besides its wires. */
function KeptValues({ node }: { readonly node: GraphNode }): ReactNode {
  return Object.entries(node.inputs ?? {})
    .filter(([, value]) => ![value].flat().some(sourceOf))
    .map(([name, value]) => (
      <p key={name} className="ellipsis">
        <span className="soft">{name}</span> {quote(value)}
      </p>
    ));
}

function OneNode({ view }: { readonly view: NodeView }): ReactNode {
  const { node } = view;
  const definition = definitionOf(node);
  const Icon = iconOf(node.type);
  const isMachine = roleOf(node) === 'states';
  return (
    <div className="panel" style={tintStyle(view.origin.tint)}>
      <header className="panel-title">
        <Icon />
        <h2 className="ellipsis">{titleOf(node)}</h2>
        <SelectionActions nodes={[node]} />
      </header>
      <Workings node={node} />
      <HintNotes id={node.id} />
      <p>{definition?.summary ?? 'Scurry does not know this kind of node. Its values and wires are kept.'}</p>
      {view.findings.map((finding) => (
        <NodeFinding key={`${finding.path} ${finding.cause}`} id={node.id} finding={finding} />
      ))}
      {isMachine && <ChartFields view={view} />}
      <div className="explained-fields">
        {inputRows(node, true)
          .filter(({ input }) => !isMachine || input === 'fade')
          .map((row) => (
            <div key={socketId(row)} className="explained">
              <InputControl view={view} row={row} />
              <p className="soft">{row.index === undefined || row.isSpare ? row.spec?.help : ''}</p>
            </div>
          ))}
        {!definition && <KeptValues node={node} />}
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
        <div className="explained">
          <NodeIdField id={node.id} />
          <p className="soft">Its name in the file, and in your game's code.</p>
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
  if (!first) return null;
  if (selected.length === 1) return <OneNode key={first.node.id} view={first} />;
  return (
    <div className="panel">
      <header className="panel-title">
        <h2>{counted(selected.length, 'node')}</h2>
        <SelectionActions nodes={selected.map(({ node }) => node)} />
      </header>
    </div>
  );
}
