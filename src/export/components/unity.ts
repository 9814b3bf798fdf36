import { only } from '../lines.ts';
import type { Driven } from './driven.ts';

const hideGone = (className: string): string => `

    // The body of an agent that has left or been caught is switched off.
    void HideGone() {
        foreach (var news in brain.events) {
            if (news.type != ${className}.EventType.Left && news.type != ${className}.EventType.Caught) continue;
            foreach (var member in members) {
                if (member.Value.agent != news.agent) continue;
                member.Key.gameObject.SetActive(false);
                members.Remove(member.Key);
                break;
            }
        }
    }`;

/** It names none of the brain's numbers, so a new export needs no new component. */
export function unityComponent({ className, group, loadsLevel, removesAgents }: Driven): string {
  return `// Drives some objects by ${className}. This file is yours to change: a new export leaves it alone.
// The scene's top left corner is at this object.

using System;
using System.Collections.Generic;
using UnityEngine;

// It runs before other scripts, so that it sees how far they move a body in a frame.
[DefaultExecutionOrder(-1)]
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
    [Tooltip("Starts with the project's own walls and obstacles.")]
    public bool loadLevel = ${loadsLevel};
    [Tooltip("One of a group that the brain does not drive is only sensed.")]
    public List<Binding> agents = new List<Binding>();
    public List<Binding> targets = new List<Binding>();
    [Tooltip("Each is a circle as wide as its scale along x.")]
    public List<Transform> obstacles = new List<Transform>();
    [Tooltip("Unity saves the numbers below with the scene. Untick this to use those of the latest export.")]
    public bool useTheseNumbers = false;
    public ${className}.Settings numbers = new ${className}.Settings();

    sealed class Member {
        public ${className}.Agent agent;
        // Where its body was last put. One that is found elsewhere was moved by the game.
        public Vector3? shown;
        // Where a body that is only sensed began this frame, and how fast it moved in the last.
        public Vector2 frameStart, frameVelocity;
    }

    // An obstacle that stands for one of the list's bodies.
    sealed class Circle : ${className}.Obstacle {}

    readonly ${className} driven = new ${className}();
    readonly ${className}.Settings exported = new ${className}.Settings();
    readonly Dictionary<Transform, Member> members = new Dictionary<Transform, Member>();
    readonly List<Circle> circles = new List<Circle>();
    readonly List<Transform> destroyed = new List<Transform>();
    [NonSerialized] ${className}.Settings chosen;

    // Its settings are chosen before it is handed out, so that what a script sets in Awake or Start is kept.
    public ${className} brain {
        get {
            ${className}.Settings wanted = useTheseNumbers ? numbers : exported;
            if (wanted != chosen) driven.settings = chosen = wanted;
            return driven;
        }
    }

    public ${className}.Agent Add(Transform body, string groupId) {
        Vector2 place = PlaceOf(body);
        Remove(body);
        members[body] = new Member { agent = brain.AddAgent(groupId, place.x, place.y), frameStart = place };
        return members[body].agent;
    }

    public void Remove(Transform body) {
        if (members.ContainsKey(body)) brain.RemoveAgent(members[body].agent);
        members.Remove(body);
    }

    void Awake() {
        if (loadLevel) brain.LoadLevel();
    }

    void Start() {
        foreach (Binding agent in agents) Add(agent.body, agent.id);
    }

    void FixedUpdate() {
        destroyed.Clear();
        foreach (Transform body in members.Keys) if (body == null) destroyed.Add(body);
        foreach (Transform body in destroyed) Remove(body);
        foreach (Binding target in targets) if (target.body != null) brain.SetTarget(target.id, PlaceOf(target.body).x, PlaceOf(target.body).y);
        SenseObstacles();
        foreach (var member in members) Sense(member.Key, member.Value);
        brain.Step(Time.fixedDeltaTime);
        foreach (var member in members) if (IsDriven(member.Value)) Show(member.Key, member.Value);${only(removesAgents, '\n        HideGone();')}
    }${only(removesAgents, hideGone(className))}

    void Update() {
        foreach (var member in members) if (member.Key != null && !IsDriven(member.Value)) member.Value.frameStart = PlaceOf(member.Key);
    }

    void LateUpdate() {
        if (Time.deltaTime == 0f) return;
        foreach (var member in members) if (member.Key != null && !IsDriven(member.Value)) member.Value.frameVelocity = (PlaceOf(member.Key) - member.Value.frameStart) / Time.deltaTime;
    }

    bool IsDriven(Member member) => driven.groups[member.agent.group].isDriven;

    void Sense(Transform body, Member member) {
        ${className}.Agent agent = member.agent;
        Vector2 place = PlaceOf(body);
        if (IsDriven(member)) {
            if (member.shown.HasValue && !member.shown.Value.Equals(body.position)) brain.Place(agent, place.x, place.y, agent.velocityX, agent.velocityY);
        } else if (member.frameVelocity.Equals(Vector2.zero)) {
            brain.Place(agent, place.x, place.y, (place.x - agent.x) / Time.fixedDeltaTime, (place.y - agent.y) / Time.fixedDeltaTime);
        } else {
            // It moves in Update, so some steps see two of its moves and some none.
            brain.Place(agent, place.x, place.y, member.frameVelocity.x, member.frameVelocity.y);
        }
    }

    // They join the obstacles that the brain has from the project or from code.
    void SenseObstacles() {
        obstacles.RemoveAll(body => body == null);
        brain.obstacles.RemoveAll(obstacle => obstacle is Circle);
        for (int index = 0; index < obstacles.Count; index++) {
            if (index == circles.Count) circles.Add(new Circle());
            circles[index].x = PlaceOf(obstacles[index]).x;
            circles[index].y = PlaceOf(obstacles[index]).y;
            circles[index].radius = Mathf.Abs(obstacles[index].lossyScale.x) / unitSize / 2;
            brain.obstacles.Add(circles[index]);
        }
    }

    void Show(Transform body, Member member) {
        ${className}.Agent agent = member.agent;
        Vector3 place = transform.position + InWorld(agent.x, agent.y) * unitSize;
        Vector3 facing = InWorld(agent.facingX, agent.facingY);
        bool isGround = plane == Plane.Ground;
        body.position = isGround ? new Vector3(place.x, body.position.y, place.z) : new Vector3(place.x, place.y, body.position.z);
        body.rotation = isGround ? Quaternion.LookRotation(facing) : Quaternion.Euler(0f, 0f, Mathf.Atan2(facing.y, facing.x) * Mathf.Rad2Deg);
        member.shown = body.position;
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
