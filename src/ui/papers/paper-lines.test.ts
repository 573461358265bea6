import { expect, it } from 'vitest';
import { linesOfPage, linesOfText } from './paper-lines.ts';

it('a blank line is no step of a walkthrough, but parts those around it', () => {
  expect(linesOfText('One \n  two\n \n\nThree\n').map(({ text, isApart }) => [text, isApart])).toEqual([
    ['One', false],
    ['  two', false],
    ['Three', true],
  ]);
});

it('a page break or an end mark is no step of a walkthrough', () => {
  expect(linesOfText('\fOne\tstep\n\f\nTwo\n\x1a').map(({ text }) => text)).toEqual(['One\tstep', 'Two']);
});

it.each([
  [
    '<title>T</title><style>p {}</style><h1>Hints</h1><p>Go\n <b>north</b>.<br>Wait &amp; see.',
    ['Hints', 'Go north.', 'Wait & see.'],
  ],
  ['<ul><li><p>One</p></li><li></li><li>Two</li></ul>End', ['• One', '• Two', 'End']],
  [
    '<table><tr><th>Room</th><td>Thing</td></tr><tr><td>Hall</td><td>Key</td></tr></table>',
    ['Room | Thing', 'Hall | Key'],
  ],
  ['<pre>a  b\n  c</pre>', ['a  b', '  c']],
  ['<details><summary>Why?</summary>Because.</details>', ['Why?', 'Because.']],
  ['<p>&lt;b&gt;<script>let hidden</script></p>', ['<b>']],
])('a page is read as lines of text: %s', (html, lines) => {
  expect(linesOfPage(html).map(({ text }) => text)).toEqual(lines);
});
