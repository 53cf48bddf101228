import { blacklight } from './blacklight/picture.ts';
import { diner } from './diner/picture.ts';
import { box, burst, fill, stroke, WIDTH, write, type Painter } from './painting.ts';
import { scoreSheet } from './score-sheet/picture.ts';

const PAINTERS = new Map(Object.entries({ blacklight, diner, 'score-sheet': scoreSheet }));

/** How the worn skin paints a game's picture. One from outside is painted from its roles. */
export function painterOf(skin = ''): Painter {
  return PAINTERS.get(skin) ?? fromRoles();
}

function fromRoles(): Painter {
  const style = getComputedStyle(document.documentElement);
  const role = (name: string): string => style.getPropertyValue(`--${name}`);
  const font = (size: number): string => [700, `${size}px`, role('font-body')].join(' ');
  const [accent, highlight] = [role('accent'), role('highlight')];
  return {
    fonts: { headline: font, name: font, words: font, figures: font },
    ink: role('text'),
    rule: role('line'),
    strike: accent,
    spare: highlight,
    total: accent,
    gold: '#ffc933',
    ball: accent,
    pin: { body: '#fff', shade: '#0001', outline: '#222', face: '#222', glow: '#0000' },
    colours: [accent, highlight, role('good')],
    backdrop(pen, height) {
      fill(pen, box(0, 0, WIDTH, height), role('surface'));
      pen.globalAlpha = 0.25;
      fill(pen, burst(600, 340, 400, 14, 0.6), highlight);
    },
    headline(pen, text) {
      fill(pen, box(-520, -85, 1040, 170, 40), accent);
      write(pen, text, 0, 4, { font, size: 110, colour: role('on-accent'), room: 960 });
    },
    card(pen, width, height) {
      fill(pen, box(0, 0, width, height, 20), role('surface-raised'));
      stroke(pen, box(0, 0, width, height, 20), role('line'), 3);
    },
  };
}
