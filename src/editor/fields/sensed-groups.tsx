// The groups that a node senses: a menu on its face, where there is room for one row, and ticks in the inspector.
import { ChevronDown } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { GraphNode } from '../../graph/model/project.ts';
import type { GroupsInput } from '../../nodes/input.ts';
import { useDocument } from '../../state/document.ts';
import { useGroupIndex } from '../../state/focus.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import type { MenuEntry } from '../../ui/popups/menu-items.tsx';
import { showMenu } from '../../ui/popups/point-menu.tsx';
import { own } from '../../values/json.ts';
import { nodeEditor } from '../actions/graph-actions.ts';

interface GroupsProps {
  readonly node: GraphNode;
  readonly input: string;
  readonly spec: GroupsInput;
  readonly isOnFace?: boolean;
}

export function GroupsField({ node, input, spec, isOnFace }: GroupsProps): ReactNode {
  const ids = useDocument(({ project }) => project.scene?.groups)?.map(({ id }) => id) ?? [];
  const ownGroup = ids[useGroupIndex()];
  const given = own(node.inputs, input) ?? spec.default ?? ownGroup;
  const isAll = given === '*';
  const ticked = isAll ? ids : ids.filter((id) => [given].flat().includes(id));
  const { onChange } = nodeEditor(node.id, ['inputs', input]);
  const toggle = (id: string): void => onChange(ids.filter((other) => ticked.includes(other) !== (other === id)));
  const all = ids.length > 1 || isAll ? [{ label: 'All', checked: isAll, run: () => onChange(isAll ? ids : '*') }] : [];
  const each = ids.map((id): MenuEntry => ({ label: id, checked: ticked.includes(id), run: () => toggle(id) }));
  if (!isOnFace)
    return (
      <fieldset className="group-ticks" aria-label={spec.label} title={spec.help}>
        <span className="soft">{spec.label}</span>
        {[...all, ...each].map(({ label, checked = false, run }) => (
          <CheckField key={label} label={label} checked={checked} onChange={run} />
        ))}
      </fieldset>
    );

  const summary = isAll ? 'All' : ticked.join(', ') || 'None';
  const open = ({ currentTarget }: MouseEvent): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    showMenu({ label: spec.label, at: { x: left, y: bottom }, groups: [all, each].filter(({ length }) => length > 0) });
  };
  return (
    <button
      type="button"
      className="field groups-menu nodrag nokey"
      aria-haspopup="menu"
      title={summary}
      onClick={open}
    >
      <span className="field-label">{spec.label}</span> <span className="ellipsis">{summary}</span>
      <ChevronDown />
    </button>
  );
}
