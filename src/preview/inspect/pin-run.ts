import { useInspection } from '../../state/inspection.ts';
import { remark } from '../../state/messages.ts';
import { openPreview } from './open-preview.ts';

export function togglePinnedRun(): void {
  const { pinnedRun } = useInspection.getState();
  const trail = openPreview()?.session.picture?.trail;
  if (!pinnedRun && !trail?.finished) remark('Only a whole trail can be pinned. Switch to Trail, and let it finish.');
  else useInspection.setState({ pinnedRun: pinnedRun ? undefined : trail });
}
