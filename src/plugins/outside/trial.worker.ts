import { problemInTrial } from './conformance.ts';
import { offersIn, reasonOf, type PluginModule } from './module.ts';
import type { Verdict } from './trial.ts';

async function verdictOn(address: string): Promise<Verdict> {
  try {
    const module = (await import(/* @vite-ignore */ address)) as { default?: PluginModule };
    return { problems: offersIn(module.default).map(problemInTrial) };
  } catch (error) {
    return { failure: reasonOf(error) };
  }
}

onmessage = async ({ data }: MessageEvent<string>) => {
  postMessage('begun');
  postMessage(await verdictOn(data));
};
