import { expect, test } from 'vitest';
import { WORKLOADS } from './workloads';

test('each sample party against eight orcs, beside the plain fight', () => {
  const fights = 2000;
  const costs = Object.entries(WORKLOADS).map(([name, start]) => {
    const simulation = start();
    const rounds = [1, 2, 3, 4].map(() => {
      const before = process.cpuUsage();
      simulation.run(fights);
      const { user, system } = process.cpuUsage(before);
      return (user + system) / fights;
    });
    expect(simulation.tally.fights).toBe(fights * rounds.length);
    return { name, micros: Math.min(...rounds) };
  });
  for (const { name, micros } of costs)
    console.log(
      `Simulator, ${name}: ${micros.toFixed(0)} µs a fight, ${(micros / costs[0].micros).toFixed(1)} times the plain fight`,
    );
});
