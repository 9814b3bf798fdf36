import { own, type Path, withValueAt } from '../values/json.ts';
import { chosenPreset, dropTentativeEdit, edit, editTentatively, type ProjectEdit, useDocument } from './document.ts';

/** How a control changes one value: any number of tentative values, then a change or a cancel. */
export interface ValueEditor<Value> {
  onTentative(value: Value): void;
  onChange(value: Value): void;
  onCancel(): void;
}

/** Whether the chosen preset has its own value at this address. */
export function useIsInPreset(address: string): boolean {
  return useDocument((state) => own(chosenPreset(state)?.set, address) !== undefined);
}

export function valueEditor<Value>(changeTo: (value: Value) => ProjectEdit): ValueEditor<Value> {
  return {
    onTentative: (value) => editTentatively(changeTo(value)),
    onChange: (value) => edit(changeTo(value)),
    onCancel: dropTentativeEdit,
  };
}

export function editorAt<Value>(path: Path): ValueEditor<Value> {
  return valueEditor((value) => (project) => withValueAt(project, path, value));
}
