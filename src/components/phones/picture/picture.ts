// A game as a picture for the fridge. The layout is here, and each skin paints it in its own way.
import { lineOf, placings, type Bowler } from '../../../bowling/game.ts';
import type { CountedLine } from '../../../bowling/line.ts';
import { sheetName } from '../../../bowling/names.ts';
import { phrase, str, translated } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { sumOf, upTo } from '../../../league/lists.ts';
import type { PartyGame, ScoredGame } from '../../../league/phones/party.ts';
import {
  disc,
  star,
  stroke,
  WIDTH,
  write,
  type Painter,
  type Pen,
} from '../../../skins/painting.ts';
import { painterOf } from '../../../skins/pictures.ts';
import { $shownHouse, houseName } from '../../house/house.ts';
import { someOf } from '../../ui/wording.ts';
import { gameTitle, standingOf, today } from '../wording.ts';
import { drawStrike } from './strike.ts';

/** A game, with its party's name and its lane's skin. */
export type Subject = PartyGame & ScoredGame & { name?: string; skin?: string };

const CARDS_TOP = 850;
const CARD = { x: 60, width: WIDTH - 120, height: 224, gap: 30 };
const FOOT = 170;
const LOGO = { width: 360, height: 120, gap: 10 };

/** Draws the picture, as a PNG file. */
export async function drawPicture(subject: Subject): Promise<File> {
  const { rules, game, finished, name, skin } = subject;
  const painter = painterOf(skin);
  const placed = placings(rules, game);
  const headline = finished ? standingOf(subject) : msg('We went bowling!');
  // A font comes in parts, by the letters that are wanted. Without it, the phone's own serves.
  const letters = `${headline}${name}${placed.map(({ bowler }) => bowler.firstName).join()}0X`;
  const fonts = Object.values(painter.fonts).map((font) => document.fonts.load(font(9), letters));
  await Promise.allSettled(fonts);
  const logo = await loadLogo();

  const canvas = document.createElement('canvas');
  const cardsEnd = CARDS_TOP + placed.length * (CARD.height + CARD.gap);
  const height = cardsEnd + (logo ? LOGO.height + LOGO.gap : 0) + FOOT;
  const pen = Object.assign(canvas, { width: WIDTH, height }).getContext('2d') as Pen;
  const apart = (draw: () => void): void => {
    pen.save();
    draw();
    pen.restore();
  };
  Object.assign(pen, {
    textAlign: 'center',
    textBaseline: 'middle',
    lineCap: 'round',
    lineJoin: 'round',
  });

  apart(() => painter.backdrop(pen, height));
  apart(() => drawStrike(pen, painter, rules.pinShape));
  apart(() => {
    pen.translate(WIDTH / 2, 640);
    painter.headline(pen, headline);
  });
  const words = { font: painter.fonts.words, colour: painter.ink, room: CARD.width };
  write(pen, name ?? today(), WIDTH / 2, 795, { ...words, size: 46 });
  placed.forEach(({ bowler, place }, index) =>
    apart(() => {
      pen.translate(CARD.x, CARDS_TOP + index * (CARD.height + CARD.gap));
      apart(() => painter.card(pen, CARD.width, CARD.height, index));
      drawLine(pen, painter, subject, bowler, finished && place === 1);
    }),
  );
  if (logo) drawLogo(pen, logo, cardsEnd);
  const foot = [
    name && today(),
    gameTitle(subject),
    say(translated(rules.title)),
    houseName(),
  ].filter(Boolean);
  write(pen, foot.join(' · '), WIDTH / 2, height - FOOT + 34, { ...words, size: 32 });

  const blob = await new Promise<Blob | null>((made) => canvas.toBlob(made));
  // Not translated: the dialog has its own words for any failure.
  if (!blob) throw new Error('The picture is too large for this browser.');
  const title = msg(str`Bowling, ${today()}, game ${subject.number}`);
  return new File([blob], `${title}.png`, { type: blob.type });
}

