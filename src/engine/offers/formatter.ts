import { oneLine } from '../text.ts';
import type { Offer } from './protocol.ts';
import type { Filling } from './strategies/strategy.ts';
import type { Action } from './task.ts';
import { fill, slotsOf, upTo } from './template.ts';

/** Gives `undefined` unless every slot is filled, so that no command is left dangling. */
export function format(action: Action, { targets, fatal }: Filling): Offer | undefined {
  const { id, template, label = template, direction } = action;
  const slots = slotsOf(template);
  const shown = slots.flatMap((slot) => targets.get(slot)?.shown ?? []);
  if (shown.length < slots.length) return undefined;
  const labelled = (text: string): string => oneLine(fill(text, (slot) => targets.get(slot)?.shown.label ?? ''));
  const [, second] = slotsOf(label);
  return {
    command: oneLine(fill(template, (slot) => targets.get(slot)?.typed ?? '')),
    label: labelled(label),
    action: id,
    group: action.group ?? (slots.length > 0 ? 'thing' : 'general'),
    targets: shown,
    ...(second && { stem: labelled(upTo(label, second)) }),
    ...(direction && { direction }),
    ...(fatal && { fatal }),
  };
}

/** Only a single-target form that the action itself gives will do: cutting a template short yields "give coin to". */
export function formatFallback(action: Action, { targets }: Filling): Offer | undefined {
  if (action.fallback === undefined || slotsOf(action.fallback).length !== 1) return undefined;
  return format({ ...action, template: action.fallback, label: undefined }, { targets });
}
