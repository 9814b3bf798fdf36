// The little of Unity that the component uses, written from its documentation.
using System;

namespace UnityEngine {
    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2(0f, 0f);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator /(Vector2 a, float b) => new Vector2(a.x / b, a.y / b);
    }

    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1f;
        public static Vector3 operator *(Vector3 a, float b) => new Vector3(a.x * b, a.y * b, a.z * b);
        public static Vector3 operator /(Vector3 a, float b) => a * (1f / b);
    }

    public struct Quaternion {
        public Vector3 facing;
        public static Quaternion LookRotation(Vector3 forward) => new Quaternion { facing = forward };
        public static Quaternion Euler(float x, float y, float z) => LookRotation(new Vector3((float)Math.Cos(z / Mathf.Rad2Deg), (float)Math.Sin(z / Mathf.Rad2Deg), 0f));
    }

    public static class Mathf {
        public const float Rad2Deg = 57.29578f;
        public static float Abs(float value) => Math.Abs(value);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }

    public static class Time { public static float fixedDeltaTime = 0.02f, deltaTime; }
    public class Transform { public Vector3 position, lossyScale; public Quaternion rotation; }
    public class MonoBehaviour { public Transform transform = new Transform(); }
    public class DefaultExecutionOrder : Attribute { public readonly int order; public DefaultExecutionOrder(int order) { this.order = order; } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }
}
