scenario: 1
title: The Night Ferry

opening: >
  The last ferry to Saltmarrow casts off at dusk with five passengers. When the fog closes in and the deckhand comes
  round for the fares, she counts six.


  You carry letters for a living, and tonight there is only one: sealed in green wax, addressed to "The Ferry, Midway",
  and paid for in a coin you have never seen before. Captain Orrow has lashed the wheel and will not look astern.
  Wren, the deckhand, is counting again on her fingers. Somewhere under the water, a bell has begun to ring.

essentials: >
  You are a letter carrier aboard the ferry Patience, crossing the Merrow Sound by night in thick fog. You must deliver
  a letter to someone who comes aboard only at the middle of the crossing. The ferry cannot reach shore while a fare
  is unpaid. Nobody aboard is wicked, and everybody is hiding something.

note: Quiet, uncanny and humane. Concrete details of rope, brass and water. End on something the player can act on.

cards:
  - title: Captain Orrow
    type: character
    keys: Orrow,captain,wheelhouse
    entry: >-
      Captain Ysolde Orrow is sixty, broad and sparing of words. Thirty years ago she turned back from the middle of
      the Sound and left a passenger in the water. She has made the crossing every night since, and never looks astern.
  - title: Wren
    type: character
    keys: Wren,deckhand
    entry: >-
      Wren, the deckhand, is fourteen and a week into the job. She counts things when she is frightened. She is the
      only one aboard who can see the sixth passenger without a mirror, and would trade any secret for something to eat.
  - title: The sixth passenger
    type: character
    keys: sixth,stranger,astern,stern
    entry: >-
      The sixth passenger sits at the stern in a coat that never dries. He is courteous, has forgotten his name, and
      cannot pay his fare. He answers any question truthfully, but asks one in return.
  - title: The drowned bell
    type: place
    keys: bell,Midway,chapel
    entry: >-
      Midway is a drowned chapel on a sandbank at the middle of the Sound. Its bell rings once for each fare that is
      owing. At the lowest tide its roof stands clear of the water, and a lamp burns in the belfry.
  - title: The letter
    type: item
    keys: letter,green wax,envelope
    entry: >-
      The letter is warm to the touch, and the hand on it matches the ferry's log. It holds a name and an apology. If
      anyone but the one it is meant for opens it, the page is blank until it is sealed again.
  - title: The odd coin
    type: item
    keys: coin,fare
    entry: >-
      The odd coin is a ferry token of a kind withdrawn thirty years ago. It is good for one crossing, and must be
      given freely.

scripts:
  library: |
    state.satchel ??= ['a sealed letter', 'an odd coin', 'a tin lantern', 'half a seed cake'];

    const die = (sides) => 1 + Math.floor(Math.random() * sides);
    const carried = () => state.satchel.join(', ') || 'nothing';

    Inglenook.command('inventory', { aliases: ['inv', 'i'], help: 'look in your satchel' }, () => {
      return `You carry ${carried()}.`;
    });

    Inglenook.command('take', { parameter: '<thing>', help: 'put something in your satchel' }, (thing) => {
      if (!thing) return 'Take what? Try /take a brass key.';
      state.satchel.push(thing);
      return `You now carry ${thing}.`;
    });

    Inglenook.command('drop', { parameter: '<thing>', help: 'take something out of it' }, (thing) => {
      const place = state.satchel.findIndex((held) => held.toLowerCase().includes(thing.toLowerCase()));
      if (!thing || place < 0) return `Drop what? You carry ${carried()}.`;
      return `You no longer carry ${state.satchel.splice(place, 1)[0]}.`;
    });

    Inglenook.command('roll', { aliases: ['r'], parameter: '[2d6+1]', help: 'roll dice' }, (dice) => {
      const wanted = dice.replace(/\s/g, '').toLowerCase() || '2d6';
      const parts = /^([1-9]\d?)?d([1-9]\d{0,2})([+-]\d{1,3})?$/.exec(wanted);
      if (!parts) return 'Name the dice like this: /roll d20, or /roll 2d6+1.';
      const rolls = Array.from({ length: Number(parts[1] ?? 1) }, () => die(Number(parts[2])));
      const total = rolls.reduce((sum, roll) => sum + roll, Number(parts[3] ?? 0));
      return `${wanted}: you roll ${rolls.join(' and ')}, for a total of ${total}.`;
    });

    // A command that returns an action takes a turn, and the narrator tells what comes of it.
    Inglenook.command('dare', { parameter: '<deed>', help: 'try something risky, and let the dice decide' }, (deed) => {
      if (!deed) return 'Dare what? Try /dare climb the mast.';
      const total = die(6) + die(6);
      const luck = total >= 10 ? 'it goes well' : total >= 7 ? 'it works, at a cost' : 'it goes wrong';
      Inglenook.say(`2d6: ${total}.`);
      return { action: `You try to ${deed}, and ${luck}.` };
    });

  input: |
    const modifier = (text) => {
      if (info.actionCount === 0) {
        state.message = 'Type what you do, or /dare something risky. /inventory opens your satchel; /help has the rest.';
      }
      return { text };
    };
    modifier(text);

  context: |
    // Near the end of the prompt, so that a change of inventory leaves its start as it was.
    const modifier = (text) => ({ text: text.replace("[Author's note:", (note) => `[You carry ${carried()}.]\n${note}`) });
    modifier(text);
