# The front legs. Everything he reports is the theatre as it used to be.
things:
  desmond:
    name: Desmond
    aka: [Des, Mr Lisle, front, brogues, oxblood brogue, braces, waistcoat, trousers]
    in: [dressing_room, corridor, wardrobe, stage_door, yard, prompt_corner, scene_dock, trap_room, stage, front]
    is: [male, scenery]
    invites: talk to this
    description:
      - { if: here == front, say: "A hand on my belt, and some breathing. So that’s what it’s like." }
      - if: reflected
        say: >
          One brogue was brown and one was oxblood. They had been since Boxing Day. I’d thought he was making a
          statement.
      - >
        Desmond Lisle, seventy-four, late of the Old Vic (one season). I knew him as a pair of red braces, the seat of
        some very good trousers, and two brogues, which didn’t quite match.
    instead:
      kick this: I’ve only ever done it on cue.
      pull, push, turn: { try: steer desmond }
      touch, kiss, squeeze: I gave the braces a small twang. He knew what was meant.
      smell: Bay rum, on top of everything else.
      listen: He hums when he’s on ground he knows. He’d not hummed much that night.
      thank: “Whatever for?” he said, very pleased.
      give anything to this, show anything to this:
        - { if: "!noun.carried || noun.part", refuse: "I could hardly pass {the noun} up the inside of a horse." }
        - { if: noun == coin && here == stage_door, try: steer to crumbs }
        - { if: noun == mints, say: “Not before a performance. They make me whistle.” }
        - { if: confessed, say: "I told him what it was. “Thank you,” he said. “I’d have said *charming*.”" }
        - I passed {the noun} up past his ear. “Charming,” he said, and passed {them noun} back.
    orders:
      look, look up: { run: outlook }
      examine display, read display: { run: guess }
      take plume: { try: examine plume }
      bite: { try: bite }
      anything: “I don’t take direction, dear heart. If you want me somewhere, STEER.”
    greeting:
      - { if: here == front, run: the_house }
      - { if: here == stage, say: "“Not *now*, Norma. Find me my mark.”" }
      - say: "{one of}“Desmond,” I said, to the small of his back.{or}I gave the braces a tug.{stopping} “{one of}Dear heart?{or}Speaking.{or}Norma.{in turn}”"
        repeat: true
        choose:
          Ask about the rosette: { if: reflected && !confessed, leave: true, run: confession }
          Ask what he can see: { run: outlook }
          Ask him to read the display: { if: here == trap_room && !reflected, run: guess }
          Ask how the house is: { if: "!reflected", once: true, run: packed }
          Tell him about the pony:
            if: pony.known
            once: true
            say: >
              “A *real* one?” He thought it over. “Can it count? Can it cross its legs and lean on the proscenium? Then
              I don’t see what it brings.”
          Get him on the old days:
            say: It never took much.
            choose:
              How we met:
                once: true
                say: >
                  “Cleethorpes. My back legs had gone off with a conjuror, and you came round with the ices. I said,
                  can you bend? You said, what’s it pay? I have had two wives, Norma, and neither asked anything so
                  sensible.”
              His Hamlet:
                once: true
                say: “I was understudying, you know, and on the Thursday he ate a whelk.”
                choose:
                  Let him go on:
                    say: >
                      “I got as far as *too, too solid*, and I could see every face. Nine hundred, like eggs in a
                      rack. I can see them now, whenever I like. And then he felt better, and they stopped the play and
                      put him back on.” He sighed. “Eleven minutes. But I’ve kept them nice.”
                    award: listener
                  Finish it for him: “Eleven minutes,” I said. “You rush it,” said Desmond.
              Why he sold the Rover:
                once: true
                say: >
                  “One meets such interesting people on the bus.” He had loved that car. He’d taken to meeting me at
                  the stop, too, and giving me his arm all the way in, which I put down to manners.
              On second thoughts, no: “Just as you like,” he said, wounded.
          Get on: { leave: true, say: "“Walk on,” said Desmond." }
    topics:
      the house, audience: { run: packed }
      plume, feathers: "{if plumed}“One feels taller.”{else}“Third hook from the door in Wardrobe. It has never been anywhere else.”{end}"
      pony, Kevin, hooves: "{if pony.known}“An amateur.”{else}“Mr Prewitt? He’s been very good to us.”{end}"
      display, weight, number, dial: { run: guess }
      rosette, gauze, eyes, sight, eyesight, blind, blindness:
        - { if: confessed, say: “I’m told it’s red.” }
        - { if: reflected, run: confession }
        - “Never better,” said Desmond, which wasn’t quite what I’d asked.
      himself, Desmond, Hamlet, Rover, car: “Ah, well, if you’ve a moment, TALK TO me properly.”
      me, Norma: “The finest hindquarters of your generation. I’ve said so in print.”
      Bev, Pat: “A treasure. One always knows her by her voice.”
      hamper, machine, safety man: “I can’t think why people want to *move* things.”
      Marigold, horse, costume: “I play her as a widow.”
      anything: "“{one of}I leave all that to you, dear heart{or}Gielgud had a story about that, but it isn’t suitable{in turn}.”"

routines:
  packed:
    - { if: here == front, run: the_house }
    - { if: confessed, say: “Ask me in the bow.” }
    - >
      “How’s the house?” I said. I asked every night, never having seen one.

      “Packed, Norma. To the gods. They’re hanging off the cherubs.”
  guess:
    - { if: here != trap_room, say: “All in good time.” }
    - { if: confessed, say: "“There’s a sort of pink glow,” he said. “Is that it?”" }
    - >
      {one of}“Nineteen,” said Desmond at once. “Stone?” I said. “We were more than that in Cleethorpes.”{or}“I tell a
      lie. Thirty-four.” His feet were pointing at the stairs.{or}“It’s one of those modern numbers, Norma. It doesn’t
      really come across.”{or}“What would you *like* it to be?”{stopping}
  outlook:
    - { if: confessed, say: "“Porridge,” he said, “with a nice bright rim. But do go on asking.”" }
    - { if: here == dressing_room, say: "“My mirror, my telegrams, and the door standing wide.”" }
    - { if: here == corridor, say: "“The old playbills, all down the wall. There we are in *Mother Goose*. How well we look.”" }
    - if: here == wardrobe
      say: "{if plumed}“Frocks, dear heart, to the horizon.”{else}“Frocks. And our hook, with nothing on it. I’ve had a good feel with my nose.”{end}"
    - { if: here == stage_door, say: "“The hatstand, and Arthur’s pigeonholes. Nothing for us.”" }
    - { if: here == yard, say: "“A full moon, Norma, and every star in the shop.”" }
    - { if: here == prompt_corner, say: "“Ropes, gloom, and our dear old ramp.”" }
    - { if: here == scene_dock, say: "“The Baron’s kitchen, the palace, and the enchanted wood. It’s like a life flashing past.”" }
    - "“Machinery,” he said. “Of various kinds.” He had never been down there before."
