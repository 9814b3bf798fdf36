import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { withNewTarget } from '../../graph/edit/scene-edits.ts';
import { type FullScene, fullScene, obstacleCount } from '../../scene/defaults.ts';
import { chosenPreset, edit, editBase, useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { useScene } from '../../state/use-scene.ts';
import { editorAt, useIsInPreset, valueEditor } from '../../state/value-editor.ts';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { SelectField } from '../../ui/fields/select-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { type Path, valueAt, withValueAt } from '../../values/json.ts';
import { limits } from '../../values/limits.ts';
import { BrainSection } from './brain-section.tsx';
import { GroupSection } from './group-section.tsx';

const EDGE_OPTIONS = [
  { value: 'open', label: 'Open' },
  { value: 'wrap', label: 'Wrap round' },
  { value: 'solid', label: 'Solid' },
];
const FOLLOW_OPTIONS = [
  { value: '', label: 'Stays put' },
  { value: 'clicks', label: 'Follows clicks' },
  { value: 'pointer', label: 'Follows the pointer' },
];

function WorldSection({ scene }: { readonly scene: FullScene }): ReactNode {
  const { count } = scene.obstacleScatter;
  const isCountInPreset = useIsInPreset('scene.obstacleScatter.count');
  return (
    <section aria-label="World">
      <h3 className="section-title">World</h3>
      <div className="field-grid">
        <NumberField
          label="Obstacles"
          help="How many to scatter. The seed decides where."
          value={count}
          marked={isCountInPreset}
          min={0}
          max={limits.obstacles - obstacleCount(scene) + count}
          {...fieldMeasure('count', scene)}
          {...editorAt(['scene', 'obstacleScatter', 'count'])}
        />
        <SelectField label="Edges" value={scene.edges} options={EDGE_OPTIONS} {...editorAt(['scene', 'edges'])} />
        <NumberField
          label="Step rate"
          help="Steps in a second. Match your game's fixed step."
          value={scene.stepsPerSecond}
          fallback={fullScene({}).stepsPerSecond}
          min={1}
          max={limits.stepsPerSecond}
          {...fieldMeasure('count', scene)}
          unit="Hz"
          {...editorAt(['scene', 'stepsPerSecond'])}
        />
        {['Width', 'Height'].map((label, axis) => (
          <NumberField
            key={label}
            label={label}
            name={`Scene ${label.toLowerCase()}`}
            value={scene.size[axis] ?? 0}
            min={limits.smallest}
            max={limits.largest}
            {...fieldMeasure('length', scene)}
            {...valueEditor(
              (side = 0) =>
                (project) =>
                  withValueAt(project, ['scene', 'size'], scene.size.with(axis, Number(side))),
            )}
          />
        ))}
      </div>
    </section>
  );
}

function TargetSection({ scene }: { readonly scene: FullScene }): ReactNode {
  return (
    <section aria-label="Targets">
      <header className="section-title">
        <h3 className="spacer">Targets</h3>
        <IconButton icon={Plus} label="Add a target" onClick={() => edit(withNewTarget)} />
      </header>
      {scene.targets.map(({ id, follows = '' }, index) => (
        <div key={id} className="field-line">
          <SelectField
            label={id}
            value={follows}
            options={FOLLOW_OPTIONS}
            onChange={(way) => editorAt(['scene', 'targets', index, 'follows']).onChange(way || undefined)}
          />
          <IconButton
            icon={Trash2}
            label={`Delete ${id}`}
            onClick={() => editorAt(['scene', 'targets', index]).onChange(undefined)}
          />
        </div>
      ))}
    </section>
  );
}

/** The caption is the chosen preset's own, if one is chosen. */
function ProjectSection(): ReactNode {
  const base = useDocument((state) => state.committed);
  const preset = useDocument(chosenPreset);
  const textField = (path: Path, label: string, placeholder: string): ReactNode => (
    <div className="field-line">
      <TextField
        label={label}
        value={String(valueAt(base, path) ?? '')}
        placeholder={placeholder}
        onChange={(text) => editBase((edited) => withValueAt(edited, path, text || undefined))}
      />
    </div>
  );
  const captioned = preset ? ['presets', base.presets?.indexOf(preset) ?? 0] : [];
  return (
    <section aria-label="Project">
      <h3 className="section-title">Project</h3>
      {textField(['name'], 'Name', 'Untitled')}
      {textField(
        [...captioned, 'description'],
        preset ? "Preset's caption" : 'Caption',
        'What to try, shown in the preview',
      )}
    </section>
  );
}

export function ScenePanel(): ReactNode {
  const scene = useScene();
  return (
    <div className="panel scene-panel">
      <header className="panel-title">
        <h2>Scene settings</h2>
      </header>
      <GroupSection scene={scene} />
      <WorldSection scene={scene} />
      <TargetSection scene={scene} />
      <BrainSection />
      <ProjectSection />
    </div>
  );
}
