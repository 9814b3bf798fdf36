// The little of Unity that the component uses, written from its documentation, and a scene that plays the component.
using System;

namespace UnityEngine {
    public struct Vector2 {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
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
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }

    public static class Time { public static float fixedDeltaTime = 0.02f; }
    public class Transform { public Vector3 position, lossyScale; public Quaternion rotation; }
    public class MonoBehaviour { public Transform transform = new Transform(); }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) {} }

    static class Scene {
        static void Send(object driver, string message) =>
            driver.GetType().GetMethod(message, System.Reflection.BindingFlags.NonPublic | System.Reflection.BindingFlags.Instance).Invoke(driver, null);

        static void Main() {
            foreach (var plane in new[] { MouseBrainDriver.Plane.Ground, MouseBrainDriver.Plane.Screen }) {
                var driver = new MouseBrainDriver { plane = plane, unitSize = 0.1f, useTheseNumbers = true };
                var mouse = new Transform { position = new Vector3(30f, -10f, -10f) };
                driver.numbers.wanderWeight = 0;
                driver.agents.Add(new MouseBrainDriver.Binding { id = "mice", body = mouse });
                driver.targets.Add(new MouseBrainDriver.Binding { id = "cheese", body = new Transform { position = new Vector3(10f, -50f, -50f) } });
                Send(driver, "Start");
                driver.obstacles.Add(new Transform { position = new Vector3(80f, -5f, -5f), lossyScale = new Vector3(2f, 2f, 2f) });
                driver.numbers.greedValue = driver.numbers.greedSpread = 0;
                Send(driver, "FixedUpdate");
                // The game moves it.
                mouse.position = new Vector3(10f, -10f, -10f);
                driver.numbers.greedValue = 1;
                for (int step = 0; step < 50; step++) Send(driver, "FixedUpdate");
                Vector3 place = mouse.position, facing = mouse.rotation.facing;
                double y = driver.brain.groups[0].members[0].y;
                Console.WriteLine(string.Join(" ", Array.ConvertAll(new[] { y / 10, place.x, place.y, place.z, facing.x, facing.y, facing.z }, value => (int)Math.Round(value))));
            }
        }
    }
}
