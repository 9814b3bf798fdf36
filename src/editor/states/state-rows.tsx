// The face of a States node: a row for each state, and then one for each transition.
import type { ReactNode } from 'react';
import {
  chartOf,
  cueSocket,
  socketOf,
  stateTitle,
  type Transition,
  transitionTitle,
} from '../../nodes/states/chart.ts';
import { own } from '../../values/json.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import type { InputRow } from '../cards/node-rows.ts';
import { InputSocket, OutputSocket } from '../cards/node-sockets.tsx';
import { socketId } from '../cards/sockets.ts';
import { NumberInputField } from '../fields/input-fields.tsx';
import { stateStyle, useLiveState } from './live-states.ts';

const FLAGS = { active: 'Active', entered: 'Entered' } as const;

interface RowProps {
  readonly view: NodeView;
  readonly row: InputRow;
}

function StateRow({
  view,
  row,
  state,
  index,
}: RowProps & { readonly state: string; readonly index: number }): ReactNode {
  const { isLit, count } = useLiveState(view.node.id, state, index);
  return (
    <div className="node-row state-row" style={stateStyle(index)} data-lit={isLit}>
      <InputSocket view={view} row={row} />
      <span className="row-label">
        <span className="ellipsis">{stateTitle(state)}</span>
        {count !== undefined && <span className="state-count">{count}</span>}
      </span>
      {(['active', 'entered'] as const).map((flag) => (
        <span key={flag} className="row-label state-flag">
          {FLAGS[flag]}
          <OutputSocket output={{ name: socketOf(state, flag), type: 'boolean' }} />
        </span>
      ))}
    </div>
  );
}

function TransitionRow({ view, row, transition }: RowProps & { readonly transition: Transition }): ReactNode {
  const title = transitionTitle(transition);
  const isTimed = row.spec?.kind === 'number' && !own(view.feeds, socketId(row));
  return (
    <div className="node-row">
      <InputSocket view={view} row={row} />
      {isTimed ? (
        <NumberInputField view={view} input={row.input} spec={row.spec} />
      ) : (
        <span className="row-label" title={`${title} ${transition.on}`}>
          <span className="ellipsis">{title}</span> <span className="soft">{transition.on}</span>
        </span>
      )}
    </div>
  );
}

export function StateRows({ view, rows }: { readonly view: NodeView; readonly rows: readonly InputRow[] }): ReactNode {
  const { states, transitions } = chartOf(view.node.inputs);
  const rowsOf = (input: string): InputRow[] => rows.filter((row) => row.input === input);
  return (
    <>
      {states.map((state, index) =>
        rowsOf(socketOf(state, 'force')).map((row) => (
          <StateRow key={state} view={view} row={row} state={state} index={index} />
        )),
      )}
      {transitions.map((transition) =>
        rowsOf(cueSocket(transition)).map((row) => (
          <TransitionRow key={transition.id} view={view} row={row} transition={transition} />
        )),
      )}
    </>
  );
}
