import {
  type NodeProps,
  NodeResizeControl,
  type OnResizeEnd,
  type ResizeControlProps,
  ResizeControlVariant,
} from '@xyflow/react';
import { type ComponentProps, memo, type ReactNode, useRef } from 'react';
import { holdKeys } from '../../ui/hold-keys.ts';
import { editComment } from '../actions/graph-actions.ts';
import type { FrameNode, NoteNode } from '../canvas/flow-elements.ts';
import { InlineText, useIsRenaming } from '../fields/inline-text.tsx';

const SMALLEST = 80;

function CommentText({ id, ...field }: { readonly id: string } & ComponentProps<typeof InlineText>): ReactNode {
  if (useIsRenaming(id)) return <InlineText {...field} />;
  return <div className={field.className}>{field.text || <span className="soft">Double-click to write</span>}</div>;
}

/** Handlers that make a resize one edit, unless Escape cancels it. */
function useResizing(onResized: OnResizeEnd): Pick<ResizeControlProps, 'onResizeStart' | 'onResizeEnd'> {
  const isCancelled = useRef(false);
  return {
    onResizeStart() {
      isCancelled.current = false;
      holdKeys(() => {
        isCancelled.current = true;
      });
    },
    onResizeEnd: (event, size) => isCancelled.current || onResized(event, size),
  };
}

export const NoteCard = memo(function NoteCard({ id, data: { note }, selected }: NodeProps<NoteNode>): ReactNode {
  const resizing = useResizing((_event, { width }) => editComment(id, { width: Math.round(width) }));
  return (
    <>
      <CommentText
        id={id}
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
          {...resizing}
        />
      )}
    </>
  );
});

export const FrameCard = memo(function FrameCard({ id, data: { frame }, selected }: NodeProps<FrameNode>): ReactNode {
  const resizing = useResizing((_event, { width, height }) =>
    editComment(id, { size: [Math.round(width), Math.round(height)] }),
  );
  return (
    <div className="frame">
      <CommentText
        id={id}
        label="Frame title"
        className="frame-title ellipsis"
        text={frame.title}
        onChange={(title) => editComment(id, { title })}
      />
      {selected && (
        <NodeResizeControl className="frame-resizer" minWidth={SMALLEST} minHeight={SMALLEST} {...resizing} />
      )}
    </div>
  );
});
