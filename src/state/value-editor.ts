import { type Path, withValueAt } from '../values/json.ts';
import { type Change, draft, dropDraft, edit } from './document.ts';

/** How a control changes one value: any number of drafts, then a change or a cancel. */
export interface ValueEditor<Value> {
  onDraft(value: Value): void;
  onChange(value: Value): void;
  onCancel(): void;
}

export function valueEditor<Value>(changeTo: (value: Value) => Change): ValueEditor<Value> {
  return {
    onDraft: (value) => draft(changeTo(value)),
    onChange: (value) => edit(changeTo(value)),
    onCancel: dropDraft,
  };
}

export function editorAt<Value>(path: Path): ValueEditor<Value> {
  return valueEditor((value) => (project) => withValueAt(project, path, value));
}
