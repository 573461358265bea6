/** Actions that change nothing by themselves. They give a sensible reply, and are there for a story's rules to use. */
import type { MessageId } from '../language/messages.ts';
import { type Action, type Target, tellingPlayer } from './action.ts';

type Gesture = MessageId extends infer Id ? (Id extends `${infer Name}.done` ? Name : never) : never;

const TOOL: Target = { needs: 'hold' };

function gesture(id: Gesture, grammar: string[], noun: Target['needs'] = 'touch', second: Target = TOOL): Action {
  const uses = (slot: string): boolean => grammar.some((line) => line.includes(slot));
  return {
    id,
    grammar,
    ...(uses('{noun}') && { noun: { needs: noun } }),
    ...(uses('{second}') && { second }),
    report: tellingPlayer(`${id}.done`),
  };
}

function withTool(verbs: string): string[] {
  return [`${verbs} {noun}`, `${verbs} {noun} with/using {second}`];
}

const FIRM: Action[] = [
  gesture('attack', withTool('attack/hit/break/smash/kick/punch/fight/kill/strike/destroy')),
  gesture('blow', ['blow [on/into] {noun}']),
  gesture('burn', [...withTool('burn/ignite/kindle/light'), 'set fire to {noun}']),
  gesture('buy', ['buy/purchase {noun}'], 'sight'),
  gesture('consult', ['consult {noun} about/on {text}', 'look up {text} in {noun}', 'read about {text} in {noun}']),
  gesture('cut', withTool('cut/slice/chop/prune/saw')),
  gesture('dig', ['dig', ...withTool('dig [in/up]')]),
  gesture('fill', ['fill {noun}', 'fill {noun} with/from/at {second}'], 'touch', { needs: 'touch' }),
  gesture('jump', ['jump/hop/leap', 'jump/leap [over/across] {noun}']),
  gesture('kiss', ['kiss/hug/embrace {noun}']),
  gesture('knock', ['knock/tap/rap [on/at] {noun}']),
  gesture('listen', ['listen', 'listen to/at {noun}', 'hear {noun}'], 'sight'),
  gesture('look-behind', ['look/l/search behind {noun}']),
  gesture('look-under', ['look/l/search under/beneath/underneath/below {noun}']),
  gesture('pour', ['pour/spill [out] {noun}', 'pour {noun} on/onto/over/in/into {second}'], 'touch', {
    needs: 'touch',
  }),
  gesture('pray', ['pray']),
  gesture('pull', ['pull/drag/tug/yank/haul [on] {noun}']),
  gesture('push', ['push/press/move/shove/shift/nudge {noun}']),
  gesture('repair', withTool('repair/fix/mend')),
  gesture('rub', withTool('rub/clean/polish/wipe/scrub/dust/wash')),
  gesture('set', ['set/adjust/turn {noun} to {text}']),
  gesture('shout', ['shout/yell/scream']),
  gesture('sing', ['sing/hum/whistle']),
  gesture('sleep', ['sleep/nap/rest']),
  gesture('smell', ['smell/sniff', 'smell/sniff {noun}'], 'sight'),
  gesture('sorry', ['sorry/apologise/apologize']),
  gesture('squeeze', ['squeeze/squash {noun}']),
  gesture('swim', ['swim/dive', 'swim/dive [in/across] {noun}'], 'sight'),
  gesture('swing', ['swing [on] {noun}']),
  gesture('taste', ['taste/lick {noun}']),
  gesture('thank', ['thank {noun}', 'thanks', 'thank you'], 'sight'),
  gesture('think', ['think/ponder']),
  gesture('throw', ['throw/toss/hurl {noun}', 'throw/toss/hurl {noun} at/to/in/into/on/over {second}'], 'hold', {
    needs: 'sight',
  }),
  gesture('tie', ['tie/attach/fasten {noun} to/on/round/around {second}', 'tie [up] {noun}'], 'touch', {
    needs: 'touch',
  }),
  gesture('touch', withTool('touch/feel/pat/stroke/pet/poke/prod')),
  gesture('turn', ['turn/rotate/twist/spin/screw/unscrew {noun}']),
  gesture('untie', ['untie/detach/unfasten/free {noun}']),
  gesture('use', ['use {noun}', 'use {noun} on/with/in {second}'], 'touch', { needs: 'sight' }),
  gesture('wake', ['wake/awaken/rouse [up] {noun}', 'wake {noun} up', 'wake [up]']),
  gesture('wave', ['wave', 'wave/shake/brandish {noun}'], 'hold'),
];

const GIVING_WAY: Action[] = [
  gesture('bend', ['bend/fold/crumple {noun}']),
  gesture('bow', ['bow/kneel/curtsy/nod [down]', 'bow/kneel/curtsy/nod to/at/before {noun}'], 'sight'),
  gesture('catch', ['catch {noun}'], 'sight'),
  gesture('count', ['count {noun}'], 'sight'),
  gesture('cry', ['cry/weep/sob/sigh']),
  gesture('curse', ['curse/swear/damn']),
  gesture('dance', ['dance', 'dance with {noun}']),
  gesture('drive', ['drive/steer/sail {noun}']),
  gesture('hide', ['hide/crawl/go/get under/beneath/behind {noun}']),
  gesture('laugh', ['laugh/smile/grin', 'laugh/smile/grin at {noun}'], 'sight'),
  gesture('lower', ['lower {noun}']),
  gesture('play', ['play [with/on] {noun}']),
  gesture('point', ['point [at/to] {noun}', 'point/aim {noun} at {second}'], 'sight', { needs: 'sight' }),
  gesture('put-under', ['put/place/hide/slide/push {noun} under/beneath/behind {second}'], 'touch', { needs: 'touch' }),
  gesture('raise', ['raise/hoist {noun}']),
  gesture('row', ['row/paddle', 'row/paddle {noun}']),
  gesture('shine', ['shine/flash {noun}', 'shine/flash {noun} on/at/in/into/down/up/under {second}'], 'touch', {
    needs: 'sight',
  }),
  gesture(
    'shoo',
    ['shoo/scare/frighten/chase [away/off] {noun}', 'shoo/scare/frighten/chase {noun} away/off'],
    'sight',
  ),
  gesture('tear', ['tear/rip [up] {noun}', 'tear/rip {noun} up']),
  gesture('wave-to', ['wave to/at {noun}'], 'sight'),
  gesture('wind', ['wind [up] {noun}', 'wind {noun} up']),
  gesture('write', ['write/draw on/in {noun}', 'write/draw']),
];

export const GESTURES: Action[] = [...FIRM, ...GIVING_WAY.map((action) => ({ ...action, givesWay: true }))];
