import { act, render, screen } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Opening } from './Opening.tsx';

it('a story that does not open is not waited for without advice', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  render(<Opening />);
  act(() => vi.advanceTimersByTime(5000));
  expect(screen.getByRole('main').textContent).toBe('Opening the story…');
  act(() => vi.advanceTimersByTime(10_000));
  expect(screen.getByRole('main').textContent).toContain('close Inglenook’s tabs');
});
