# Each puzzle hands the next one a tool: a kick, then a mark on the floor, then both together.
snippets:
  floor: "{one of}“Floor, Norma?” said Desmond. He always asked, going into a room. I gave it him.{or}“Floor, Norma?”{stopping}"

rooms:
  dressing_room:
    name: Dressing Room Nine
    description: >
      Green lino, with a drift of face powder along one side. The door was north{if hamper.shifted}, and the hamper
      had fetched up in the corner{else}, and somebody had parked a wicker hamper across it{end}.

      {first time}“All clear ahead,” said Desmond. “Shall we?” *(You can TALK TO DESMOND at any time.)*{only}
    exits:
      north: &way_out
        to: corridor
        if: hamper.shifted
        else: >
          {one of}Desmond strode out. There was a creak of wicker, and I went into him like the second half of a
          concertina. “That wasn’t there,” he said.{or}The hamper was still in the way, and I was the end with the
          kick.{stopping}
      out: *way_out
    scenery:
      lino, floor, linoleum, corner: I’d watched that pattern wear off. It used to be ferns.
      door, doorway: "Open, {if hamper.shifted}and clear{else}for all the good it did{end}."
    instead:
      open dressing_room/door, close dressing_room/door: It had stood open since the handle came off, in the Jubilee.
      enter dressing_room/door: { try: north }
    things:
      mirror: { is: hearsay, aka: [shelf, puff], description: "“Bulbs all round it,” said Desmond, “and a distinguished horse in the middle.”" }
      telegrams: { is: [hearsay, plural], description: "“*Break four legs*,” said Desmond, without turning his head. He had them by heart." }
      powder:
        name: face powder
        aka: drift
        article: some
        is: mark
        description: Desmond did a full make-up every night, to go inside a head. {steering}
        instead:
          steer to this: >
            Left brace, right brace, whoa. “Bite,” I said. There was a soft noise, and a long pause, and then the horse
            sneezed from end to end. “My puff,” said Desmond. “Yes. Just where I left it.”
      hamper:
        name: wicker hamper
        aka: [basket, skip, castors, label, lid]
        is: scenery
        values: { shifted: false }
        invites: kick this
        description: >
          A costume hamper on castors, labelled MOVED FOR YOUR SAFETY.
          {if !this.shifted}It came up to Desmond’s thighs. I couldn’t think how he’d missed it.{end}
        instead:
          kick this:
            - { if: this.shifted, say: It had learned its lesson. }
            - say: >
                I brought us round stern first, took the weight on the braces and gave it both feet. It crossed the
                room like a tram.

                “I was about to suggest that,” said Desmond.
              set: { this.shifted: true }
              score: 3
          push, pull, take, turn: I had one arm, through a flap. All my strength was in my KICK.
          open, search, enter: The lid was strapped down, and the buckle was above my station.
      mug:
        name: "{if this.holding == nothing}empty mug{else}mug of {this.holding}{end}"
        aka: cup
        is: vessel
        values: { holding: { thing: tea } }
        appearance: Desmond’s mug of tea was on the floor, where I’d put it for him.
        description: >
          It said WORLD’S BEST FRONT. I had it done specially.
          {if this.holding == tea}The tea was stone cold, and mostly milk.{else if this.holding == water}It was full of rainwater.{end}

  corridor:
    name: The Corridor
    description: >
      {first time}{floor}{only}

      Red concrete, with a brand-new yellow line down it. The line ran north to prompt corner. Loose sequins led west to
      Wardrobe, a draught came from the stage door to the east, and our room was south.
    exits: { north: prompt_corner, west: wardrobe, east: stage_door, south: dressing_room }
    scenery:
      concrete, floor: It had four clean squares on it, where the fire buckets had stood since the war.
      clean squares, fire buckets: The buckets had been taken away as a fire risk.
      yellow line: The safety man’s. It was still tacky, and he had walked back along it.
      sequins, sequin: They get everywhere. I had one come out of my ear in August.
      draught: It came straight off the Irish Sea and in at the flap.
    things:
      playbills:
        is: [hearsay, plural]
        aka: [posters, bills]
        description: >
          “All present,” said Desmond. “Dear old *Aladdin*.” That was odd, because I could see the frames, stacked
          along the skirting with their faces to the wall.
      frames: { is: [scenery, plural], aka: stack, description: Taken down that afternoon in case they fell on anyone. }
      coin:
        name: pound coin
        aka: money
        appearance: A pound coin had rolled against the skirting.
        description: I’ve had four hundred and twelve pounds off floors. It’s the only perk.

  wardrobe:
    name: Wardrobe
    description: >
      {first time}{floor}{only}

      Carpet, with pins in it. Hems hung down all round me, in a different order from that morning. Over in the far
      corner, where there’d never been anything, lay a few pink feathers. The corridor was east.
    exits: { east: corridor, out: corridor }
    scenery:
      carpet, floor, far corner: You wouldn’t cross it barefoot for a bet.
      pins, pin: I picked my way.
      hems, hem, frocks, costumes, dresses, villagers, courtiers, mice: Villagers, villagers, courtiers, mice. The mice were villagers with a tail on.
      treadle, sewing machine: Cast iron. The safety man had tried to move it and gone home early.
    things:
      hook: { is: hearsay, aka: hooks, description: "“Third from the door, and bare,” said Desmond. “We have been burgled.”" }
      plume:
        is: [scenery, distant]
        description:
          - { if: plumed, say: "Two feet of pink ostrich. I knew it by the way it made him walk." }
          - “Not on its hook,” said Desmond, “and so, not here.” He didn’t seem to be looking anywhere else.
        before:
          take: { if: "!plumed", refuse: "It would be up in Desmond’s half, if it was anywhere. I’d have to find it from below." }
        instead:
          drop, take off, give this to anything: It was on now, and it was staying on.
          show this to bev: { try: talk to bev }
      feathers:
        name: pink feathers
        aka: [feather, ostrich]
        is: [mark, plural]
        description: Ostrich, and fresh down. Only one thing we owned moulted that colour. {steering}
        instead:
          steer to this:
            - { if: plumed, say: We’d had the only one. }
            - say: >
                I walked him into the corner until his brogues were on the feathers. “There’s nothing here, Norma.”

                “Bite,” I said.

                “Mmf,” said Desmond. “*There* it is.” Two tartan bedsocks came over and rose on tiptoe, and I felt the plume go
                home in its socket.
              set: { plumed: true }
              move: { plume: player }
              make: { plume: [part, not distant] }
              score: 4
      slipper:
        name: "glass slipper{if this.holding != nothing} of {this.holding}{end}"
        aka: [shoe, perspex]
        is: vessel
        appearance: The spare glass slipper had been kicked under the hems.
        description: >
          Perspex, size eight. It would have fitted either Sister.
          {if this.holding == nothing}Like all stage shoes it was perfectly watertight, from the inside.{else}It was full of {this.holding}.{end}
        instead:
          wear: I tried it, of course. Everybody does. I could have got both feet in.
      pat:
        name: "{if this.known}Pat{else}pair of tartan bedsocks{end}"
        aka: [Pat, bedsocks, socks, wardrobe mistress]
        is: [footwear, female]
        appearance: "{if this.known}Pat’s bedsocks were{else}A pair of tartan bedsocks was{end} working the treadle."
        description: Pat, the wardrobe mistress. She’d started in November, and I had never heard her without pins in her mouth.
        instead:
          kick this: She had the only hand on the zip.
        greeting:
          say: “Mm?” said Pat, through the pins.
          repeat: true
          choose:
            Ask where the plume is:
              if: "!plumed"
              say: “He’s rehung everything by flammability. It’s in plain view, love. Your friend’ll spot it.”
            Ask what she’s sewing: { once: true, say: "“Mouse.”" }
            Ask how the horse is looking:
              once: true
              say: >
                “Better for that rosette. She had a nasty worn patch on her front when I came. Does he like it? He’s
                never said.”

                “Enchanting,” said Desmond. “Such a blue.” The treadle stopped for a moment, and went on.
            Leave her to it: { leave: true, say: The treadle picked up again. }
        topics:
          plume, feathers: “It’s in plain view, love, or it was.”
          rosette, horse, Marigold, Desmond: “I put that rosette on my first week. It just wanted something.”
          anything: “Mm,” said Pat.

  stage_door:
    name: The Stage Door
    description: >
      {first time}{floor}{only}

      Coconut matting. Where the hatstand had always been there was now the bottom of a vending machine, humming, with
      a patch of crisp crumbs in front of it. The yard was out to the east, and the corridor west.
    exits: { west: corridor, east: yard, out: yard }
    scenery:
      coconut matting, mat, floor: It had said WELCOME until about 1990. It now said ELCO.
      door, stage door: Propped open with a fire extinguisher, to comply.
      fire extinguisher: It was doing more good there than it ever had.
    things:
      hatstand:
        is: hearsay
        aka: [pigeonholes, Arthur]
        description: “Mahogany,” said Desmond. “They don’t make them now.” It hummed at him.
      crumbs:
        name: crisp crumbs
        aka: [patch, crisps]
        is: [mark, plural]
        description: That was where people stood to put their money in. Cheese and onion, mostly. {steering}
        instead:
          buy: { try: use machine }
          steer to this:
            - { if: machine.stage > 0, say: We had spent up. }
            - if: "!coin.carried"
              say: I lined him up, and his nose went *bip* on something. “Insert coin,” said the hatstand.
            - say: >
                I stood him on the crumbs and passed the pound up. He took it in Marigold’s teeth. “Forward,” I said.
                “Left a bit. Let go. Now nod.”

                *Bip*, went the nose. Something whirred, started to fall, and thought better of it.
              remove: coin
              set: { machine.stage: 1 }
              score: 3
      machine:
        name: vending machine
        aka: [dent, tray, slot, buttons, button]
        is: scenery
        values: { stage: 0 } # 1 when paid, 2 when kicked
        invites: kick this
        description: >
          I had the tray, and a dent beside it the shape of a stagehand’s boot. The slot and the buttons were upstairs.
          {if this.stage == 1}Whatever we’d bought was stuck halfway.{end}
        instead:
          put coin in this, use coin on this, give coin to this, push, use, buy: >
            The slot and the buttons were in Desmond’s half, and he maintained it was a hatstand. I would have to stand
            him where the customers stood.
          steer to this: { try: steer to crumbs }
          search, open: The tray was empty, and my arm didn’t go round corners.
          kick this, attack:
            - { if: this.stage == 0, say: "It boomed, but it wasn’t giving credit." }
            - { if: this.stage == 2, say: "Once is maintenance. Twice is vandalism." }
            - say: I fitted my heel to the dent. A tube of mints shot out of the tray and rolled to my feet.
              set: { this.stage: 2 }
              move: { mints: stage_door }
              score: 3

  yard:
    name: The Yard
    description: >
      Wet cobbles. The rain had stopped, and left a wide black puddle over by the drain, with something red shining in
      it. The stage door was west. To the east, blown sand came under the gate from the beach.

      {first time}“What a moon!” said Desmond.{only}
    exits:
      west: stage_door
      in: stage_door
      east: We had never missed an entrance. I did look at that sand, though.
    scenery:
      cobbles, floor, ground: Murder in plimsolls.
      drain: It did its best.
      sand, beach, sea: Thirty-one winters, forty yards from the sea, and I’d only ever had it in my socks.
      gate, latch: On the latch. It led straight down to the beach.
      cloud, clouds, sky, rain: Solid, according to the puddle.
      gutter, wall: I had them upside down in the puddle, and they both wanted pointing.
    instead:
      open yard/gate, enter yard/gate, kick yard/gate: { try: east }
    things:
      moon: { is: hearsay, aka: stars, description: "“Like a great Stilton,” said Desmond. There wasn’t one in the puddle." }
      puddle:
        aka: [water, rainwater, reflection, something red, sign, figures]
        is: scenery
        description: >
          I’m fond of a puddle. Still water on something black is the only way I get to see up. This one had the top of
          the wall in it, a lot of cloud, and a new electric sign, in square red figures: EXIT 5.

          We had only two exits. It took me a moment. Turn a square 2 upside down in water and see what you get.
        instead:
          take, use:
            - { if: mug.carried, try: fill mug }
            - { if: slipper.carried, try: fill slipper }
            - I’d have needed something to carry it in.
          pour:
            - { if: mug.carried && mug.holding == water, try: pour mug }
            - { if: slipper.carried && slipper.holding == water, try: pour slipper }
            - { try: take this }
          search, read: { try: examine this }
          drink, taste: I only play a horse.
          enter, kick this, touch, swim, steer to this: I broke it up with one toe, and watched the sky put itself back.

  prompt_corner:
    name: Prompt Corner
    description: >
      {first time}{floor}{only}

      Black boards, taped-down cable, and a heap of pencil shavings. Light spilled along the floor from the stage, to
      the north, over four bolt holes where our ramp used to be. The scene dock was west and the corridor south.
    exits:
      south: corridor
      west: scene_dock
      north: Desmond set off for the ramp, and I sat down on the braces. Without it there was a three-foot step.
    scenery:
      boards, floor: Painted black every autumn. They were an inch higher than when I started.
      cable, tape: Taped down, and the tape taped down.
      bolt holes, holes, ramp, step: We’d gone up that ramp twice daily for thirty-one years. They’d not even swept up after it.
      light, stage: Amber and pink. I could see the Sisters’ shadows in it, working hard.
    things:
      ropes: { is: [hearsay, plural], aka: [gloom, desk, sandwich], description: "“Much as ever,” said Desmond." }
      shavings:
        name: pencil shavings
        aka: heap
        is: [mark, plural]
        description: The prompt desk would be straight above. She got through two pencils a night. {steering}
        instead:
          steer to this:
            - once: true
              say: “Bite,” I said. “Egg,” said Desmond, after a time. “That was my *tea*,” said somebody above the boots.
            - The boots got there first.
      bev:
        name: "{if this.known}Bev{else}pair of steel-capped boots{end}"
        aka: [Bev, boots, stage manager]
        is: [footwear, female]
        appearance: "{if this.known}Bev’s boots were{else}A pair of steel-capped boots stood{end} by the cable, one of them tapping."
        description: Bev, the stage manager. You could tell how late the show was running from the left one.
        instead:
          kick this: She’d have kicked back, and she was armoured.
        greeting:
          steps:
            - if: "!briefed"
              say: >
                “Good evening, Colin,” said Desmond.

                “It’s Bev. Listen. Your ramp’s condemned, so you’re coming up through the trap. Down the stairs in the
                scene dock, stand on the platform, Desmond reads your weight off the display, Norma sets the dial to
                match and stamps on the pedal. All right?”

                I felt the braces go tight. “A *new* way on,” said Desmond. “What fun.”
              set: { briefed: true }
            - - if: "!plumed"
                say: “And nobody goes below half dressed. Get your plume from Wardrobe and show me.”
              - if: "!cleared"
                say: The boots rocked back on their heels. “Plume. Lovely. You’re clear to go down, if you can get past Kevin.”
                set: { cleared: true }
                score: 3
              - say: “Quickly, then,” said Bev.
                repeat: true
                choose:
                  Go over the trap again: { run: drill }
                  Ask about Kevin: { once: true, run: about_kevin }
                  Ask what was wrong with the ramp: { once: true, run: about_ramp }
                  Ask if she’s noticed anything about Desmond: { once: true, run: about_desmond }
                  Let her get on: { leave: true, say: "“Go, sound forty,” said Bev, and a bell rang." }
        topics:
          the trap, dial, display, pedal, weight: { run: drill }
          Kevin, pony: { run: about_kevin }
          Desmond: { run: about_desmond }
          the house, audience: “Ask your front. He’s got a nicer way of putting it.”
          ramp, safety man: { run: about_ramp }
          plume: { try: talk to bev }
          anything: “Not now. Go, sound forty.”

  scene_dock:
    name: The Scene Dock
    description: >
      {first time}{floor}{only}

      Brick floor, and the bottom edges of several kingdoms. There were fresh drips of silver paint by the wall. Stairs
      went down in one corner, and prompt corner was back east.

      {first time}Desmond’s nose met something warm. “Mr Prewitt!” he said. “What a handsome overcoat.”{only}
    exits:
      east: prompt_corner
      down:
        to: trap_room
        if: pony.fed && cleared
        else: >
          {if !pony.fed}The hooves were planted across the top step. We leaned on them, and they leaned back.{else}You
          don’t go under a stage without the stage manager’s word. I wanted it from prompt corner first.{end}
        say: "{first time}“Stairs,” I said. “How many?” said Desmond, and I counted him down all fourteen.{only}"
    scenery:
      brick floor, bricks, corner: Cold, and lately manured.
      kingdoms, edges, flats, scenery, palace, kitchen, wood: The palace and the enchanted wood are the same for the first two feet.
      stairs, step, steps, staircase: Iron, and steep. They went to the trap room.
      green wrappers, wrapper, litter: Extra Strong Mints, licked flat. There must have been a dozen.
    things:
      drips:
        name: drips of silver paint
        is: [mark, plural]
        description: Something had been touched up and hung there to dry. {steering}
        instead:
          steer to this: “Bite,” I said. “I believe I have eaten some of the moon,” said Desmond. “It’s still wet.”
      pony:
        name: "{if this.known}Kevin{else}set of small hooves{end}"
        aka: [Kevin, pony, Shetland, hooves, Mr Prewitt, overcoat]
        is: [footwear, male]
        values: { fed: false }
        appearance: >
          {if this.fed}Kevin was behind the palace, crunching.{else if this.known}Kevin stood across the top of the
          stairs, among his green wrappers.{else}A set of small hooves stood across the top of the stairs, in a litter
          of green wrappers.{end}
        description: >
          A Shetland pony, with KEVIN on his rug. He was the first colleague I’d ever been able to see all of. He put
          his head under, looked in at the flap, and breathed peppermint on me.
          {first time}Mr Prewitt, I should say, was the general manager.{only}
        scenery:
          rug: It had his name on. Nobody had ever put mine on anything.
        greeting: I told him it was no life. He went through my cardigan for mints.
        topics:
          anything: He had nothing to say, and they were paying him more than us.
        instead:
          kick this, attack: I know when I’m up against a professional.
          push, pull, shoo, take, steer to this: "{if this.fed}He was fine where he was.{else}He had a low centre of gravity and no sense of occasion. He’d want paying.{end}"
          touch, rub: Like a warm doormat.
          enter, climb: A horse on a pony. We’d have been asked to keep it in.
          smell: Peppermint, at this end.
          give mints to this, show mints to this, throw mints at this, use mints on this: { run: bribe }
          give anything to this, show anything to this: He tried {the noun} with his lip, and found no mint in it.

things:
  mints:
    name: tube of mints
    aka: [mint, peppermints, sweets]
    description: Extra Strong, in a green wrapper.
    instead:
      eat, taste, open: Extra Strong, in an enclosed horse? They’d keep for somebody who deserved them.
      kick this, throw, drop: { if: here == scene_dock, run: bribe }

routines:
  drill: “Display, dial, pedal. Set it light and you stick halfway. Set it heavy and we get you back off the roof.”
  about_kevin: “Management’s idea, for next year. He’ll do anything for a mint, except act.”
  about_ramp: “No handrail. I said, it’s a *horse*.”
  about_desmond: “He wished the fire hose a happy new year,” she said, low down, to my end. “Is he drinking?” He wasn’t.
  bribe:
    say: >
      I let him get the scent, then dropped the tube and side-footed it behind the palace. The hooves went after it like
      a sewing machine, and the stairs were clear.

      “He’s very light on his feet, for management,” said Desmond.
    remove: mints
    set: { pony.fed: true, pony.known: true }
    score: 4
