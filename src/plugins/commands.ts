import type { Command } from '../launcher/command-line.ts';
import { simulateWords } from './games/words/simulation/command.ts';

/** The commands that the bundled plugins add to `UWOBowl`. */
export const pluginCommands: readonly Command[] = [simulateWords];
