import { FileInput, ImagePlus, Magnet } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEVEL_FORMATS } from '../../import/read-level.ts';
import { type ToolName, useLevel } from '../../state/level.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { chooseLevelFiles } from '../importing/import-actions.ts';
import { chooseBackdrop } from './backdrop.ts';
import { ToolSizeField } from './length-field.tsx';
import { chooseTool, toggleEditing } from './level-actions.ts';
import { ToolOptions } from './tool-options.tsx';
import { TOOLS } from './tools.ts';
import './level.css';

export function LevelBar(): ReactNode {
  const tool = useLevel((level) => level.tool);
  const snaps = useLevel((level) => level.snaps);
  return (
    <section className="level-bar" aria-label="Level tools">
      <div className="toolbar">
        {Object.entries(TOOLS).map(([name, { icon, title, key }]) => (
          <IconButton
            key={name}
            icon={icon}
            label={title}
            keys={key}
            pressed={name === tool}
            onClick={() => chooseTool(name as ToolName)}
          />
        ))}
        <span className="divider" />
        <IconButton icon={ImagePlus} label="Add a backdrop" onClick={chooseBackdrop} />
        <IconButton icon={FileInput} label={`Import ${LEVEL_FORMATS}`} onClick={chooseLevelFiles} />
        <span className="divider" />
        <IconButton
          icon={Magnet}
          label="Snap to the grid"
          pressed={snaps}
          onClick={() => useLevel.setState({ snaps: !snaps })}
        />
        {snaps && <ToolSizeField label="Grid" name="grid" />}
        <span className="spacer" />
        <button type="button" className="button primary" onClick={toggleEditing}>
          Done
        </button>
      </div>
      <div className="toolbar">
        <ToolOptions tool={tool} />
      </div>
    </section>
  );
}
