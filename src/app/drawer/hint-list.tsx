import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { namesOf } from '../../editor/canvas/brain-view.ts';
import { useDocument } from '../../state/document.ts';
import { useFindings } from '../../state/findings.ts';
import { focusBrain, keepInView, select, uncover } from '../../state/focus.ts';
import { useReadout } from '../../state/readout.ts';

const MOST_LISTED = 50;

function showNode(brain: string, node: string): void {
  // The other brain's canvas must exist before it is asked to show a node.
  flushSync(() => {
    focusBrain(brain);
    uncover('graph');
  });
  select([node]);
  keepInView(node);
}

export function HintList(): ReactNode {
  const hints = useReadout((readout) => readout.hints);
  const hasErrors = useFindings().some(({ severity }) => severity === 'error');
  const brains = useDocument(({ project }) => project.brains) ?? [];
  if (!hints && hasErrors) return <p className="panel soft">Hints wait until the project's problems are mended.</p>;
  if (!hints) return <p className="panel soft">Running the scene to look for hints…</p>;
  if (hints.length === 0) return <p className="panel soft">No hints: nothing in this run looks wrong.</p>;
  const names = new Map(brains.map((brain) => [brain.id, namesOf(brain)]));
  return (
    <ul className="hint-list">
      {hints.slice(0, MOST_LISTED).map(({ brain, node, text }) => (
        <li key={`${brain} ${node} ${text}`}>
          <button type="button" className="problem" onClick={() => showNode(brain, node)}>
            <Lightbulb />
            <span>
              <b>
                {names.get(brain)?.get(node) ?? node}
                {brains.length > 1 && `, in ${brain}`}.
              </b>{' '}
              {text}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
