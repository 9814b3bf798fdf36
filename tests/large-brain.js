/** The rodent, with rows of a behaviour and its Weight added until its brain has this many nodes. */
export function largeRodent(rodentText, nodeCount) {
  const project = JSON.parse(rodentText);
  const { nodes } = project.brains[0];
  for (let index = 0; nodes.length < nodeCount; index++) {
    const [x, y] = [(index % 10) * 380, 520 + Math.floor(index / 10) * 150];
    nodes.push({ id: `roam${index}`, type: 'wander', position: [x, y] });
    nodes.push({
      id: `roamWeight${index}`,
      type: 'weight',
      position: [x + 200, y],
      inputs: { force: { from: `roam${index}.force` } },
    });
  }
  nodes.length = nodeCount;
  return JSON.stringify(project);
}
