import { CircleAlert } from 'lucide-react';
import { Popover } from 'radix-ui';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { describePlace, type Finding, worstFindings } from '../graph/model/problem.ts';
import type { Project } from '../graph/model/project.ts';
import { editBase, useDocument } from '../state/document.ts';
import { useFindings } from '../state/findings.ts';
import { focusBrain, focusGroup, reveal, select } from '../state/focus.ts';
import { type Path, withValueAt } from '../values/json.ts';
import { counted } from '../values/wording.ts';

function jumpTo({ brains, scene }: Project, [top, first, second, third]: Path): void {
  const brain = top === 'brains' ? brains?.[Number(first)] : undefined;
  const node = second === 'nodes' ? brain?.nodes?.[Number(third)] : undefined;
  const group = top === 'scene' && first === 'groups' ? scene?.groups?.[Number(second)] : undefined;
  // The other brain's canvas must exist before it is asked to show a node.
  if (brain) flushSync(() => focusBrain(brain.id));
  if (group) focusGroup(group.id);
  select(node ? [node.id] : []);
  if (node) reveal(node.id);
}

function ProblemItem({ project, finding }: { readonly project: Project; readonly finding: Finding }): ReactNode {
  const { severity, path, cause } = finding;
  // A node has its own button for this, and the inspector has no field for much of the rest.
  const isRemovable =
    path.length > 0 &&
    path[0] !== 'brains' &&
    path.at(-1) !== 'brain' &&
    (path[0] !== 'scene' || typeof path.at(-1) === 'string');
  return (
    <li data-severity={severity}>
      <Popover.Close className="problem" onClick={() => jumpTo(project, path)}>
        <CircleAlert />
        <span>
          <span className="problem-place">{describePlace(project, path)}</span>
          {cause}
        </span>
      </Popover.Close>
      {isRemovable && (
        <button
          type="button"
          className="button filled"
          onClick={() => editBase((edited) => withValueAt(edited, path, undefined))}
        >
          Remove it
        </button>
      )}
    </li>
  );
}

/** Every problem of the project, in one list that jumps to each. It shows only when there are some. */
export function ProblemList(): ReactNode {
  const project = useDocument((state) => state.project);
  const findings = useFindings();
  const shown = worstFindings(findings);
  if (shown.length === 0) return null;
  return (
    <Popover.Root>
      <Popover.Trigger className="button problem-count" data-severity={shown[0]?.severity}>
        <CircleAlert />
        {counted(findings.length, 'problem')}
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popup problem-list"
          aria-label="Problems"
          align="end"
          sideOffset={4}
          collisionPadding={8}
        >
          <ul>
            {shown.map((finding) => (
              <ProblemItem key={`${finding.path} ${finding.cause}`} project={project} finding={finding} />
            ))}
          </ul>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
