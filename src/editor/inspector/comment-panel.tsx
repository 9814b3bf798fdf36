import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { beginGesture, endGesture } from '../../state/document.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { deleteSelection, editComment } from '../actions/graph-actions.ts';

interface CommentPanelProps {
  readonly commentKey: string;
  readonly field: 'text' | 'title';
  readonly text: string;
}

export function CommentPanel({ commentKey, field, text }: CommentPanelProps): ReactNode {
  const isNote = field === 'text';
  return (
    <div className="panel">
      <header className="panel-title">
        <h2 className="spacer">{isNote ? 'Note' : 'Frame'}</h2>
        <IconButton icon={Trash2} label="Delete" onClick={deleteSelection} />
      </header>
      <textarea
        className="text-box"
        aria-label={isNote ? 'Text of the note' : 'Title of the frame'}
        rows={isNote ? 4 : 1}
        value={text}
        onFocus={beginGesture}
        onChange={({ target }) => editComment(commentKey, { [field]: target.value })}
        onBlur={endGesture}
      />
      <p className="soft">
        {isNote
          ? 'Drag its right edge to widen it.'
          : 'Drag its title to move what it holds, and its corner to resize it.'}
      </p>
    </div>
  );
}
