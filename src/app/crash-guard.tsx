import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useDocument } from '../state/document.ts';
import { downloadProject } from './files/download.ts';

interface CrashGuardProps {
  /** As in "The graph". */
  readonly name: string;
  readonly children: ReactNode;
}

function Crash({ name, error, resetErrorBoundary }: FallbackProps & { readonly name: string }): ReactNode {
  return (
    <div className="crash" role="alert">
      <h2>{name} has crashed</h2>
      <p>Your project is intact. If an edit brought this on, undo it.</p>
      <p className="soft">{error instanceof Error ? error.message : String(error)}</p>
      <div className="toolbar">
        <button type="button" className="button primary" onClick={() => resetErrorBoundary()}>
          Restart it
        </button>
        <button type="button" className="button filled" onClick={downloadProject}>
          Download the project
        </button>
      </div>
    </div>
  );
}

/** The document lives outside React, so a panel that fails takes nothing with it. Another project starts it again. */
export function CrashGuard({ name, children }: CrashGuardProps): ReactNode {
  const generation = useDocument((state) => state.generation);
  return (
    <ErrorBoundary resetKeys={[generation]} fallbackRender={(props) => <Crash name={name} {...props} />}>
      {children}
    </ErrorBoundary>
  );
}
