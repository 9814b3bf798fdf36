import type { ReactNode } from 'react';
import { agentCount, type FullScene, fullScene, groupSize } from '../../graph/defaults.ts';
import { limits } from '../../graph/limits.ts';
import { setGroupSize } from '../../graph/scene-edits.ts';
import { useDocument } from '../../state/document.ts';
import { focusGroup, useGroupIndex } from '../../state/focus.ts';
import { editorAt, valueEditor } from '../../state/value-editor.ts';
import { NumberField } from '../../ui/number-field.tsx';
import { idOptions, SelectField } from '../../ui/select-field.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { GroupField } from '../group-fields.tsx';
import { measureOf } from '../number-steps.ts';

const EDGE_OPTIONS = [
  { value: 'open', label: 'Open' },
  { value: 'wrap', label: 'Wrap round' },
];

function GroupSection({ scene }: { readonly scene: FullScene }): ReactNode {
  const index = useGroupIndex();
  const brains = useDocument(({ project }) => project.brains) ?? [];
  const group = scene.groups[index];
  if (!group) return null;
  const hasChoiceOfBrain = brains.length > 1 || brains[0]?.id !== group.brain;
  return (
    <section>
      <h3>
        Agents <span className="soft">{group.id}</span>
      </h3>
      <div className="field-grid">
        {scene.groups.length > 1 && (
          <SelectField label="Group" value={group.id} options={idOptions(scene.groups)} onChange={focusGroup} />
        )}
        {hasChoiceOfBrain && (
          <SelectField
            label="Brain"
            value={group.brain}
            options={idOptions(brains)}
            {...editorAt(['scene', 'groups', index, 'brain'])}
          />
        )}
        <NumberField
          label="Count"
          name="Agent count"
          value={groupSize(group)}
          min={1}
          max={limits.agents - agentCount(scene) + groupSize(group)}
          {...measureOf('count', scene)}
          {...valueEditor((size: number) => (project) => setGroupSize(project, index, size))}
        />
        <GroupField group={index} field="maxSpeed" />
        <GroupField group={index} field="maxForce" />
        <GroupField group={index} field="mass" />
        <GroupField group={index} field="radius" />
      </div>
    </section>
  );
}

export function ScenePanel(): ReactNode {
  const project = useDocument((state) => state.project);
  const scene = fullScene(project);
  return (
    <div className="panel">
      {project.description && <p className="description">{project.description}</p>}
      <GroupSection scene={scene} />
      <section>
        <h3>World</h3>
        <div className="field-grid">
          <NumberField
            label="Obstacles"
            help="How many to scatter. The seed decides where."
            value={scene.obstacleScatter.count}
            min={0}
            max={limits.obstacles - scene.obstacles.length}
            {...measureOf('count', scene)}
            {...editorAt(['scene', 'obstacleScatter', 'count'])}
          />
          <SelectField label="Edges" value={scene.edges} options={EDGE_OPTIONS} {...editorAt(['scene', 'edges'])} />
          <TextField
            label="Name"
            value={project.name ?? ''}
            placeholder="Untitled"
            onChange={(name) => editorAt(['name']).onChange(name || undefined)}
          />
        </div>
      </section>
    </div>
  );
}
