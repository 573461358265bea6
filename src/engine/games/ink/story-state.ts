/** inkjs's own saved state, mended so that 2.0 does not come back as 2 and divide as a whole number does. */
import type { Story } from 'inkjs';
import type { InkObject } from 'inkjs/engine/Object';

type Value = InkObject & { value: unknown; valueType: number };

const DECIMAL = 1;

export interface StoryState {
  json: string;
  /** The global decimals that are whole and negative. inkjs reads "2.0f", and has no such form for these. */
  negatives: [name: string, value: number][];
}

export function stateOf(story: Story): StoryState {
  const { state } = story;
  const write = Object.getPrototypeOf(state).WriteJson.bind(state) as typeof state.WriteJson;
  state.WriteJson = (writer) => {
    const writeFloat = writer.WriteFloat.bind(writer);
    writer.WriteFloat = (value) =>
      Number.isSafeInteger(value) && Number(value) >= 0 ? writer.Write(`${value}.0f`) : writeFloat(value);
    write(writer);
  };
  const negatives = globalsOf(story).flatMap(([name, { value, valueType }]): StoryState['negatives'] =>
    valueType === DECIMAL && Number.isInteger(value) && Number(value) < 0 ? [[name, Number(value)]] : [],
  );
  return { json: state.ToJson(), negatives };
}

export function loadState(story: Story, { json, negatives }: StoryState): void {
  const fields = JSON.parse(json);
  for (const [name] of negatives) fields.variablesState[name] = '0.0f';
  story.ResetState();
  story.state.LoadJsonObj(fields);
  for (const [name, value] of negatives) (story.variablesState.GetVariableWithName(name) as Value).value = value;
}

export function globalsOf({ variablesState }: Story): [name: string, value: Value][] {
  return Object.keys(variablesState).map((name) => [name, variablesState.GetVariableWithName(name) as Value]);
}
