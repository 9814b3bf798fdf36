import type { ReactNode } from 'react';
import { useMessages } from '../state/messages.ts';
import { Callout } from '../ui/callout.tsx';

/** What stays on the screen until its cause is gone. */
export function Notices(): ReactNode {
  const notices = useMessages((messages) => messages.notices);
  return (
    <div className="notices" role="alert">
      {Object.entries(notices).map(
        ([topic, notice]) =>
          notice && (
            <Callout key={topic} severity="error">
              <span>{notice.text}</span>
              <button type="button" className="link" onClick={() => notice.action.run()}>
                {notice.action.label}
              </button>
            </Callout>
          ),
      )}
    </div>
  );
}

export function Remark(): ReactNode {
  const remark = useMessages((messages) => messages.remark);
  return (
    <div className="remark" role="status" data-testid="remark">
      {remark && <Callout severity={remark.severity}>{remark.text}</Callout>}
    </div>
  );
}
