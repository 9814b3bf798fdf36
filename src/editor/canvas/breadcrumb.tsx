import { ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { isUse } from '../../graph/subgraphs/uses.ts';
import { useDocument } from '../../state/document.ts';
import { useFocus, useGroupIndex, useShownBrain } from '../../state/focus.ts';
import { counted } from '../../values/wording.ts';
import { leave } from '../actions/subgraph-actions.ts';

/** The way out of the subgraph that is on the canvas. */
export function Breadcrumb(): ReactNode {
  const { brains = [], scene } = useDocument(({ project }) => project);
  const entered = useFocus((focus) => focus.entered);
  const shown = useShownBrain();
  const group = useGroupIndex();
  const driving = scene?.groups?.[group]?.brain;
  const way = entered.length > 0 ? entered : driving === undefined ? [] : [{ brain: driving, use: '' }];
  const uses = brains.flatMap(({ nodes = [] }) => nodes).filter((node) => isUse(node) && node.subgraph === shown?.id);
  return (
    <nav className="breadcrumb" aria-label="Way into the subgraph">
      {way.map(({ brain }, depth) => (
        <Fragment key={brain}>
          <button type="button" className="button" onClick={() => leave(depth)}>
            {brains.find(({ id }) => id === brain)?.label || brain}
          </button>
          <ChevronRight />
        </Fragment>
      ))}
      <strong className="ellipsis">{shown?.label || shown?.id}</strong>
      <span className="soft">{counted(uses.length, 'use')}</span>
    </nav>
  );
}
