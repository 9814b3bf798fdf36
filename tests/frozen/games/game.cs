class Game {
    static void Main() {
        var brain = new MouseBrain();
        MouseBrain.Settings settings = brain.settings;
        MouseBrain.Group mice = brain.groups[0];
        brain.SetPath("route", new double[] { 100, 200, 500, 300, 800, 200 });
        brain.LoadScene();
        brain.ClearWalls();
        brain.AddWall(new double[] { 300, 100, 300, 200 });
        brain.AddWall(new double[] { 500, 400, 600, 400, 600, 500 }, closed: true);
        brain.SetSize(width: 900, height: 500);
        brain.SetObstacles(new double[] { 250, 280, 30 });
        MouseBrain.Obstacle rock = brain.obstacles[0];
        rock.x = 240;
        brain.AddAgents("mice", new double[] { 50, 50, 10, 0 });
        MouseBrain.Agent mouse = brain.AddAgent("mice", 200, 270, velocityX: 5);
        brain.RemoveAgent(mice.members[0]);
        brain.Place(brain.groups[1].members[0], 400, 250, -20, 0);
        brain.SetTarget(brain.targets[0].id, 800, 270);
        brain.SetParameter("greed", 0.5);
        brain.SetOwnParameter(mouse, "greed", 1.5);
        settings.avoidWeight = 4;
        mice.maxSpeed = 100;
        brain.keysX = 1;
        for (int step = 0; step < 100; step++) brain.Step();
        brain.Step(2 * MouseBrain.StepSeconds);
        brain.Steer(seconds: 0.02);
        double[] numbers = { mouse.x, mouse.y, mouse.velocityX, mouse.headingY, mouse.steeringX, mouse.forceY, brain.ReadSignal(mouse, "scared"), brain.time, brain.width, mice.members.Count };
        System.Console.WriteLine(string.Join(" ", System.Array.ConvertAll(numbers, value => (long)(value * 1e5))));
    }
}