/** The house's logo. One that cannot be decoded must not cost the party its picture. */
async function loadLogo(): Promise<HTMLImageElement | undefined> {
  const { logo } = $shownHouse.get();
  if (!logo) return undefined;
  const image = Object.assign(new Image(), { src: logo.picture });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

function drawLogo(pen: Pen, logo: HTMLImageElement, top: number): void {
  const scale = Math.min(LOGO.width / logo.width, LOGO.height / logo.height);
  const [width, height] = [logo.width * scale, logo.height * scale];
  pen.drawImage(logo, (WIDTH - width) / 2, top + (LOGO.height - height) / 2, width, height);
}

/** Something to be proud of, whatever the score. */
function praiseOf({ frames }: CountedLine, bowler: Bowler): string {
  const balls = frames.flatMap((frame) => frame.balls);
  const count = (kind: string): number =>
    balls.filter(({ clearance }) => clearance === kind).length;
  const pins = sumOf(bowler.frames.flat(), ({ down }) => down.length);
  const [strikes, spares] = [count('strike'), count('spare')];
  const cleared = someOf([
    [strikes, phrase(str`${strikes} {strike|strikes}`)],
    [spares, phrase(str`${spares} {spare|spares}`)],
  ]);
  if (cleared) return msg(str`${cleared}!`);
  if (pins > 0) return msg(str`${pins} {pin|pins} down!`);
  return balls.length > 0 ? msg(str`${balls.length} {ball|balls} rolled!`) : msg('Ready to roll!');
}

/** One bowler's card: a star for the winner or else a ball, the name, the total and the frames. */
function drawLine(
  pen: Pen,
  painter: Painter,
  { rules, game }: Subject,
  bowler: Bowler,
  won: boolean,
): void {
  const { fonts, ink, colours, rule } = painter;
  const line = lineOf(rules, game, bowler);
  const [left, top, width, height] = [28, 104, CARD.width - 56, 98];
  if (won) star(pen, 66, 56, 44, painter.gold, painter.pin.outline);
  else {
    disc(pen, 66, 56, 31, colours[game.bowlers.indexOf(bowler) % colours.length] ?? ink);
    for (const [x, y] of [
      [64, 42],
      [78, 48],
      [64, 60],
    ] as const)
      disc(pen, x, y, 5, painter.pin.face);
  }
  pen.textAlign = 'left';
  write(pen, sheetName(game, bowler), 122, 58, {
    font: fonts.name,
    size: 58,
    colour: ink,
    room: 420,
  });
  pen.textAlign = 'right';
  write(pen, praiseOf(line, bowler), 880, 60, {
    font: fonts.words,
    size: 30,
    colour: painter.spare,
    room: 320,
  });
  write(pen, `${line.total}`, left + width, 58, {
    font: fonts.figures,
    size: 84,
    colour: painter.total,
    room: 156,
  });
  pen.textAlign = 'center';

  // The last frame has room for its extra balls.
  const usual = width / (game.frames + 0.4);
  stroke(
    pen,
    `M${left} ${top}h${width}v${height}h${-width}zM${left} ${top + 44}h${width}`,
    rule,
    2,
  );
  for (const number of upTo(game.frames)) {
    const x = left + (number - 1) * usual;
    const room = number === game.frames ? 1.4 * usual : usual;
    const { balls = [], total } = line.frames[number - 1] ?? {};
    stroke(pen, `M${x} ${top}v${height}`, rule, 2);
    balls.forEach(({ mark, clearance }, at) => {
      const colour = clearance ? painter[clearance] : ink;
      const box = room / Math.max(balls.length, 2);
      const middle = x + room / 2 + (at - (balls.length - 1) / 2) * box;
      write(pen, mark, middle, top + 24, {
        font: fonts.figures,
        size: clearance ? 42 : 32,
        colour,
        room: box - 4,
      });
    });
    write(pen, `${total ?? ''}`, x + room / 2, top + 73, {
      font: fonts.figures,
      size: 42,
      colour: ink,
      room: room - 10,
    });
  }
}
