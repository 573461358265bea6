import { joined } from '../language/english.ts';
import type { Event } from '../language/narration.ts';
import { type Entity, NOTHING, type Topic } from '../model/entity.ts';
import type { Scene } from '../model/scene.ts';
import { visibleThings } from '../model/scope.ts';
import { wordsOf } from '../parser/words.ts';
import { type Act, type Action, byPlayer, carried, inHand, someoneElse, type Target, telling } from './action.ts';
import { takeOffIfWorn } from './handling.ts';
import { labelOf, topicsInMind, topicsMeant } from './topics.ts';

const listener: Target = { needs: 'sight', fits: someoneElse, implied: someoneElse, person: true };

function whyNotTalkTo(person: Entity, scene: Scene): Event | undefined {
  if (!byPlayer(scene)) return 'order.refused';
  if (person === scene.actor) return 'talk.self';
  return scene.world.is(person, 'person') ? undefined : { id: 'talk.notPerson', noun: person };
}

function discuss(act: Act, person: Entity, topics: readonly Topic[], otherwise: Event): void {
  if (topics.some((topic) => act.respond(topic.response, person))) return;
  if (!act.respond(person.character?.shrug ?? [], person)) act.tell(otherwise);
}

function conversing(id: string, grammar: string[]): Action {
  return {
    id,
    grammar,
    noun: listener,
    validate: (scene) => whyNotTalkTo(scene.noun, scene),
    execute: (act) => discuss(act, act.noun, topicsMeant(act.world, act.noun, act.text), 'ask.shrug'),
  };
}

const ask = conversing('ask', ['ask/question {noun} about/for {text}', 'talk/speak/chat to/with {noun} about {text}']);
const tell = conversing('tell', ['tell {noun} about {text}']);

const talk: Action = {
  id: 'talk',
  grammar: ['talk/speak/chat to/with {noun}', 'greet/talk {noun}', 'hello/hi/hey {noun}', 'say hello/hi to {noun}'],
  noun: listener,
  describes: true,
  validate: (scene) => whyNotTalkTo(scene.noun, scene),
  report(act: Act): void {
    const { noun } = act;
    if (!act.respond(noun.character?.greeting ?? [], noun)) act.tell('talk.greeting');
    const labels = topicsInMind(noun, act).map((topic) => labelOf(act.world, topic));
    if (labels.length > 0 && !act.world.question) act.tell({ id: 'talk.topics', text: joined(labels, 'or') });
  },
};

/** Words spoken aloud go to the only person present, if the player names nobody. */
const say: Action = {
  id: 'say',
  grammar: ['say/answer/reply/whisper {text}', 'say/answer/reply/whisper/shout {text} to {noun}', 'shout/yell {text}'],
  noun: { needs: 'sight' },
  validate: (scene) => (scene.noun === NOTHING && byPlayer(scene) ? undefined : whyNotTalkTo(scene.noun, scene)),
  execute(act: Act): void {
    const said = wordsOf(act.text).join(' ');
    const present = visibleThings(act.world).filter((thing) => someoneElse(thing, act));
    const person = act.noun === NOTHING && present.length === 1 ? present[0] : act.noun;
    if (said === 'yes' || said === 'no') act.attempt(said, {});
    else if (!person || person === NOTHING) act.tell('say.unheard');
    else if (said === 'hello' || said === 'hi') act.attempt('talk', { noun: person });
    else discuss(act, person, topicsMeant(act.world, person, act.text), { id: 'ask.shrug', noun: person });
  },
};

const askFor: Action = {
  id: 'ask-for',
  grammar: ['ask/beg {noun} for {second}'],
  noun: listener,
  second: {
    needs: 'sight',
    fits: (thing, { world, noun }) => world.holderOf(thing) === noun && !world.is(thing, 'part'),
  },
  validate(scene: Scene): Event | undefined {
    const { world, noun, second } = scene;
    const refusal = world.is(noun, 'obedient') ? undefined : 'ask-for.kept';
    return whyNotTalkTo(noun, scene) ?? (world.encloses(noun, second) ? refusal : 'ask-for.notTheirs');
  },
  execute(act: Act): void {
    if (!act.attempt('give', { actor: act.noun, noun: act.second, second: act.actor })) act.fail();
  },
};

const give: Action = {
  id: 'give',
  grammar: ['give/offer/hand/pass/feed/pay {noun} to {second}', 'give/offer/hand/pass/feed/pay {second} {noun}'],
  noun: { needs: 'hold', fits: carried, all: inHand },
  second: { needs: 'touch', fits: someoneElse, implied: someoneElse, person: true },
  validate({ world, second, actor }: Scene): Event | undefined {
    if (second === actor) return 'take.already';
    if (!world.is(second, 'person')) return 'give.notPerson';
    return world.is(second, 'accepting') || second === world.player ? undefined : 'give.refused';
  },
  prepare: takeOffIfWorn,
  execute: ({ world, noun, second }) => world.move(noun, second),
  report: telling('give.done'),
};

const show: Action = {
  id: 'show',
  grammar: ['show/present {noun} to {second}', 'show {second} {noun}'],
  noun: { needs: 'sight', fits: carried },
  second: listener,
  validate: (scene) => whyNotTalkTo(scene.second, scene),
  execute(act: Act): void {
    const topics = act.second.character?.topics.filter(({ things }) =>
      things.some(({ baseId }) => baseId === act.noun.baseId),
    );
    discuss(act, act.second, topics ?? [], 'show.shrug');
  },
};

/** A story's rules for SORRY are its rules for any apology, unless it has one for this person. */
const apologise: Action = {
  id: 'apologise',
  givesWay: true,
  grammar: ['apologise/apologize/sorry [to] {noun}'],
  noun: { needs: 'sight', person: true },
  describes: true,
  validate: (scene) => whyNotTalkTo(scene.noun, scene),
  report(act: Act): void {
    if (act.world.story.actions.has('sorry')) act.attempt('sorry', {});
    else act.tell('sorry.done');
  },
};

export const goodbye: Action = {
  id: 'goodbye',
  givesWay: true,
  grammar: ['goodbye/bye/farewell', 'goodbye/bye/farewell [to] {noun}', 'good bye', 'bye bye'],
  noun: { needs: 'sight', person: true },
  validate: (scene) => (scene.noun === NOTHING ? undefined : whyNotTalkTo(scene.noun, scene)),
  report(act: Act): void {
    const present = visibleThings(act.world).filter((thing) => someoneElse(thing, act));
    const items = act.noun === NOTHING ? present : [act.noun];
    act.tell(items.length > 0 ? { id: 'goodbye.said', items } : 'talk.nobody');
  },
};

function answering(id: 'yes' | 'no', words: string): Action {
  return {
    id,
    grammar: [words],
    prerequisite: ({ world }) => world.question !== undefined,
    validate: ({ world }) => (world.question === undefined ? 'yes.unasked' : undefined),
    execute({ world, respond }: Act): void {
      const question = world.story.questions.get(world.question ?? '');
      world.question = undefined;
      if (question) respond(question[id], world.asker ?? question.owner);
    },
  };
}

export const TALKING: Action[] = [
  ask,
  tell,
  talk,
  say,
  askFor,
  give,
  show,
  answering('yes', 'yes/y/yeah/ok/okay/sure'),
  answering('no', 'no/nope'),
  apologise,
  goodbye,
];
