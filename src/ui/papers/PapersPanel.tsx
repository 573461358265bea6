import type { ReactNode } from 'react';
import { papers } from '../../store/papers.ts';
import { Papers } from './Papers.tsx';
import { useLoaded } from './use-loaded.ts';

/** Beside the story. */
export default function PapersPanel(): ReactNode {
  const { value: list, problem } = useLoaded('', () => papers.list());
  if (problem) return <p role="alert">{problem}</p>;
  return list && <Papers list={list} />;
}
