import type { Driven } from './driven.ts';

/** It names none of the brain's numbers, so a new export needs no new component. */
export function unityComponent({ className, group, loadsLevel }: Driven): string {
  return `// Drives some objects by ${className}. This file is yours to change: a new export leaves it alone.
// The scene's top left corner is at this object.

using System;
using System.Collections.Generic;
using UnityEngine;

public class ${className}Driver : MonoBehaviour {
    public enum Plane { Ground, Screen }

    [Serializable]
    public class Binding {
        [Tooltip("The id of a target, or of a group such as ${group}.")]
        public string id;
        public Transform body;
    }

    [Tooltip("On the ground a model faces along +z. On the screen a sprite faces right.")]
    public Plane plane = Plane.Ground;
    [Tooltip("How many of Unity's units one of the project's is.")]
    public float unitSize = 1f;
    [Tooltip("One of a group that the brain does not drive is only sensed.")]
    public List<Binding> agents = new List<Binding>();
    public List<Binding> targets = new List<Binding>();
    [Tooltip("Each is a circle as wide as its scale along x.")]
    public List<Transform> obstacles = new List<Transform>();
    [Tooltip("Unity saves the numbers below with the scene. Untick this to use those of the latest export.")]
    public bool useTheseNumbers = false;
    public ${className}.Settings numbers = new ${className}.Settings();

    public readonly ${className} brain = new ${className}();
    readonly Dictionary<Transform, ${className}.Agent> members = new Dictionary<Transform, ${className}.Agent>();
    // Where each body was last put. One that is found elsewhere was moved by the game.
    readonly Dictionary<Transform, Vector3> shown = new Dictionary<Transform, Vector3>();
    readonly List<Transform> destroyed = new List<Transform>();
    readonly ${className}.Settings exported = new ${className}.Settings();

    public ${className}.Agent Add(Transform body, string groupId) {
        Vector2 place = PlaceOf(body);
        return members[body] = brain.AddAgent(groupId, place.x, place.y);
    }

    public void Remove(Transform body) {
        brain.RemoveAgent(members[body]);
        members.Remove(body);
        shown.Remove(body);
    }

    void Start() {
        foreach (Binding agent in agents) Add(agent.body, agent.id);
    }

    void FixedUpdate() {
        destroyed.Clear();
        foreach (Transform body in members.Keys) if (body == null) destroyed.Add(body);
        foreach (Transform body in destroyed) Remove(body);
        brain.settings = useTheseNumbers ? numbers : exported;
        Sense(Time.fixedDeltaTime);
        brain.Step(Time.fixedDeltaTime);
        foreach (var member in members) if (brain.groups[member.Value.group].isDriven) Show(member.Key, member.Value);
    }

    void Sense(double seconds) {
        foreach (Binding target in targets) if (target.body != null) brain.SetTarget(target.id, PlaceOf(target.body).x, PlaceOf(target.body).y);
        if (obstacles.Count > 0) SenseObstacles();
        foreach (var member in members) {
            ${className}.Agent agent = member.Value;
            Vector2 place = PlaceOf(member.Key);
            if (!brain.groups[agent.group].isDriven) brain.Place(agent, place.x, place.y, (place.x - agent.x) / seconds, (place.y - agent.y) / seconds);
            else if (shown.ContainsKey(member.Key) && !shown[member.Key].Equals(member.Key.position)) brain.Place(agent, place.x, place.y, agent.velocityX, agent.velocityY);
        }
    }

    void SenseObstacles() {
        obstacles.RemoveAll(body => body == null);
        if (brain.obstacles.Count != obstacles.Count) brain.SetObstacles(new double[3 * obstacles.Count]);
        for (int index = 0; index < obstacles.Count; index++) {
            brain.obstacles[index].x = PlaceOf(obstacles[index]).x;
            brain.obstacles[index].y = PlaceOf(obstacles[index]).y;
            brain.obstacles[index].radius = obstacles[index].lossyScale.x / unitSize / 2;
        }
    }

    void Show(Transform body, ${className}.Agent agent) {
        Vector3 place = transform.position + InWorld(agent.x, agent.y) * unitSize;
        Vector3 heading = InWorld(agent.headingX, agent.headingY);
        bool isGround = plane == Plane.Ground;
        body.position = isGround ? new Vector3(place.x, body.position.y, place.z) : new Vector3(place.x, place.y, body.position.z);
        body.rotation = isGround ? Quaternion.LookRotation(heading) : Quaternion.Euler(0f, 0f, Mathf.Atan2(heading.y, heading.x) * Mathf.Rad2Deg);
        shown[body] = body.position;
    }

    // The project's y is down, so it is turned over, or the level would be mirrored.
    Vector3 InWorld(double x, double y) => plane == Plane.Ground ? new Vector3((float)x, 0f, (float)-y) : new Vector3((float)x, (float)-y, 0f);

    Vector2 PlaceOf(Transform body) {
        Vector3 offset = (body.position - transform.position) / unitSize;
        return new Vector2(offset.x, plane == Plane.Ground ? -offset.z : -offset.y);
    }
}
`;
}
