import { css, html, type TemplateResult } from 'lit';
import { fullName } from '../../bowling/game.ts';
import { joined, str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import type { Registry } from '../../plugins/registry.ts';
import type { TopThree } from '../../storage/history/index.ts';
import { notesOn } from '../history/terms.ts';
import '../kiosk/uwo-sign.ts';
import '../tournaments/uwo-tournament-layout.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import { statusOf } from '../../league/tournaments/wording.ts';

export const slideStyles = css`
  .slide {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1rem;
    height: 100%;
    padding: 1.25rem 2rem 1.75rem;
    animation: arrive 0.5s ease-out;
  }
  header {
    justify-content: space-between;
    gap: 0 2rem;
  }
  h1.heading {
    padding: 0.1em 0.2em;
    --heading-size: 2.6rem;
  }
  header p {
    flex: none;
    max-width: 55%;
    font-size: 1.6rem;
    font-weight: 600;
  }
  .welcome {
    grid-template-rows: minmax(0, 1fr) auto;
    padding-bottom: 4.5rem;
  }
  .welcome p {
    justify-self: center;
    padding: 0.75rem 2.5rem;
    font-size: 2rem;
    font-weight: 600;
    text-align: center;
  }
  ol.panel {
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / minmax(0, 1fr);
    padding-block: 0.25rem;
    container-type: size;
  }
  li.row {
    gap: 0.5em;
    padding-inline: 0.3em;
    font-size: min(12cqh, 6cqw);
    line-height: 1.15;
  }
  li + li {
    border-top: 0.125rem solid var(--line-soft);
  }
  .medal {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: var(--control-border);
    border-radius: 50%;
    background: var(--control-fill);
    color: var(--control-text);
  }
  li:first-child .medal {
    border: var(--chosen-border);
    background: var(--chosen-fill);
    color: var(--chosen-text);
  }
  .who {
    flex: 1;
    min-width: 0;
  }
  .who b {
    display: -webkit-box;
    overflow: hidden;
    /* A capital's accent stands above its line. */
    margin-top: -0.25em;
    padding-top: 0.25em;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .who .long {
    font-size: 0.7em;
  }
  small {
    display: block;
    font-size: 0.45em;
  }
  .score {
    font-size: calc(1.7em * var(--figures-scale));
    line-height: 1;
  }
  li:first-child .score {
    color: var(--highlight);
  }
  @media (orientation: portrait) {
    ol {
      max-height: 110vw;
    }
    header {
      flex-direction: column;
      text-align: center;
    }
    header .clip {
      max-width: 100%;
      white-space: normal;
    }
  }
  @media (width < 640px) {
    .slide {
      padding-inline: 0.5rem;
    }
    h1.heading {
      --heading-size: 1.6rem;
    }
    header p,
    .welcome p {
      font-size: 1.1rem;
    }
  }
  @keyframes arrive {
    from {
      translate: 3rem;
    }
  }
`;

/** The sign over the door, with a few words under it. */
export function signSlide(words: Wording): TemplateResult {
  return html`
    <div class="slide welcome">
      <uwo-sign></uwo-sign>
      <p class="panel">${words}</p>
    </div>
  `;
}

/** A slide for each running tournament, and for each top three that has anyone in it. */
export function leagueSlides(
  plugins: Registry,
  tops: Record<string, TopThree> = {},
  tournaments: readonly Progress[] = [],
): TemplateResult[] {
  // An event's finals are among its own slides.
  const running = tournaments.filter(
    ({ champion, tournament }) => champion === undefined && !tournament.event,
  );
  const lists = plugins.all('pins').flatMap(({ id, title }) => {
    const { players = [], teams = [] } = tops[id] ?? {};
    const named = players.map((player) => ({ ...player, name: fullName(player) }));
    return [
      { title: msg(str`${title} players`), placed: named },
      { title: msg(str`${title} teams`), placed: teams },
    ].filter(({ placed }) => placed.length > 0);
  });
  return [
    ...running.map((progress) => tournamentSlide(progress, plugins)),
    ...lists.map(({ title, placed }) =>
      slide(
        title,
        msg('Highest games'),
        html`<ol class="panel">
          ${[0, 1, 2].map((at) => place(at + 1, placed[at]))}
        </ol>`,
      ),
    ),
  ];
}

/** A tournament's whole layout. */
export function tournamentSlide(
  progress: Progress,
  plugins: Registry,
  { title, division }: { title?: Wording; division?: Wording } = {},
): TemplateResult {
  return slide(
    title ?? tournamentName(progress.tournament),
    joined([division, statusOf(progress)], ' · '),
    html`<uwo-tournament-layout
      sizing="whole"
      .progress=${progress}
      .plugins=${plugins}
    ></uwo-tournament-layout>`,
  );
}

/** One slide: a heading, a few words beside it, and its content. */
export function slide(heading: Wording, detail: Wording, content: TemplateResult): TemplateResult {
  return html`
    <div class="slide">
      <header class="row">
        <h1 class="heading clip">${heading}</h1>
        <p class="clip">${detail}</p>
      </header>
      ${content}
    </div>
  `;
}

/** A long name, or one with a long word, is set smaller, on up to two lines. */
const LONG_NAME = /.{23}|\S{13}/;

function place(number: number, placed: { name: string; best: Result } | undefined): TemplateResult {
  const medal = html`<span class="medal figures">${number}</span>`;
  if (!placed) return html`<li class="row soft">${medal} ${msg('Still to be won')}</li>`;
  const { name, best } = placed;
  return html`
    <li class="row">
      ${medal}
      <span class="who">
        <b class=${LONG_NAME.test(name) ? 'long' : ''}>${name}</b>
        <small class="soft">${notesOn(best)}</small>
      </span>
      <span class="score figures">${best.scaled}</span>
    </li>
  `;
}
