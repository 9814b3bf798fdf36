import '@fontsource-variable/inter/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/popups.css';
import './app.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { listenForCommands } from './commands/shortcuts.ts';
import { CrashGuard } from './crash-guard.tsx';
import { keepDrafts } from './drafts/draft-keeper.ts';
import { openFirstProject } from './files/address-bar.ts';
import { watchFile } from './files/watch-file.ts';

keepDrafts();
await openFirstProject();
watchFile();
listenForCommands();
createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <CrashGuard name="The editor">
      <App />
    </CrashGuard>
  </StrictMode>,
);
