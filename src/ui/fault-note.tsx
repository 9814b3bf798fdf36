import { type ReactNode, useEffect, useState } from 'react';

const FAULT_MILLISECONDS = 4000;

/** Why a field's last text was refused. It stays for a while, since the field may have been left. */
export function useFault(): [string | undefined, (fault: string | undefined) => void] {
  const [fault, setFault] = useState<string>();
  useEffect(() => {
    const timer = fault === undefined ? undefined : setTimeout(() => setFault(undefined), FAULT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [fault]);
  return [fault, setFault];
}

export function FaultNote({ fault }: { readonly fault: string | undefined }): ReactNode {
  if (!fault) return null;
  return (
    <span className="field-fault" role="alert">
      {fault}
    </span>
  );
}
