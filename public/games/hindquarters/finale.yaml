# The last puzzle, what it shows, and the three ways in which the night can end.
rooms:
  trap_room:
    name: Under the Stage
    description: >
      {first time}“Floor, Norma?” He said it quite quietly.{only}

      We stood on the platform of the trap, a square of black steel with a rim round it like a tea tray{if reflected}, and
      my puddle in it{end}. By my foot were a brass dial and a pedal. The display was
      somewhere overhead, and the stairs went back up.
    exits: { up: scene_dock }
    scenery:
      stairs, steps: Fourteen. I could go back up for anything I needed.
    things:
      platform:
        aka: [trap, steel, rim, floor, square, tray]
        is: scenery
        description: >
          New black gloss, dead level, and not a crack in it.
          {if !reflected}It very nearly shone. A dull red smear on it was all I could get of the display.{end}
        scenery:
          red smear: Dry paint won’t give you more than that.
        instead:
          enter: We were on it.
          rub: I buffed it with my cuff. It would have needed to be wet.
          put mug on this, put slipper on this, use mug on this, use slipper on this: { try: pour noun }
      display:
        aka: [figures, readout, weight, number]
        is: [scenery, distant]
        description: "{if reflected}In the puddle it said 52, in square red figures.{else}Six feet up, where any fool could read it.{end}"
        instead:
          read: { try: examine this }
        after:
          examine: { if: "!reflected", run: guess }
      dial:
        name: brass dial
        is: scenery
        values: { stones: 0, doubted: false }
        invites: turn this
        description: It went up to sixty stone, and was set to {this.stones}.
        instead:
          set:
            - { if: number < 1 || number > 60, refuse: It went from 1 to 60. }
            - { set: { this.stones: number }, run: click }
          turn, use:
            say: What to?
            choose:
              Nineteen, on Desmond’s say-so: { if: "!reflected", set: { dial.stones: 19 }, run: click }
              Fifty-two, as in the puddle: { if: reflected, set: { dial.stones: 52 }, run: click }
              Twenty-five, the right way up: { if: dial.doubted, set: { dial.stones: 25 }, run: click }
              Some other figure: "It would go to anything up to sixty. *(SET DIAL TO a number.)*"
              Leave it: I left it at {dial.stones}.
      pedal:
        is: scenery
        invites: push this
        description: It said UP. I’ve known directors give less.
        instead:
          push, kick this, enter, use:
            - if: "!reflected"
              refuse: >
                Not until I’d seen that figure for myself. I knew a Demon King who guessed, and he’s two inches shorter.
            - if: dial.stones == 52
              say: >
                I had my foot on it when I thought, fifty-two stone? Two pensioners and some felt? I’d had that figure
                from a puddle, and a puddle gives you everything upside down.
              set: { dial.doubted: true }
            - { if: dial.stones != 25, refuse: "The dial said {dial.stones}, and the display didn’t. I kept my foot to myself." }
            - if: "!confessed"
              say: It was all set. But I wasn’t going up eleven feet with that unsaid.
              run: confession
            - { score: 3, run: decision }

  stage:
    name: On
    description: >
      Boards, white with light. Glitter, a squashed pumpkin, and Cinderella’s feet, turned out nicely. Five paces
      downstage was our cross of white tape, and one pace past that was the edge, and the orchestra pit.
    scenery:
      boards, floor, light: Warm through the plimsolls. It’s the only floor that is.
      glitter: Slippery. I mentioned it.
      pumpkin: Bear left, I told him.
      Cinderella, feet: She’d been on the television, and had her shoes on the right way round regardless.
      edge, orchestra pit, drummer: Eight feet down, on to a drummer.
      audience, house: I’d ask, in a minute.
    instead:
      listen: A small round of applause, and the band finding its place.
      look up: I didn’t ask. We had that settled.
      go, dance, trot, bow: Not until I had him on his mark, with that pit there.
    things:
      cross:
        name: cross of white tape
        aka: mark
        is: mark
        description: Dead centre. He had never once missed it, and now I knew whose doing that was.
        instead:
          steer to this:
            say: >
              “Five,” I said. “Pumpkin on your right. Three, two, whoa.” He stopped with his toes on the tape and the
              pit yawning, and crossed his legs, and leaned on nothing at all. I called him the whole gallop, out loud,
              every board. He had been dancing it carefully for four years. That night he threw it about like a man
              with a spare.{pause}

              “How’s the house?” I said, in the bow, because I always did.

              He listened. “About forty. One with a chest. And there’s a little girl near the front who has stopped
              eating, because she thinks we’re real.”

              It was the first one I’d ever been able to picture.
            award: called
            win: We did six more seasons, and never took the rosette off.

  front:
    name: The Front
    description: >
      There was so much of it, and it went so far up. A chandelier. Gold cherubs, one with no nose. Two balconies, shut,
      and below them row upon row of red seats, with here and there a person.

      {first time}A hand closed on my belt. “Well?” said a voice, from where I’d always been. “How’s the house?”{only}
    scenery:
      chandelier, ceiling: Thirty-one years I’d been walking about under that.
      cherubs, cherub: There was nobody hanging off them.
      balconies, balcony, gods: Under dust sheets. From the state of the sheets, they’d been shut since about Cleethorpes.
      dust sheets: Grey, and very well established.
      seats, rows, row, house, audience, person, people: >
        Thirty-eight. I counted twice. A little girl in the third row had a sweet halfway to her mouth.
      little girl, sweet: She was looking right at me. I did the eyelashes.
      floor, boards: I couldn’t see it. It was like having a tooth out.
      belt: He had a good light grip. He’d learned from the best.
    instead:
      look up: I did, for some time.
      count: Thirty-eight, whichever end I started from.
      look down: I couldn’t. It was like having a tooth out.
      kick, steer, pull tail: That was his job now.
      bow, dance, trot, sing, neigh, wave, go: He was waiting for an answer, and I wasn’t going anywhere without him.

