import { computed } from 'nanostores';
import { $shownLanes, lanesShown } from '../../components/centre/shown-lanes.ts';
import { UwoHouseBoard } from '../../components/centre/uwo-house-board.ts';
import { UwoLobby } from '../../components/centre/uwo-lobby.ts';
import { $shownEvents, isOn } from '../../components/events/board/shown-events.ts';
import { turnAt } from '../../components/overhead/paging.ts';
import { staleNote } from '../../components/overhead/stale-mark.ts';
import { UwoOverhead } from '../../components/overhead/uwo-overhead.ts';
import { say } from '../../language/say.ts';
import { $membership } from '../../storage/centre/index.ts';
import { centreNow } from '../../storage/device/index.ts';
import { $lanes } from '../../storage/visits/index.ts';

/** More whole score sheets than this cannot be read on one screen. */
const MOST_SHEETS = 4;

/** Whether the screen follows the centre's lanes, and not only its own machine's game. */
const $followsHouse = computed($membership, ({ value }) => Boolean(value && value.role !== 'lane'));

/** While an event is on, it and the whole house take turns, each for the time of so many pages. */
const TURNS_EACH = 3;

let following = false;

/** Puts the state of the link to the centre in a corner of the screen. */
export function showLinkState(): void {
  if (document.querySelector('uwo-centre-state')) return;
  document.body
    .appendChild(document.createElement('uwo-centre-state'))
    .setAttribute('place', 'corner');
}

/** Has the overhead screen of a desk or a display follow the chosen lanes. */
export function followHouse(overhead: UwoOverhead, stopOwnGame: () => void): void {
  if (following) return;
  following = true;
  showLinkState();

  let showsHouse = false;
  $followsHouse.subscribe((follows) => {
    // Having left the centre, the page starts again as one on its own.
    if (!follows) return showsHouse ? location.reload() : undefined;
    showsHouse = true;
    stopOwnGame();
    showLanes(overhead);
  });
}

function showLanes(overhead: UwoOverhead): void {
  const [lobby, board, eventScreen] = [new UwoLobby(), new UwoHouseBoard(), new UwoOverhead()];
  lobby.plugins = board.plugins = eventScreen.plugins = overhead.plugins;
  overhead.replaceWith(lobby);
  computed([$lanes, $shownLanes, $shownEvents], ({ value: house = [] }, setting, events) => {
    const choice = new URLSearchParams(location.search).get('lanes') ?? setting;
    return {
      lanes: lanesShown(house, choice),
      wholeHouse: !/^\d/.test(choice),
      events: events.value,
    };
  }).subscribe(({ lanes, wholeHouse, events = [] }) => {
    const shown = overhead.lanes;
    const inPlay = lanes.flatMap(({ title, games: [game] }) => {
      if (!game) return [];
      const name = say(title);
      return (
        shown.find((one) => one.record === game.record && one.name === name) ?? { name, ...game }
      );
    });
    // A ball on another lane must not bring this screen back from its slides.
    const moved = inPlay.length !== shown.length || inPlay.some((lane) => !shown.includes(lane));
    if (moved) overhead.lanes = inPlay;
    overhead.staleNotes = new Map(
      lanes.map((lane) => [say(lane.title), staleNote(lane, centreNow())]),
    );
    lobby.lanes = board.lanes = lanes;
    lobby.wholeHouse = wholeHouse;
    // With no game in play, an event is among the slides anyway.
    const games = inPlay.map(({ record }) => record);
    const on = events.filter((event) => event.entries.length > 0 && isOn(event, games));
    eventScreen.only = on;
    const isEventsTurn = Math.floor(turnAt(centreNow()) / TURNS_EACH) % 2 === 1;
    const showsEvent = wholeHouse && games.length > 0 && on.length > 0 && isEventsTurn;
    const forLanes = inPlay.length > MOST_SHEETS ? board : overhead;
    const wanted = showsEvent ? eventScreen : forLanes;
    if (!wanted.isConnected) lobby.replaceChildren(wanted);
  });
}
