/** The words that can stand in each role, the story's own before the standard ones. */
import type { Suggestion } from '../../../../studio/editing/protocol.ts';
import { STANDARD_ACTIONS } from '../../actions/standard.ts';
import { MESSAGES } from '../../language/messages.ts';
import { STANDARD_DIRECTIONS } from '../../model/directions.ts';
import { BUILT_IN_VALUES, FIELD_MEANINGS, FUNCTIONS, ROLES, TRAIT_MEANINGS } from './glossary.ts';
import type { Survey } from './names.ts';
import type { Sort } from './shapes.ts';

export function listed(meanings: Record<string, string>, sort: string): Suggestion[] {
  return Object.entries(meanings).map(([label, about]) => ({ label, sort, about }));
}

export class Vocabulary {
  readonly #survey: Survey;

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  named(...sorts: Sort[]): Suggestion[] {
    return this.#survey.names
      .filter(({ sort }) => sorts.includes(sort))
      .map(({ id, sort, about, spot }) => ({ label: id, sort, about, spot }));
  }

  get roles(): Suggestion[] {
    return listed(ROLES, 'in any rule');
  }

  get traits(): Suggestion[] {
    return [...this.named('trait', 'kind', 'region'), ...listed(TRAIT_MEANINGS, 'trait')];
  }

  get fields(): Suggestion[] {
    const holds = { label: 'holds', insert: 'holds()', caret: 6, about: 'Whether a thing is in it, at any depth.' };
    return [...this.named('value'), ...listed(FIELD_MEANINGS, 'field'), ...this.traits, holds];
  }

  /** What an expression can start with. */
  get terms(): Suggestion[] {
    const own = this.named('variable', 'thing', 'room').map((name) =>
      /^[a-z_]\w*$/i.test(name.label) ? name : { ...name, insert: `thing('${name.label}')` },
    );
    const calls = Object.entries(FUNCTIONS).map(([label, [, about]]) => ({
      ...{ label, about, sort: 'function' },
      ...{ insert: `${label}('')`, caret: label.length + 2, leadsOn: true },
    }));
    const truths = [{ label: 'true' }, { label: 'false' }];
    return [...own, ...this.roles, ...listed(BUILT_IN_VALUES, 'value'), ...calls, ...truths];
  }

  get directions(): Suggestion[] {
    return [...this.named('direction'), ...STANDARD_DIRECTIONS.map((label) => ({ label, sort: 'direction' }))];
  }

  get verbs(): Suggestion[] {
    const standard = STANDARD_ACTIONS.map(({ id, grammar }) => ({
      label: id,
      sort: 'verb',
      about: grammar.slice(0, 3).join(' · '),
    }));
    const own = this.#survey.verbWords.map((label) => ({ label, sort: 'verb' }));
    const anything = { label: 'anything', about: 'Every action.' };
    return [...this.named('verb'), ...own, ...standard, anything];
  }

  /** What follows the verb in a rule's key. */
  get nouns(): Suggestion[] {
    return [
      ...this.named('thing', 'scenery', 'room'),
      ...this.roles,
      { label: 'anything', about: 'Any thing at all.' },
      {
        label: 'any',
        insert: 'any ',
        leadsOn: true,
        about: 'Whatever has the trait, or is of the kind, that follows.',
      },
      ...this.directions,
      ...['on', 'to', 'with', 'at', 'from', 'under', 'behind', 'about', 'for', 'off'].map((label) => ({ label })),
    ];
  }

  get messages(): Suggestion[] {
    return listed(MESSAGES, 'message');
  }
}
