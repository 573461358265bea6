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

export const GESTURES: Action[] = [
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
