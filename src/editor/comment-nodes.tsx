import { type Node, type NodeProps, NodeResizeControl, type OnResizeEnd, ResizeControlVariant } from '@xyflow/react';
import { type KeyboardEvent, memo, type ReactNode, useState } from 'react';
import { updateComment } from '../graph/comment-edits.ts';
import type { Frame, Note } from '../graph/project.ts';
import { edit } from '../state/document.ts';
import { inBrain } from '../state/focus.ts';

export type NoteNode = Node<{ readonly note: Note }, 'note'>;
export type FrameNode = Node<{ readonly frame: Frame }, 'frame'>;

const SMALLEST = 80;

export function editComment(key: string, fields: Partial<Note & Frame>): void {
  edit(inBrain((brain) => updateComment(brain, key, fields)));
}

interface EditableProps {
  readonly label: string;
  readonly text: string;
  readonly className: string;
  readonly hasLines?: boolean;
  onChange(text: string): void;
}

/** Text that a double click turns into a field. */
function Editable({ label, text, className, hasLines, onChange }: EditableProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const pressKey = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.key === 'Escape') event.currentTarget.value = text;
    if (event.key === 'Escape' || (event.key === 'Enter' && !(hasLines && event.shiftKey))) {
      event.preventDefault();
      event.currentTarget.blur();
    }
  };
  if (!isEditing) {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: the inspector edits the same text from the keyboard.
      <div className={className} onDoubleClick={() => setIsEditing(true)}>
        {text || <span className="soft">Double-click to write</span>}
      </div>
    );
  }
  return (
    <textarea
      ref={(field) => field?.focus()}
      className={`${className} nodrag nokey`}
      aria-label={label}
      defaultValue={text}
      onFocus={(event) => event.target.select()}
      onKeyDown={pressKey}
      onBlur={(event) => {
        onChange(event.target.value.trim());
        setIsEditing(false);
      }}
    />
  );
}

export const NoteCard = memo(function NoteCard({ id, data: { note }, selected }: NodeProps<NoteNode>): ReactNode {
  const resize: OnResizeEnd = (_event, { width }) => editComment(id, { width: Math.round(width) });
  return (
    <>
      <Editable
        label="Note"
        className="note"
        text={note.text}
        hasLines
        onChange={(text) => editComment(id, { text })}
      />
      {selected && (
        <NodeResizeControl
          className="note-resizer"
          position="right"
          variant={ResizeControlVariant.Line}
          resizeDirection="horizontal"
          minWidth={SMALLEST}
          onResizeEnd={resize}
        />
      )}
    </>
  );
});

export const FrameCard = memo(function FrameCard({ id, data: { frame }, selected }: NodeProps<FrameNode>): ReactNode {
  const resize: OnResizeEnd = (_event, { width, height }) =>
    editComment(id, { size: [Math.round(width), Math.round(height)] });
  return (
    <div className="frame">
      <Editable
        label="Frame title"
        className="frame-title ellipsis"
        text={frame.title}
        onChange={(title) => editComment(id, { title })}
      />
      {selected && (
        <NodeResizeControl className="frame-resizer" minWidth={SMALLEST} minHeight={SMALLEST} onResizeEnd={resize} />
      )}
    </div>
  );
});
