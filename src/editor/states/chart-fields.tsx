// The controls for a States node's states and transitions, in the inspector and under the diagram.
import { ArrowUp, Flag, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import * as edits from '../../graph/edit/chart-edits.ts';
import { idRefusal } from '../../graph/edit/rename.ts';
import { definitionOf } from '../../nodes/catalogue.ts';
import {
  type Chart,
  CUES,
  type Cue,
  chartOf,
  cueSocket,
  socketOf,
  stateTitle,
  type Transition,
  transitionTitle,
} from '../../nodes/states/chart.ts';
import { remark } from '../../state/messages.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { own } from '../../values/json.ts';
import type { NodeView } from '../canvas/brain-view.ts';
import { socketId } from '../cards/sockets.ts';
import { NumberInputField } from '../fields/input-fields.tsx';
import { addState, addTransition, editChart, renameInChart } from './chart-actions.ts';
import { stateStyle } from './live-states.ts';

interface ChartProps {
  readonly view: NodeView;
  readonly chart: Chart;
  /** Told of a new id, so that a choice of the item can follow it. */
  onRenamed?(id: string): void;
}

/** The title of what is wired into one of the node's sockets, if anything is. */
export function feederOf({ feeds }: NodeView, input: string): string | undefined {
  return own(feeds, socketId({ input }))?.title;
}

function ChartNumber({
  view,
  input,
  label,
}: {
  readonly view: NodeView;
  readonly input: string;
  readonly label: string;
}): ReactNode {
  const spec = own(definitionOf(view.node)?.inputs, input);
  return spec?.kind === 'number' && <NumberInputField view={view} input={input} spec={spec} label={label} />;
}

/** "Look around" is kept as `lookAround`. */
function idFrom(typed: string): string {
  return typed
    .replace(/ +(.)/g, (_, letter: string) => letter.toUpperCase())
    .replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

function refusalAmong(ids: readonly string[], own: string): (typed: string) => string | undefined {
  return (typed) =>
    typed === own
      ? undefined
      : idRefusal(
          typed,
          ids.map((id) => ({ id })),
        );
}

export function StateFields({
  view,
  chart: { states },
  state,
  onRenamed,
}: ChartProps & { readonly state: string }): ReactNode {
  const { node } = view;
  const title = stateTitle(state);
  const rename = (typed: string): void => {
    renameInChart(edits.renameState, node, state, idFrom(typed));
    onRenamed?.(idFrom(typed));
  };
  return (
    <fieldset className="state-fields" aria-label={title} style={stateStyle(states.indexOf(state))}>
      <TextField
        label="State"
        value={state}
        refusal={(typed) => refusalAmong(states, state)(idFrom(typed))}
        onChange={rename}
      />
      <ChartNumber view={view} input={socketOf(state, 'speed')} label="Speed" />
      <IconButton
        icon={Flag}
        label={`Start in ${title}`}
        pressed={state === states[0]}
        onClick={() => editChart(edits.startIn, node, state)}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${title}`}
        disabled={states.length === 1}
        onClick={() => editChart(edits.removeState, node, state)}
      />
    </fieldset>
  );
}

export function TransitionFields({
  view,
  chart: { states, transitions },
  transition,
  onRenamed,
}: ChartProps & { readonly transition: Transition }): ReactNode {
  const { node } = view;
  const { id, from, isFromAny, to, on } = transition;
  const title = transitionTitle(transition);
  const change = (changed: edits.TransitionChange): void => editChart(edits.changeTransition, node, id, changed);
  const tick = (ticked: string, isOn: boolean): void => {
    const left = states.filter((state) => (state === ticked ? isOn : from.includes(state)));
    if (left.length > 0) change({ from: left });
    else remark('A transition must leave some state. Tick another first.');
  };
  const rename = (typed: string): void => {
    renameInChart(edits.renameTransition, node, id, typed);
    onRenamed?.(typed);
  };
  const feeder = feederOf(view, cueSocket(transition));
  return (
    <fieldset className="transition-fields" aria-label={title}>
      <div className="transition-from">
        <span className="soft">From</span>
        <CheckField label="Any" checked={isFromAny} onChange={(isAny) => change({ from: isAny ? null : from })} />
        {states.map((state) => (
          <CheckField
            key={state}
            label={stateTitle(state)}
            checked={from.includes(state)}
            onChange={(isOn) => tick(state, isOn)}
          />
        ))}
      </div>
      <TextField
        label="Id"
        value={id}
        refusal={refusalAmong(
          transitions.map((other) => other.id),
          id,
        )}
        onChange={rename}
      />
      <IconButton
        icon={ArrowUp}
        label={`Try ${title} sooner`}
        disabled={transition === transitions[0]}
        onClick={() => editChart(edits.raiseTransition, node, id)}
      />
      <IconButton icon={Trash2} label={`Delete ${title}`} onClick={() => editChart(edits.removeTransition, node, id)} />
      <div className="transition-sentence">
        <SelectField
          label="To"
          value={to}
          options={states.map((value) => ({ value, label: stateTitle(value) }))}
          onChange={(state) => change({ to: state })}
        />
        <SelectField
          label="Taken"
          hideLabel
          value={on}
          options={plainOptions(CUES)}
          onChange={(cue) => change({ on: cue as Cue })}
        />
        {(feeder || on !== 'after') && (
          <span className={feeder ? 'ellipsis' : 'ellipsis soft'}>{feeder ?? 'nothing is wired'}</span>
        )}
        {!(feeder && on === 'after') && (
          <ChartNumber view={view} input={socketOf(id, 'after')} label={on === 'after' ? 'Time' : 'Not before'} />
        )}
      </div>
    </fieldset>
  );
}

export function ChartFields({ view }: { readonly view: NodeView }): ReactNode {
  const { node } = view;
  const chart = chartOf(node.inputs);
  const [first, second = first] = chart.states;
  return (
    <>
      <section className="chart-list">
        <header>
          <h3>States</h3>
          <IconButton icon={Plus} label="Add a state" onClick={() => addState(node)} />
        </header>
        {chart.states.map((state) => (
          <StateFields key={state} view={view} chart={chart} state={state} />
        ))}
      </section>
      <section className="chart-list">
        <header>
          <h3>Transitions, in the order that they are tried</h3>
          <IconButton icon={Plus} label="Add a transition" onClick={() => addTransition(node, first, second)} />
        </header>
        {chart.transitions.map((transition) => (
          <TransitionFields key={transition.id} view={view} chart={chart} transition={transition} />
        ))}
      </section>
    </>
  );
}