things:
  pool:
    name: puddle
    aka: [reflection, water]
    is: scenery
    description: The display said 52, in square red figures. Under it hung Marigold, and her rosette.
    instead:
      search, read: { try: examine this }

routines:
  click: I clicked the dial round to {dial.stones}.

  reflection:
    - { if: reflected, say: I topped it up. It showed me the same. }
    - say: >
        The water ran out to the rim, shivered, and lay still, and there was the upstairs of the room. There was the
        display, in square red figures: 52.

        And there was Marigold. I had never seen her face. She had lovely lashes, and a look of having been told good
        news in a foreign language. I followed her down the neck, to give Desmond a wave through his gauze.{pause}

        There wasn’t any gauze. There was a red rosette the size of a dinner plate, sewn down all the way round.

        Pat had put it on in November. We had done fifty-eight performances since then, and he hadn’t noticed.
      set: { reflected: true }
      move: { pool: trap_room }
      score: 5

  confession:
    say: >
      “Desmond,” I said. “You’ve got a rosette sewn over your window.”

      The braces went slack. Overhead the Dame was getting them to sing by rows.

      “Ah,” he said. “Since when?”
    set: { confessed: true }
    score: 3
    repeat: true
    choose:
      Ask how long it’s been:
        once: true
        say: >
          “The middles went four years ago. I’ve still some edges, on a bright day. It hardly mattered, you see, I had
          the building by heart. And then that little man came with his *clipboard*.”
      Ask how he’s managed:
        once: true
        say: >
          “I say, *Floor, Norma?* And you tell me.” He cleared his throat. “You’re awfully good. You once gave me a
          drawing pin at six feet.”

          I’d thought he was taking an interest.
      Ask why he never said:
        once: true
        say: “They would have got you a new front. Some boy, who’d not tell you anything. You would have had nothing but the floor.”
        choose:
          Tell him he’s a vain old fool: “Yes,” he said, gratefully. “Oh, I’ve missed being told things.”
          Take a better hold of the braces: I put my other hand on as well. Neither of us referred to it.
    afterwards: "“Horse,” said the tannoy. “Horse, *please*. He’s doing his impressions.” That left the pedal."

  decision:
    say: >
      I put my foot on the pedal, and left it there.

      “It’s up to you, dear heart,” said Desmond. “It generally has been.”
    choose:
      Go up as we are, and call him every step:
        say: >
          “Head up,” I said. “I’ll tell you where it all is.” And I stamped.{pause}{clear}{heading}The Transformation
          Scene{end}We rose through the floor in a puff of pink smoke, at exactly the right speed.
        move: { player: stage }
      Change ends:
        say: >
          It can be done without undoing the zip, if you’re good friends. It took a minute and a half. I got my
          thumbnail under Pat’s stitches and ripped, and Desmond found the pedal with his heel.{pause}{clear}{heading}The
          Transformation Scene{end}I came up through the floor with my back straight, into the light.
        move: { player: front }
      Take him out to the beach instead:
        say: >
          I took my foot off. “About turn,” I said. “Fourteen stairs.” We went through the scene dock, past Bev’s boots,
          which for once were quite still, and out across the yard. I did the gate with one leg.{pause}{clear}{heading}The
          Interval{end}Sand, ribbed and hard, with worm casts. It was the biggest floor I had ever been on, and nobody
          had moved any of it for our safety. I gave him the lot. Then there was a line of weed, and then the water came
          in at my plimsolls, and we stood there, steaming a bit.
        choose:
          Ask what he can see: { run: the_view }
      Not just yet: I took my foot off again. The Dame could do another five minutes.

  the_view:
    say: >
      “Norma, we have been into this.”

      “I know,” I said. “What can you see?”{pause}

      He was quiet. Then he gave me a full moon, and a path of silver out to the horizon, and a three-masted ship on it
      with all her lamps lit, and somebody on deck playing the oboe. It had come on to rain again. I could see it
      landing.

      “Go on,” I said. “What’s the cargo?”
    award: bolted
    win: Kevin went up on the trap. I’m told he was adequate.

  the_house:
    say: “Norma? Don’t keep a man in suspense. How is it?”
    choose:
      “Thirty-eight, Desmond.”:
        say: >
          “Thirty-eight!” he said. “That’s *up*.” And then, after a bit, “Do them for me.”

          So I did him the man asleep, and the two nuns, and the little girl with the sweet, one at a time, all through
          the gallop. He trod on my heels throughout. He said afterwards it was the best house he’d ever played to.
        award: fronted
        win: We were billed as Platt and Lisle, the next year.
      “Packed.”:
        say: >
          “Packed, Desmond,” I said. “To the gods. They’re hanging off the cherubs.”

          He had been listening to that theatre for thirty-one years, and could have told you the house to the nearest
          cough.{pause}

          “I thought it must be,” he said. “Walk on.”
        award: fronted
        win: You get used to it.
      Look a little longer: I said I was still counting.
