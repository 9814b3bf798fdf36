// Scenes that play the component in the stand-in. The argument names one, and it prints lines of whole numbers.
using System;
using System.Reflection;
using UnityEngine;

static class Scenes {
    static void Main(string[] args) => typeof(Scenes).GetMethod(args[0]).Invoke(null, null);

    static void Send(object driver, string message) =>
        driver.GetType().GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(driver, null);

    static void Print(params double[] values) => Console.WriteLine(string.Join(" ", Array.ConvertAll(values, value => (int)Math.Round(value))));

    static Transform At(float x, float y, float z) => new Transform { position = new Vector3(x, y, z), lossyScale = new Vector3(2f, 2f, 2f) };

    public static void Chase() {
        foreach (var plane in new[] { MouseBrainDriver.Plane.Ground, MouseBrainDriver.Plane.Screen }) {
            var driver = new MouseBrainDriver { plane = plane, unitSize = 0.1f, useTheseNumbers = true };
            var mouse = At(30f, -10f, -10f);
            driver.numbers.wanderWeight = 0;
            driver.agents.Add(new MouseBrainDriver.Binding { id = "mice", body = mouse });
            driver.targets.Add(new MouseBrainDriver.Binding { id = "cheese", body = At(10f, -50f, -50f) });
            Send(driver, "Start");
            driver.obstacles.Add(At(80f, -5f, -5f));
            driver.numbers.greedValue = driver.numbers.greedSpread = 0;
            Send(driver, "FixedUpdate");
            // The game moves it.
            mouse.position = new Vector3(10f, -10f, -10f);
            driver.numbers.greedValue = 1;
            for (int step = 0; step < 50; step++) Send(driver, "FixedUpdate");
            Vector3 place = mouse.position, facing = mouse.rotation.facing;
            Print(driver.brain.groups[0].members[0].y / 10, place.x, place.y, place.z, facing.x, facing.y, facing.z);
        }
    }

    public static void EarlySettings() {
        foreach (bool useTheseNumbers in new[] { false, true }) {
            var driver = new MouseBrainDriver { useTheseNumbers = useTheseNumbers };
            driver.brain.settings.avoidWeight = 7;
            Send(driver, "Awake");
            Send(driver, "Start");
            driver.brain.SetParameter("greed", 9);
            Send(driver, "FixedUpdate");
            Print(driver.brain.settings.avoidWeight, driver.brain.settings.greedValue);
        }
    }

    public static void Obstacles() {
        foreach (bool loadLevel in new[] { false, true }) {
            var driver = new MouseBrainDriver { loadLevel = loadLevel };
            Send(driver, "Awake");
            driver.obstacles.AddRange(new[] { At(1f, 0f, 0f), At(9f, 0f, 0f) });
            for (int step = 0; step < 3; step++) Send(driver, "FixedUpdate");
            int withTwo = driver.brain.obstacles.Count;
            driver.obstacles.Clear();
            Send(driver, "FixedUpdate");
            Print(withTwo, driver.brain.obstacles.Count);
        }
    }

    // Prints the least and the greatest speed at which a cat that goes at 70 is sensed, and its speed once it has stopped.
    public static void SensedSpeed() {
        bool runsFirst = typeof(MouseBrainDriver).GetCustomAttribute<DefaultExecutionOrder>().order < 0;
        foreach (string moving in new[] { "Update", "FixedUpdate" }) foreach (float framesPerSecond in new[] { 30f, 144f }) {
            var driver = new MouseBrainDriver();
            var cat = At(0f, 0f, 0f);
            var sensed = driver.Add(cat, "cats");
            double least = double.MaxValue, most = 0, unstepped = 0, speed = 70;
            Action<string, float> sendToBoth = (message, seconds) => {
                if (runsFirst) Send(driver, message);
                if (message == moving) cat.position.x += (float)speed * seconds;
                if (!runsFirst) Send(driver, message);
            };
            Time.deltaTime = 1f / framesPerSecond;
            for (double time = 0; time < 1.2; time += Time.deltaTime) {
                if (time > 1) speed = 0;
                for (unstepped += Time.deltaTime; unstepped >= Time.fixedDeltaTime; unstepped -= Time.fixedDeltaTime) {
                    sendToBoth("FixedUpdate", Time.fixedDeltaTime);
                    if (time < 0.1 || speed == 0) continue;
                    least = Math.Min(least, sensed.velocityX);
                    most = Math.Max(most, sensed.velocityX);
                }
                sendToBoth("Update", Time.deltaTime);
                Send(driver, "LateUpdate");
            }
            Print(least, most, sensed.velocityX);
        }
    }
}
