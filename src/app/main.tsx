import '@fontsource-variable/inter/wght.css';
import '../ui/theme.css';
import '../ui/controls.css';
import '../ui/popups/popups.css';
import './app.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { loadOwnNodes, ownNodesAddress } from '../preview/worker/own-nodes.ts';
import { setNotice } from '../state/messages.ts';
import { App } from './app.tsx';
import { listenForCommands } from './commands/shortcuts.ts';
import { CrashGuard } from './crash-guard.tsx';
import { keepDrafts } from './drafts/draft-keeper.ts';
import { openFirstProject } from './files/address-bar.ts';
import { watchFile } from './files/watch-file.ts';

await loadOwnNodes(ownNodesAddress()).catch((failure: Error) =>
  setNotice('nodes', {
    text: `Your nodes could not be loaded. For the editor, the module must import nothing. ${failure.message}`,
    action: { label: 'Reload', run: () => location.reload() },
  }),
);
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
