import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { ask } from './engine-link.ts';
import { pendingChanges } from './pending-annotations.ts';
import { startPlayClock } from './play-clock.ts';

// A library that takes nothing leaves every second where a killed tab would.
vi.mock('./engine-link.ts', () => ({ ask: vi.fn(() => Promise.reject(new Error('Full.'))) }));

let stops = [];
const start = (gameId = 'game') => stops.push(startPlayClock([gameId], performance.now()));
const wait = (seconds) => vi.advanceTimersByTime(1000 * seconds);
const secondsOf = (gameId = 'game') =>
  [...pendingChanges().values()].reduce((sum, { gameIds, sitting }) => sum + (gameIds[0] === gameId) * sitting.ms, 0) /
  1000;

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers();
});

afterEach(() => {
  for (const stop of stops) stop();
  stops = [];
  vi.useRealTimers();
  vi.restoreAllMocks();
});

it('stops while the tab is hidden, and when the story is left', () => {
  start();
  wait(10.5);
  setHidden(true);
  wait(600);
  setHidden(false);
  wait(4.5);
  stops.pop()();
  wait(600);
  expect(secondsOf()).toBe(15);
});

it('counts nothing for a story that opens in a hidden tab', () => {
  setHidden(true);
  start();
  wait(30);
  expect(secondsOf()).toBe(0);
});

it('counts once with two tabs on the screen, and carries on in the one that is left', () => {
  start();
  wait(10);
  start();
  wait(20);
  expect(secondsOf()).toBe(30);
  stops.pop()();
  wait(10);
  expect(secondsOf()).toBe(40);
});

it('gives the time to the game that was taken up last', () => {
  start('first');
  wait(10);
  start('second');
  wait(20);
  expect([secondsOf('first'), secondsOf('second')]).toEqual([10, 20]);
});

it('does not count a night with the lid closed', () => {
  start();
  wait(10);
  const now = performance.now.bind(performance);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 8 * 3_600_000);
  wait(11);
  expect(secondsOf()).toBe(20);
});

it.each([-1, 1])('is not misled when the device’s clock moves by %i hour', (hours) => {
  start();
  wait(10);
  vi.setSystemTime(Date.now() + hours * 3_600_000);
  wait(10);
  expect(secondsOf()).toBe(20);
});

it('begins no write to the library as the page is hidden, which may be as it is left', () => {
  start();
  wait(5);
  ask.mockClear();
  setHidden(true);
  expect([secondsOf(), ask.mock.calls]).toEqual([5, []]);
});
