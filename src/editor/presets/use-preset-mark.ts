import { chosenPreset, useDocument } from '../../state/document.ts';
import { own } from '../../values/json.ts';

/** Whether the chosen preset has its own value at this address. */
export function useIsInPreset(address: string): boolean {
  return useDocument((state) => own(chosenPreset(state)?.set, address) !== undefined);
}
