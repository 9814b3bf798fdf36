#include "mouse_brain.hpp"

int main() {
  MouseBrain brain;
  MouseBrain::Settings& settings = brain.settings;
  MouseBrain::Group& mice = brain.groups[0];
  brain.setPath("route", {100, 200, 500, 300, 800, 200});
  brain.loadScene();
  brain.clearWalls();
  brain.addWall({300, 100, 300, 200});
  brain.addWall({500, 400, 600, 400, 600, 500}, true);
  brain.setSize(900, 500);
  brain.setObstacles({250, 280, 30});
  MouseBrain::Obstacle& rock = brain.obstacles[0];
  rock.x = 240;
  brain.addAgents("mice", {50, 50, 10, 0});
  MouseBrain::Agent& mouse = brain.addAgent("mice", 200, 270, 5, 0);
  brain.removeAgent(mice.members.front());
  const MouseBrain& unchanging = brain;
  unchanging.place(brain.groups[1].members.front(), 400, 250, -20, 0);
  brain.setTarget(brain.targets[0].id, 800, 270);
  brain.setParameter("greed", 0.5);
  unchanging.setOwnParameter(mouse, "greed", 1.5);
  settings.avoidWeight = 4;
  mice.maxSpeed = 100;
  brain.keysX = 1;
  for (int step = 0; step < 100; step++) brain.step();
  brain.step(2 * MouseBrain::stepSeconds);
  brain.steer(0.02);
  MouseBrain copy = brain;
  for (double value : {mouse.x, mouse.y, mouse.velocityX, mouse.headingY, mouse.steeringX, mouse.forceY, unchanging.readSignal(mouse, "scared"), copy.time, brain.width, double(mice.members.size())})
    std::printf("%ld ", long(value * 1e5));
}
