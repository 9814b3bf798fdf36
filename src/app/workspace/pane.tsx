import { Maximize2, Minimize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { type PaneName, useFocus } from '../../state/focus.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { CrashGuard } from '../crash-guard.tsx';

interface PaneProps {
  readonly name: PaneName;
  readonly content: (props: { readonly paneButtons: ReactNode }) => ReactNode;
}

/** A maximised pane covers the others, which stay as they were. */
export function Pane({ name, content: Content }: PaneProps): ReactNode {
  const isMaximised = useFocus(({ maximised }) => maximised === name);
  const button = (
    <IconButton
      icon={isMaximised ? Minimize2 : Maximize2}
      label={isMaximised ? 'Show all panes' : `Maximise the ${name}`}
      onClick={() => useFocus.setState({ maximised: isMaximised ? undefined : name })}
    />
  );
  return (
    <div className="pane" data-maximised={isMaximised}>
      <CrashGuard name={`The ${name}`}>
        <Content paneButtons={button} />
      </CrashGuard>
    </div>
  );
}
