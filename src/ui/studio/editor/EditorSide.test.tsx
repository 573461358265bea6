import { currentCompletions, startCompletion } from '@codemirror/autocomplete';
import { undo } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { editingAnswers } from '../../../engine/studio/editing/answers.ts';
import { closeSheetsAbove } from '../../../store/sheets.ts';
import { useChecking } from '../../../store/studio/checking.ts';
import { useProject } from '../../../store/studio/project.ts';
import { goTo, useWorkspace } from '../../../store/studio/workspace.ts';
import GuidePane from '../guide/GuidePane.tsx';
import EditorSide from './EditorSide.tsx';

/** A made-up kind, with a language of lines. */
const BARE = {
  syntax: {
    files: '\\.verse$',
    patterns: [{ pattern: '^== \\w+', style: 'name' }],
    marks: [{ name: 'Arrow', text: '-> ' }],
  },
  extension: '.verse',
};
const FULL = {
  ...BARE,
  pictures: { extensions: ['.png'], largest: 2 ** 20 },
  outline: () => [{ title: 'Stanzas', entries: [{ label: 'two', depth: 0, file: 'b.verse', line: 2, column: 4 }] }],
  suggest: (_, { offset }) => ({ from: offset, options: [{ label: 'two' }] }),
  files: {
    uses: ({ files }) =>
      Object.fromEntries(
        Object.keys(files).map((path) => [path, { status: '', namings: [{ id: 'use', label: 'Use' }] }]),
      ),
    name: ({ files }, path) => ({ 'a.verse': `USE ${path}\n${files['a.verse']}` }),
    follow: ({ files }, from, to) => ({
      'a.verse': files['a.verse'].replace(`USE ${from}\n`, to ? `USE ${to}\n` : ''),
    }),
  },
  guide: async () => ({
    pages: [
      {
        name: 'a.md',
        title: 'Verse',
        examples: 'verse',
        markdown: '# Verse\n\n[On](b.md#rhyme), [out](c.md) & <b>so</b>\n\n```verse\n== x\n```',
      },
      { name: 'b.md', title: 'More', markdown: '# More\n\n## Rhyme\n\nOrange has none.' },
    ],
    example: (page, index) => ({ kind: 'verse', main: 'x.verse', files: { 'x.verse': `${page} ${index}` } }),
  }),
};
const { kind, made } = vi.hoisted(() => ({ kind: {}, made: [] }));

vi.mock('../../../store/studio/link.ts', () => ({ studio: () => editingAnswers({ authoringOf: async () => kind }) }));
vi.mock('../../../store/studio/project.ts', async () => {
  const useProject = (await import('zustand')).create(() => ({}));
  const change = (edit) =>
    useProject.setState(({ source }) => ({ source: { ...source, files: edit({ ...source.files }) } }));
  const without = (path, { [path]: _, ...others }) => others;
  return {
    useProject,
    writeFile: (path, content) =>
      change((files) => (content === undefined ? without(path, files) : { ...files, [path]: content })),
    renameFile: (from, to) => change((files) => ({ ...without(from, files), [to]: files[from] })),
    keepVersion: async () => made.push(useProject.getState().source),
    createProject: async (source) => made.push(source),
    ...{ openProject: () => {}, storeNow: () => {}, remember: () => {}, recall: () => undefined },
  };
});

const A = '== one\nRoses are red.\n-> tow\n';
const files = () => useProject.getState().source.files;
const setFiles = (more) => act(() => useProject.setState({ source: { kind: 'verse', main: 'a.verse', files: more } }));
const press = (name) => fireEvent.click(screen.getByRole('button', { name }));
const fill = (name, value) => fireEvent.change(screen.getByLabelText(name), { target: { value } });

async function opened(editing = FULL) {
  kind.editing = editing;
  render(<EditorSide />);
  await screen.findByRole('button', { name: 'Files: a.verse' });
  const view = EditorView.findFromDOM(document.querySelector('.editor-text').shadowRoot.querySelector('.cm-editor'));
  return {
    view,
    type: (from, insert) =>
      act(() => view.dispatch({ changes: { from, insert }, selection: { anchor: from + insert.length } })),
  };
}

// happy-dom sends this in the middle of the editor's own update, where a browser waits.
document.addEventListener('selectionchange', (event) => event.stopImmediatePropagation());

beforeEach(() => {
  made.length = 0;
  useProject.setState({ id: 'one' });
  setFiles({ 'a.verse': A, 'b.verse': '\uFEFF\r\n== two\r\nRoses again.\r\n' });
  useWorkspace.setState({ file: undefined, spot: undefined });
  useChecking.setState({ checked: undefined });
});
afterEach(cleanup);

test('a kind that gives only its syntax is coloured, and shows no tool that it lacks', async () => {
  const { view } = await opened(BARE);
  expect(view.dom.querySelector('.token-name').textContent).toBe('== one');
  expect(screen.queryByRole('button', { name: /Outline|Explain|Suggest/ })).toBeNull();
  fireEvent.click(screen.getByLabelText('Arrow'));
  expect(files()['a.verse']).toBe(`-> ${A}`);
});

test('each file keeps its own history, cursor and line ends', async () => {
  const { view, type } = await opened();
  type(7, 'Wild ');
  press('Outline');
  fireEvent.click(await screen.findByRole('button', { name: 'two' }));
  expect(view.state.selection.main.head).toBe(4);
  type(4, 'and\n');
  expect(files()['b.verse']).toBe('\uFEFF\r\n== and\r\ntwo\r\nRoses again.\r\n');
  act(() => useWorkspace.setState({ file: 'a.verse' }));
  expect(view.state.selection.main.head).toBe(12);
  press('Undo edit');
  expect(files()).toMatchObject({ 'a.verse': A, 'b.verse': expect.stringContaining('and') });
});

