import { chartOf } from '../../components/statechart/chart.ts';
import { drawChart } from '../../components/statechart/drawing.ts';
import { layOut } from '../../components/statechart/layout.ts';
import { allMachines } from './machines.ts';

/** Every machine as the visualiser draws it, for `npm run diagrams`. */
export function drawAll(): Promise<{ id: string; svg: string }[]> {
  return Promise.all(
    allMachines.map(async (machine) => ({
      id: machine.id,
      svg: drawChart(await layOut(chartOf(machine))),
    })),
  );
}
