import '@fontsource-variable/inter/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import './app.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { isUnsaved, useDocument } from '../state/document.ts';
import { App } from './app.tsx';
import { followExampleLinks } from './example-link.ts';
import { releaseClickedButton, runShortcut } from './shortcuts.ts';

window.addEventListener('keydown', runShortcut);
window.addEventListener('click', releaseClickedButton);
window.addEventListener('beforeunload', (event) => {
  if (isUnsaved(useDocument.getState())) event.preventDefault();
});

await followExampleLinks();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
