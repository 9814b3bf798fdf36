import { flushSync } from 'react-dom';
import { focusBrain, keepInView, select, useFocus } from '../state/focus.ts';

export function showNode(brain: string, node: string): void {
  // The other brain's canvas must exist before it is asked to show a node.
  flushSync(() => {
    focusBrain(brain);
    if (useFocus.getState().maximised !== 'graph') useFocus.setState({ maximised: undefined });
  });
  select([node]);
  keepInView(node);
}