test('a change from outside keeps the cursor, and is not what Undo takes back', async () => {
  const { view, type } = await opened();
  type(7, 'Wild ');
  setFiles({ ...files(), 'a.verse': `Title\n${files()['a.verse']}End\n` });
  expect(view.state.sliceDoc(0, view.state.selection.main.head)).toBe('Title\n== one\nWild ');
  act(() => undo(view));
  expect(files()['a.verse']).toBe(`Title\n${A}End\n`);
});

test('a fix is applied only to the text that was checked', async () => {
  const { view, type } = await opened();
  const fix = { label: 'Change to “two”', from: 25, to: 28, insert: 'two' };
  const mistakes = [{ file: 'a.verse', line: 3, column: 4, severity: 'error', message: 'No “tow”.', fix }];
  act(() => useChecking.setState({ checked: { mistakes, of: useProject.getState().source } }));
  expect(view.dom.querySelector('.cm-lintRange-error').textContent).toBe('tow');
  type(0, '\n');
  press(fix.label);
  expect(files()['a.verse']).toBe(`\n${A}`);
  act(() => undo(view));
  act(() => goTo({ file: 'b.verse', line: 99, column: 99 }));
  press(fix.label);
  expect(files()['a.verse']).toBe(A.replace('tow', 'two'));
  expect(view.state.doc.toString()).toBe(files()['a.verse']);
});

test('the kind’s suggestions are offered', async () => {
  const { view } = await opened();
  act(() => startCompletion(view));
  await waitFor(() => expect(currentCompletions(view.state).map(({ label }) => label)).toEqual(['two']));
});

test('a word is found and replaced in every file', async () => {
  await opened();
  press('Find and replace');
  fill('Find', 'roses');
  fill('Replace with', '$& \\n');
  fireEvent.click(screen.getByLabelText('All files'));
  await screen.findByText('2 found');
  press('Next match');
  press('Next match');
  expect(useWorkspace.getState().file).toBe('b.verse');
  press('Replace all');
  expect(files()).toEqual({
    'a.verse': A.replace('Roses', () => '$& \\n'),
    'b.verse': '\uFEFF\r\n== two\r\n$& \\n again.\r\n',
  });
  screen.getByText('2 replaced');
  press('Undo edit');
  await screen.findByText('1 found');
});

test.each([/^Files/, 'Outline', 'Find and replace'])('Back closes %s', async (name) => {
  await opened();
  press(name);
  act(() => closeSheetsAbove(0));
  screen.getByRole('button', { name, expanded: false });
});

test('a mistake names its file while a picture is shown', async () => {
  await opened();
  setFiles({ ...files(), 'a.png': Uint8Array.of(1) });
  const mistakes = [{ file: 'a.verse', line: 3, column: 4, severity: 'error', message: 'No “tow”.' }];
  act(() => useChecking.setState({ checked: { mistakes, of: useProject.getState().source } }));
  act(() => useWorkspace.setState({ file: 'a.png' }));
  screen.getByText('a.verse, line 3');
});

test('the source follows a file that is added, renamed and deleted', async () => {
  await opened();
  const answer = async (label, value) => {
    if (label) fill(label, value);
    await act(async () => fireEvent.submit(document.querySelector('dialog form')));
  };
  press(/^Files/);
  press('New file');
  for (const [name, refusal] of [
    ['B', /already “b.verse”/],
    ['../c', /cannot start/],
    ['a.verse/c', /already/],
    ['c.PNG', /is for a picture/],
  ]) {
    await answer('Name', name);
    expect(screen.getByRole('alert').textContent).toMatch(refusal);
  }
  await answer('Name', 'c');
  expect(files()).toMatchObject({ 'a.verse': `USE c.verse\n${A}`, 'c.verse': '' });
  expect(document.querySelector('.editor-text').shadowRoot.activeElement.getAttribute('aria-label')).toBe('c.verse');
  press('Rename c.verse');
  await answer('Name', 'c.png');
  expect(screen.getByRole('alert').textContent).toMatch(/End it in .verse/);
  await answer('Name', 'more/d');
  expect(files()).toMatchObject({ 'a.verse': `USE more/d.verse\n${A}`, 'more/d.verse': '' });
  press('Delete more/d.verse');
  await answer();
  expect(files()).toEqual({ 'a.verse': A, 'b.verse': expect.any(String) });
  expect(made[0].files['more/d.verse']).toBe('');
});

test('a pasted picture never replaces another', async () => {
  await opened();
  const paste = (byte) =>
    fireEvent.paste(document.querySelector('.editor-text'), {
      clipboardData: { types: ['Files'], files: [new File([Uint8Array.of(byte)], 'My map.PNG')] },
    });
  paste(1);
  paste(2);
  await waitFor(() =>
    expect(files()).toMatchObject({
      'pictures/My-map.png': Uint8Array.of(1),
      'pictures/My-map-2.png': Uint8Array.of(2),
    }),
  );
});

test('the guide follows its own links, shows HTML as text, finds words and opens an example', async () => {
  kind.editing = FULL;
  render(<GuidePane />);
  expect((await screen.findByRole('link')).parentElement.textContent).toBe('On, out & <b>so</b>');
  fireEvent.click(screen.getByRole('link', { name: 'On' }));
  screen.getByRole('heading', { name: 'Rhyme' });
  press('Back in the guide');
  press('Open as a new story');
  await waitFor(() => expect(made).toMatchObject([{ files: { 'x.verse': 'a.md 0' } }]));
  expect(files()['a.verse']).toBe(A);
  fill('Search the guide', 'none ORANGE');
  press(/More › Rhyme/);
  expect([...document.querySelectorAll('mark')].map(({ textContent }) => textContent)).toEqual(['Orange', 'none']);
});
