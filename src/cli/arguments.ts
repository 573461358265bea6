import { InvalidArgumentError, Option } from 'commander';
import { sizeInWords } from '../relay/limits.ts';

export function dataOption(): Option {
  return new Option('--data <dir>', 'the folder that holds stored playthroughs').default('.data');
}

export function jsonOption(): Option {
  return new Option('--json', 'answer with one JSON object a line');
}

export function wholeNumber(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a whole number from ${lowest} to ${highest}.`);
  };
}

export function decimal(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const value = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a number from ${lowest} to ${highest}.`);
  };
}

export function byteSize(lowest: number, highest: number): (text: string) => number {
  return (text) => {
    const [, number, unit = ''] = /^(\d*\.?\d+) ?([KMG]?)B?$/i.exec(text) ?? [];
    const value = Math.round(Number(number) * 1024 ** ['', 'K', 'M', 'G'].indexOf(unit.toUpperCase()));
    if (value >= lowest && value <= highest) return value;
    throw new InvalidArgumentError(`Give a size from ${sizeInWords(lowest)} to ${sizeInWords(highest)}.`);
  };
}

export function keyAndValue(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, key, value = ''] = /^([a-z][\w.-]*)=(.*)$/is.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError('Give it as KEY=VALUE.');
  return { ...earlier, [key]: value };
}
