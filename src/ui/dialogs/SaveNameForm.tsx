import { type ComponentProps, type ReactNode, useState } from 'react';
import { MAX_SAVE_NAME_LENGTH } from '../../engine/playthrough/protocol.ts';

interface Props extends Pick<ComponentProps<'input'>, 'aria-label' | 'placeholder' | 'autoFocus'> {
  onSave(name: string): void;
}

export function SaveNameForm({ onSave, ...field }: Props): ReactNode {
  const [name, setName] = useState('');
  return (
    <form
      className="field-row"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(name.trim());
        setName('');
      }}
    >
      <input
        className="field"
        maxLength={MAX_SAVE_NAME_LENGTH}
        value={name}
        onChange={({ target }) => setName(target.value)}
        {...field}
      />
      <button type="submit" className="button primary">
        Save
      </button>
    </form>
  );
}
