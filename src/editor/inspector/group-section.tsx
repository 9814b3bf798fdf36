import { ChevronDown, ChevronUp, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { setGroupSize, withoutGroup } from '../../graph/edit/scene-edits.ts';
import { withoutUnusedImages } from '../../graph/level/items.ts';
import { agentCount, type FullGroup, type FullScene, groupColor, groupSize } from '../../scene/defaults.ts';
import { editBase, useDocument } from '../../state/document.ts';
import { fieldMeasure } from '../../state/field-measure.ts';
import { focusGroup, useGroupIndex } from '../../state/focus.ts';
import { addGroup } from '../../state/project-actions.ts';
import { editorAt, valueEditor } from '../../state/value-editor.ts';
import { CheckField } from '../../ui/fields/check-field.tsx';
import { ColorField } from '../../ui/fields/color-field.tsx';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { idOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { TextField } from '../../ui/fields/text-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { limits } from '../../values/limits.ts';
import { GroupField } from '../fields/group-fields.tsx';
import { GroupIdField } from './id-fields.tsx';
import { LookFields } from './look-fields.tsx';

interface GroupProps {
  readonly scene: FullScene;
  readonly group: FullGroup;
  readonly index: number;
}

/** What a group with a brain has on its Mover, and a group that is only pushed about still needs. */
function MoverlessFields({ index }: Pick<GroupProps, 'index'>): ReactNode {
  return (
    <>
      <GroupField group={index} field="maxSpeed" />
      <GroupField group={index} field="mass" />
    </>
  );
}

function MainFields({ scene, group, index }: GroupProps): ReactNode {
  const brains = useDocument(({ committed }) => committed.brains) ?? [];
  const chooseBrain = (id: string): void => {
    editorAt(['scene', 'groups', index, 'brain']).onChange(id || undefined);
    focusGroup(group.id);
  };
  return (
    <>
      <NumberField
        label="Count"
        name="Agent count"
        help="How many there are at the start. Agents that the file places one by one always stay."
        value={groupSize(group)}
        min={group.agents.length}
        max={limits.agents - agentCount(scene) + groupSize(group)}
        {...fieldMeasure('count', scene)}
        {...valueEditor(
          (size = 0) =>
            (project) =>
              setGroupSize(project, index, Number(size)),
        )}
      />
      {group.brain === undefined && <MoverlessFields index={index} />}
      <GroupField group={index} field="radius" />
      <SelectField
        label="Brain"
        value={group.brain ?? ''}
        options={[...idOptions(brains.filter(({ subgraph }) => !subgraph)), { value: '', label: 'None' }]}
        onChange={chooseBrain}
      />
      <LookFields group={group} index={index} />
      <ColorField label="Colour" value={groupColor(scene, index)} {...editorAt(['scene', 'groups', index, 'color'])} />
    </>
  );
}

function MoreFields({ group, index }: Omit<GroupProps, 'scene'>): ReactNode {
  const pathOf = (field: string): (string | number)[] => ['scene', 'groups', index, field];
  return (
    <>
      <GroupField group={index} field="maxTurnRate" />
      <GroupField group={index} field="turnRadius" />
      <GroupField group={index} field="thinkEvery" />
      <GroupField group={index} field="influence" />
      <div className="field" title="Solid agents push one another, by mass.">
        <CheckField
          label="Solid"
          checked={group.solid}
          onChange={(solid) => editorAt(pathOf('solid')).onChange(solid || undefined)}
        />
      </div>
      <GroupField group={index} field="bounce" />
      <GroupField group={index} field="most" />
      <TextField
        label="Label"
        value={group.label ?? ''}
        placeholder="None"
        onChange={(label) => editorAt(pathOf('label')).onChange(label || undefined)}
      />
    </>
  );
}

export function GroupSection({ scene }: { readonly scene: FullScene }): ReactNode {
  const index = useGroupIndex();
  const [showsMore, setShowsMore] = useState(false);
  const group = scene.groups[index];
  return (
    <section aria-label="Groups">
      <header className="section-title">
        <h3>Groups</h3>
        <div className="chips">
          {scene.groups.map(({ id }, at) => (
            <button
              key={id}
              type="button"
              className="chip quiet ellipsis"
              aria-pressed={at === index}
              onClick={() => focusGroup(id)}
            >
              <span className="swatch" style={{ background: groupColor(scene, at) }} />
              {id}
            </button>
          ))}
        </div>
        <button
          type="button"
          className="button soft"
          aria-expanded={showsMore}
          onClick={() => setShowsMore(!showsMore)}
        >
          More {showsMore ? <ChevronUp /> : <ChevronDown />}
        </button>
        <IconButton icon={Plus} label="Add a group" onClick={addGroup} />
        <IconButton
          icon={Trash2}
          label="Delete the group"
          disabled={!group}
          onClick={() => editBase((project) => withoutUnusedImages(withoutGroup(project, index)))}
        />
      </header>
      {group && (
        <div className="field-grid">
          {(showsMore || scene.groups.length > 1) && <GroupIdField id={group.id} />}
          <MainFields scene={scene} group={group} index={index} />
          {showsMore && <MoreFields group={group} index={index} />}
        </div>
      )}
    </section>
  );
}
