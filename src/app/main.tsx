import '@fontsource-variable/inter/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import './app.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { isUnsaved, useDocument } from '../state/document.ts';
import { App } from './app.tsx';
import { firstExample } from './examples.ts';
import { openExample } from './file-actions.ts';
import { runShortcut } from './shortcuts.ts';

window.addEventListener('keydown', runShortcut);
window.addEventListener('beforeunload', (event) => {
  if (isUnsaved(useDocument.getState())) event.preventDefault();
});

await openExample(firstExample);
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
