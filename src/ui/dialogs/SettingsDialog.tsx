import type { ReactNode } from 'react';
import type { OfferLevel } from '../../engine/offers/protocol.ts';
import { licencesAddress } from '../../store/licences.ts';
import { changeSettings, type Settings, useSettings } from '../../store/settings.ts';
import { Choice } from './Choice.tsx';
import { Dialog } from './Dialog.tsx';

type Chosen = Omit<Settings, 'model'>;

const CHOICES: { [Name in keyof Chosen]: [label: string, options: Record<Chosen[Name], string>] } = {
  offerLevel: ['Commands to tap', { off: 'Off', basic: 'Basic', all: 'All' }],
  theme: ['Theme', { auto: 'Auto', light: 'Light', dark: 'Dark', contrast: 'High contrast' }],
  size: ['Type size', { small: 'Small', medium: 'Medium', large: 'Large', largest: 'Largest' }],
  face: ['Typeface', { book: 'Book', sans: 'Sans', mono: 'Typewriter' }],
  width: ['Line length', { narrow: 'Narrow', medium: 'Medium', wide: 'Wide' }],
  motion: ['Motion', { auto: 'Auto', reduced: 'Reduced' }],
  sound: ['Sound', { on: 'On', off: 'Muted' }],
  bleeps: ['Bleeps', { on: 'On', off: 'Off' }],
};

const OFFER_HINTS: Record<OfferLevel, string> = {
  off: 'You type everything.',
  basic: 'Exits, and things you have been shown. It gives nothing away.',
  all: 'Whatever changes the game, with fatal moves marked. This spoils puzzles.',
};

export default function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const settings = useSettings();
  return (
    <Dialog title="Settings" onClose={onClose}>
      {(Object.keys(CHOICES) as (keyof Chosen)[]).map((name) => (
        <Choice<string>
          key={name}
          label={CHOICES[name][0]}
          options={CHOICES[name][1]}
          value={settings[name]}
          hint={name === 'offerLevel' ? OFFER_HINTS[settings.offerLevel] : undefined}
          onChange={(value) => changeSettings({ [name]: value })}
        />
      ))}
      <div className="actions">
        <a className="button plain" href={`${licencesAddress()}#${settings.theme}`} target="_blank" rel="noopener">
          Licences
        </a>
      </div>
    </Dialog>
  );
}
