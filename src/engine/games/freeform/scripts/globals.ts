export const LONGEST_LOG = 2000;

/**
 * Source for QuickJS: a function that sets up the globals of AI Dungeon's scripting, and returns another that collects
 * what a script made of them. Only JSON crosses the boundary, so a script holds nothing of the host's.
 */
export const GLOBALS = `(function (givenJson, stateJson, cardsJson, installCommands) {
  const { parse, stringify } = JSON;
  const given = parse(givenJson);

  const logs = [];
  function log(...values) {
    if (logs.length >= 100) return;
    const show = (value) => {
      try {
        return typeof value === 'object' && !(value instanceof Error) ? stringify(value) : String(value);
      } catch {
        return String(value);
      }
    };
    logs.push(values.map(show).join(' ').slice(0, ${LONGEST_LOG}));
  }
  const console = { log, info: log, warn: log, error: log, debug: log };

  // Mulberry32.
  let random = given.random;
  Math.random = () => {
    random = (random + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(random ^ (random >>> 15), random | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };

  // The clock moves when it is read, so that a script which waits for it is not left waiting.
  let now = given.now;
  Date.now = () => now++;
  globalThis.Date = new Proxy(Date, {
    construct: (target, parts, made) => Reflect.construct(target, parts.length ? parts : [target.now()], made),
    apply: (target) => new target(target.now()).toString(),
  });

  let added = 0;
  function addStoryCard(keys = '', entry = '', type, title, description, options) {
    // Old callers put a boolean where the type or the title now goes.
    const text = (value, otherwise) => (typeof value === 'string' ? value : otherwise);
    if (keys && arguments.length <= 3 && storyCards.some((card) => card?.keys === keys)) return false;
    const card = {
      id: String(given.firstCardId + added++),
      keys,
      entry,
      type: text(type, 'Custom'),
      title: text(title, keys),
      description: text(description, ''),
    };
    storyCards.push(card);
    return options?.returnCard ? card : storyCards.length - 1;
  }
  function cardAt(index) {
    if (!storyCards[index]) throw new Error('There is no story card at index ' + index);
    return storyCards[index];
  }
  function updateStoryCard(index, keys, entry, type, title, description) {
    const card = cardAt(index);
    for (const [field, value] of Object.entries({ keys, entry, type, title, description })) {
      if (value != null && typeof value !== 'boolean') card[field] = value;
    }
  }
  function removeStoryCard(index) {
    cardAt(index);
    storyCards.splice(index, 1);
  }

  const cards = parse(cardsJson);
  Object.assign(globalThis, {
    text: given.text,
    stop: false,
    state: parse(stateJson),
    info: given.info,
    history: given.history.map((action) => ({ ...action, rawText: action.text })),
    storyCards: cards,
    worldInfo: cards,
    worldEntries: cards,
    addStoryCard,
    updateStoryCard,
    removeStoryCard,
    addWorldEntry: addStoryCard,
    updateWorldEntry: updateStoryCard,
    removeWorldEntry: removeStoryCard,
    log,
    console,
    sandboxConsole: console,
  });
  state.memory ??= {};
  state.placeholders ??= given.placeholders;
  const commands = installCommands(given.hook);

  return function collect(returned) {
    const result = commands.answer() ?? returned;
    const stop = result?.stop === true;
    const ending = given.hook === 'output' || (given.hook === 'input' && (stop || given.info.actionCount === 0));
    const messages = ending ? commands.flush() : [];
    const notice = state?.message;
    delete state?.message;
    const cardsNow = stringify(storyCards);
    return stringify({
      text: result?.text == null ? result?.text : String(result.text),
      stop,
      messages,
      notice,
      state: stringify(state),
      cards: cardsNow === cardsJson ? undefined : cardsNow,
      commands: commands.list(),
      random,
      logs,
    });
  };
})`;
