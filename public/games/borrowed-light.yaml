# yaml-language-server: $schema=../world-story.schema.json
title: Borrowed Light
version: 1
about: >
  A short story about a fire, a tide and owning up. It takes about an hour, and is meant as a first text game.

  Nothing you do can leave it unwinnable. There is one moment of danger, you will be warned, and UNDO takes back any
  move. HINT gives a nudge, then a push, then the answer.
intro: >
  “One rule,” said Mrs Garland, pulling on her gloves. “That fire has been alight for three hundred years. I shall be
  back from my sister’s at seven.”

  It was your first night in charge of the Ferry Inn. You banked the fire beautifully. You sat down for a moment to
  admire it.

  A clock is striking four, and your feet are cold.

traits: [outdoors]
variables:
  told: false # Mr Pell has read out the Fire Book
  patched: false # the lantern keeps out the wind
  forgiven: false # Sister Oda has heard the truth
  tide: false # the causeway is cut
  laid: false # there is kindling in the hearth

player:
  aka: [feet, ankles, knees, head, hand, arm, wrist, finger]
  description: Nineteen years old, one day into the job, cold-footed, and wide awake now.

rooms:
  inglenook:
    description: >
      A little room of a fireplace, under a black oak beam. A settle stands on one side. On the other is the hearth,
      which is {if laid}laid and waiting{else}horribly dark{end}. The taproom is south.

      {if !hearth.examined && !note.examined && !taproom.visited}*(Type what you want to do, or tap it. Try EXAMINE HEARTH.)*{end}
    exits: { south: taproom, out: taproom }
    scenery:
      beam, black oak beam: Eleven small notches are cut along it, some ancient, one fairly new. Nobody has told you why.
      notches, notch: Eleven. The newest has hardly darkened.
      Ferry Inn, house: It is very quiet without the fire.
    instead:
      cut inglenook/beam, cut inglenook/notches: Whatever they are for, you have not earned one.
    things:
      garland:
        name: Mrs Garland
        aka: [landlady, gloves, face]
        is: [scenery, distant, proper]
        description: Gone until seven, gloves and all. You can picture her face quite well.
        instead:
          talk, ask, tell: You try a few openings in your head. None of them goes well.
      hearth:
        aka: [fire, fireplace, grate, grey ash, ashes, chimney, embers]
        is: [scenery, container]
        invites: light
        description:
          - if: laid
            say: The kindling is laid. It wants only the right flame.
          - >
            Grey ash, soft as a moth. You hold a hand over it, then in it. Three hundred years, and it is as cold as a
            doorstep.

            {if !note.examined && !taproom.visited}*(There is a note on the settle. Try READ NOTE.)*{end}
        instead:
          smell: Cold soot.
          listen: It used to mutter to itself all night.
          search, touch, blow: You go through the ash twice. Not a spark.
          light this, burn this, put candle in this, put lantern in this, use lantern on this, use candle on this:
            run: relight
          put kindling in this, put kindling on this, use kindling on this:
            say: You build the kindling into a small, hopeful steeple.
            set: { laid: true }
            move: { kindling: hearth }
            make: { kindling: scenery }
            score: 5
          put anything in this: That is no way to lay a fire.
      settle:
        aka: [bench, seat]
        is: [scenery, enterable, supporter]
        description: High-backed and treacherously comfortable.
        things:
          note:
            text: >
              *Keep it IN. No matches in this house, ever. A new fire is not the same fire, and I shall know. If in
              difficulty ask Mr Pell. He never sleeps. G.*

              {if !taproom.visited}*(TAKE NOTE picks it up, and INVENTORY lists what you carry. SOUTH, or just S, walks
              to the taproom.)*{end}
            after:
              read: { make: { note: examined } }
          cat:
            aka: [Admiral, tabby, tom, leg]
            is: person
            appearance:
              - if: "!spectacles.seen"
                say: Admiral, the inn’s cat, is spread over one end of the settle.
              - Admiral the cat is washing, one leg in the air.
            description:
              - if: "!spectacles.seen"
                say: >
                  A stone and a half of tabby. Something made of gold wire glints underneath him. He has been known to
                  get up for fish.
              - He smells of kipper and regrets nothing.
            greeting: He shuts his eyes a little tighter.
            scenery:
              gold wire, glint, something gold: It looks like the sort of thing that hooks over an ear.
            instead:
              take, push, pull, wake, shoo, raise, search, look under this:
                if: "!spectacles.seen"
                say: He doubles his weight, as cats can. He will move when it is worth his while.
              touch, rub: A purr starts up, like a distant tractor.
              shoo: He has been shooed by experts.
              smell: "{if spectacles.seen}Kipper, and no remorse.{else}Warm fur and old smoke.{end}"
              listen: "{if spectacles.seen}He is washing, noisily.{else}A small, smug snore.{end}"
              give kipper to this, show kipper to this, throw kipper at this, use kipper on this: { run: feed_cat }
              give anything to this: He inspects it. It is not fish.

  taproom:
    description: >
      Stools stand legs-up on the tables, and the bar gleams faintly. The inglenook is north and the kitchen east.
      Stairs go up, and the front door is south.

      {if !pell.examined && !spectacles.seen}*(People can be examined too. Or TALK TO MR PELL.)*{end}
    exits:
      north: inglenook
      east: kitchen
      up: landing
      south: { to: yard, door: front_door }
    scenery:
      stools, tables, legs: You put them up yourself, back when you had a future here.
      stairs, staircase: They go up to the landing.
      ferry: >
        {if tide}Back in service.{else}Laid up in the boathouse, since people took to checking
        the tide tables.{end}
    instead:
      enter taproom/stools, take taproom/stools: They are up for the night, and you have sat down enough.
      smell: Beer and polish. There ought to be woodsmoke.
    things:
      bar:
        aka: [counter, elm]
        is: [scenery, supporter]
        description: Elm, polished by three centuries of sleeves.
        things:
          book:
            name: Fire Book
            article: the
            aka: [ledger, cover, pages, handwriting]
            is: fixed
            text:
              - if: told
                say: Now that you know what it says, you can nearly make out *St Bride’s*.
              - >
                *A Record of All Who Have Borrowed a Light from This Hearth*, says the cover. The pages are in Mr Pell’s
                handwriting, which looks like something dragged up in a net. Only he could read it.
      pell:
        name: Mr Pell
        aka: [old man, ferryman, mister]
        is: male
        appearance:
          - if: tide
            say: Mr Pell is steaming gently in his corner.
          - Mr Pell, who was the ferryman when there was a ferry, sits wide awake in his corner.
        description: >
          Eighty or so, and cured like a ham. {if told}Behind the spectacles his eyes are as sharp as a gull’s.{else}He
          is squinting at a spot slightly to the left of you.{end}
        scenery:
          corner, chair: It has worn to his shape.
          eyes: "{if told}Pale blue, and good for a mile.{else}Pale blue, and not much use to him at present.{end}"
        greeting:
          - if: tide
            say: “Don’t stand talking to me with that in your hand.”
          - if: told
            say: “Still here? Tide won’t wait, nor will she.”
          - say: >
              “Gone out, has it? I thought my knees felt something.” He does not seem shocked. “Well, a fire’s not the
              wood, is it? It’s whatever was lit from it. Folk have been borrowing a light off that hearth for ever, and
              it’s all in the Fire Book. I’d look it up for you, if I could find my spectacles.”
            make: { pell: examined }
        topics:
          the fire, hearth, matches, help: “A match makes *a* fire. You want *the* fire. Whatever was lit from it, is it.”
          his spectacles, spectacles, glasses:
            - if: told
              say: “I can see clear across the bay in these. Show a light out there and I’d spot it.”
            - “Had them on the settle last night. Then the cat came in, and I don’t recall much after that.”
          book:
            - if: told
              say: “St Bride’s, like I said. Over the causeway.”
            - “Not without my spectacles.”
          Mrs Garland, landlady, note: “She was new here once,” he says, and seems to find that funny.
          cat, fish, kipper:
            - if: spectacles.seen
              say: “That was her breakfast, you know.”
            - “He’d sell his mother for a kipper. Try the larder.”
          the notches, notch, beam: “Ask me at seven.”
          a lantern, lantern, cellar, torch:
            - if: lantern.moved
              say: “That’s the one. Keep the wind out of it and it’ll see you home.”
            - if: told
              say: “Down the cellar. It’s black as a boot, mind.{if !torch.seen} There’s a torch in my oilskin, upstairs.{end}”
          the chapel, bride's, island, sister, oda, lamp, causeway, tide:
            - if: tide
              say: “You’ve been, and you’re back. That’s all there is to know about it.”
            - if: told
              say: “Sister Oda keeps the lamp. Ring the bell, and don’t tell her any stories. Tide turns about six.”
          boathouse, ferry, boat, post, boathook, key, door:
            - if: boathouse_key.seen
              say: “Fished it out, did you? Leave the door unlocked. You never know.”
            - if: told
              say: >
                “Boathouse key went down the mooring post, two summers back. It’s on a cork, so it’d float, if it had
                anything to float on.”
            - “No sense letting you out till we know where you’re going. Spectacles first.”
          goose: “That’s the Bishop. He takes bribes.”
          anything: “Couldn’t tell you,” says Mr Pell comfortably.
        orders:
          anything: “I’m retired,” says Mr Pell.
        before:
          ask, tell, apologise: { make: { pell: examined } }
        instead:
          apologise: “Save it for them that’ll want it,” says Mr Pell.
          smell: Tar and peppermints.
          give spectacles to this, show spectacles to this, put spectacles on this:
            if: "!told"
            say: >
              He hooks them on, looks at you with mild surprise, and runs a thumb down the Fire Book. “Out. Out. Pulled
              down. Gone electric. Ah. *St Bride’s chapel, on the island, one light for the lamp.* And that lamp’s never
              out. So there’s your fire, sitting up a tower, safe as houses. Go and borrow it back.”

              He fishes out the door key and puts it in your hand. “You’ll want a lantern to carry it in. Cellar.”

              *(That is all the teaching. If you are ever stuck, type HINT.)*
            move: { spectacles: pell, door_key: player }
            make: { spectacles: worn }
            set: { told: true }
            score: 10

  kitchen:
    description: >
      Scrubbed flagstones, a stone sink and a row of copper pans. There is a larder in the cold corner and a bread
      crock beside it. Steps go down to the cellar, and the taproom is west.
    exits: { west: taproom, down: cellar }
    scenery:
      flagstones, corner: You could eat off them. Mrs Garland has said so.
      copper pans, row, face: Each shows you a small, guilty face.
      steps: They go down into the dark.
    instead:
      smell: Soap, and from the larder a thread of smoke and sea.
    things:
      sink:
        name: stone sink
        aka: tap
        is: scenery
        description: The tap is frozen solid. There is a pump in the yard.
        instead:
          switch on this, switch off this, turn, open, close, use, push, pull, drink, fill:
            The tap is frozen solid, and will not turn either way. There is a pump in the yard.
          touch: Your fingers nearly stay there.
      larder:
        aka: tall cupboard
        is: [scenery, container, openable]
        description: A tall cupboard, {if larder.open}open{else}closed{end}. It smells faintly of smoke and the sea.
        instead:
          smell: "{if kipper.holder == larder}Smoke and the sea. Somebody is having a kipper for breakfast.{else}The ghost of a kipper.{end}"
        things:
          kipper:
            aka: [fish, herring, breakfast]
            description: Mrs Garland’s breakfast, wrapped in greaseproof paper. In for a penny.
            scenery:
              wrapper, greaseproof paper: Thin and oily. It can stay on until somebody wants the kipper.
            instead:
              smell: Oak smoke and herring. It would wake a cat at twenty paces.
              eat, taste: You know someone who wants it more.
              open: You will unwrap it when there is somebody to give it to.
              drop this, put this on settle: { if: here == inglenook, run: feed_cat }
      crock:
        name: bread crock
        aka: brown earthenware
        is: [scenery, container, openable]
        description: Brown earthenware, with its lid {if crock.open}off{else}on{end}.
        things:
          lid:
            is: [scenery, part]
            description: "{if crock.open}It is off.{else}It lifts, if you OPEN the crock.{end}"
            instead:
              take, open, raise, pull: { try: open crock }
              close, lower: { try: close crock }
          crust:
            name: stale crust
            aka: [bread, loaf]
            description: Fit only for poultry.
            instead:
              eat, taste: You would lose a tooth.
              drop, throw: { if: goose.visible, run: feed_goose }

  cellar:
    is: dark
    description: >
      A brick vault that smells of old beer. One barrel stands on its end, under an iron spike driven high into the
      wall. Steps go up.
    exits: { up: kitchen }
    scenery:
      brick vault, bricks, wall, beer, damp: The bricks are furred with damp.
      steps: They go up to the kitchen.
    instead:
      drop, put anything in anything, put anything on anything:
        if: darkness
        say: You would never find it again in the dark.
      switch off torch: Not down here.
      smell, smell cellar/brick_vault, smell barrel: Old beer and wet brick.
      touch cellar/brick_vault: Cold, and slightly furry.
      drink cellar/brick_vault, drink barrel, open barrel: The smell is all that is left.
    after:
      go: { if: darkness, say: The steps behind you go back up. You will need a light of some kind. }
    things:
      barrel:
        aka: cask
        is: [scenery, enterable, supporter]
        description: Waist high, and sound enough to stand on.
      spike:
        name: iron spike
        is: [scenery, supporter]
        description: Whoever drove it in was very tall, or standing on something.
        instead:
          put anything on this: It has done its turn.
        things:
          lantern:
            name: horn lantern
            aka: [missing pane, panes, gap, socket, tin frame]
            is: container
            appearance: A horn lantern hangs from the spike, well above your head.
            description: >
              A tin frame with a socket for a candle, and panes of horn scraped thin. {if patched}The missing pane is
              patched with greaseproof paper.{else}One pane is missing. It needs something thin that would let light out
              and keep wind from getting in.{end}
            instead:
              take:
                - if: lantern.holder == spike && player.holder != barrel
                  say: Even on tiptoe you are a yard short.
                - if: lantern.holder == hook
                  say: Leave it where he can see it.
              pull this with boathook: { if: lantern.holder == spike, move: { lantern: player }, run: got_lantern }
              put paper in this, put paper on this, repair this with paper, use paper on this, wrap paper around this:
                run: patch
              repair: { if: paper.carried, run: patch }
              put note in this, put note on this, repair this with note: Writing paper would be pulp in a minute, out there.
              put anything in this: { if: noun != candle, say: The socket is made for a candle. }
              light this, burn this, switch on this:
                - if: candle.holder == lantern
                  try: light candle
                - There is no candle in it.
              smell: "{if patched}Only slightly of kipper.{else}Old tallow.{end}"
              open, close: One side lifts and drops by itself. Just put things in.
              wave, swing, shine, raise: { if: here == refuge && tide, say: Your arm is too low and too tired. There is a hook. }
              drop this, throw this, empty this: { if: tide, say: Not after all this. }
            after:
              take: { once: true, run: got_lantern }

  landing:
    description: >
      A crooked passage of shut bedroom doors. An oilskin hangs on a peg by the window, and the stairs go down.
    exits: { down: taproom }
    scenery:
      bedroom doors, passage, bedrooms: Nobody comes to stay in January.
      window, glass, bay, sands, island, hump, light, yellow spark: >
        Far out across the sands, on the hump of the island, one yellow spark is burning.
      peg: Just a peg.
      stairs: They go down to the taproom.
    instead:
      open landing/bedroom_doors, enter landing/bedroom_doors, knock landing/bedroom_doors: >
        Nothing in there but dust sheets until Easter.
      open landing/window: The house is cold enough.
      search landing/window: { try: examine landing/window }
    things:
      oilskin:
        aka: [coat, pocket, pockets]
        is: scenery
        description: Mr Pell’s, and stiff enough to stand by itself.{if !torch.seen} One pocket sags.{end}
        invites: search
        instead:
          search, open, empty:
            - once: true
              say: In the pocket is an electric torch, which you borrow.
              move: { torch: player }
              score: 5
            - Only sand.
          take, wear: It would be like wearing a shed.

  yard:
    name: Inn Yard
    is: outdoors
    description: >
      Frost on the cobbles, and more stars than seem necessary. A pump stands by the woodpile. The inn is north, and
      the lane runs south to the slipway.
    exits:
      north: { to: taproom, door: front_door }
      in: { to: taproom, door: front_door }
      south: slipway
    scenery:
      cobbles, frost, lane: They glitter all the way down to the shore.
      shore: The lane runs south to it.
      inn, chimney: For the first time in three hundred years, there is no smoke over it.
    things:
      pump:
        aka: [handle, sacking]
        is: scenery
        description: Wrapped in sacking against the frost, and so still working.
        invites: push
        instead:
          push, pull, turn, use, pump, switch on this, raise, lower:
            - if: bucket.visible
              try: fill bucket
            - Water splashes on the cobbles. You need something to catch it in.
      woodpile:
        aka: [logs, log, wood, pile, smaller stuff]
        is: scenery
        description: Logs, far too big to catch from a small flame.{if !kindling.seen} There may be smaller stuff underneath.{end}
        invites: search
        instead:
          search, look under this, look behind this, take, push:
            - once: true
              say: Under the logs you find a bundle of dry kindling, and tuck it under your arm.
              move: { kindling: player }
            - if: tide && !laid && !kindling.carried
              say: You dig out the last of the kindling.
              move: { kindling: player }
            - The rest is all logs.
      bucket:
        aka: [zinc pail]
        is: container
        description: Zinc, dented, sound.
        invites: fill
        instead:
          fill:
            - if: water.holder == bucket
              say: It is full already.
            - if: here == yard
              say: The pump coughs, then fills the bucket with water.
              move: { water: bucket }
            - if: here == kitchen
              say: The tap is frozen solid. There is a pump in the yard.
            - if: tide
              say: You have seen enough water for one night.
            - The sea has gone out for a mile. There is a pump in the yard.
          pour this into post, empty this into post, use this on post: { run: flood_post }
          pour, empty: { if: water.holder == bucket, say: You tip the water away., remove: water }
          put anything in this: You would rather keep the bucket for water.

  slipway:
    is: outdoors
    description: >
      A stone ramp goes down to the sands, past an iron mooring post. The boathouse is west and the yard north. South,
      {if tide}there is only sea{else}the causeway sets off towards the island{end}.
    exits:
      north: yard
      west: { to: boathouse, door: boathouse_door }
      south:
        to: causeway
        if: "!goose.visible && !tide"
        else:
          - if: tide
            say: The causeway is under six feet of water.
          - The goose lowers his neck and comes at you like a thrown umbrella. You retreat.
    scenery:
      stone ramp, slipway, green weed, tide line: Green with weed below the tide line.
    things:
      shed:
        name: boathouse
        is: scenery
        description: Tarred and windowless.
        instead:
          enter: { try: go west }
          open, unlock: { try: open boathouse_door }
      post:
        name: mooring post
        aka: [hollow iron pipe, hole, bollard]
        is: [scenery, container]
        invites: pour anything into this
        description: >
          A hollow iron pipe, set in the stone, too narrow for your arm.{if boathouse_key.holder == nothing} A long way
          down inside lies a key, tied to a big cork.{end}
        things:
          cork:
            name: cork
            aka: [big float, sunken key]
            is: [scenery, part]
            description: The cork is as big as an apple. It would float beautifully, and bring the key with it.
            instead:
              take, touch, pull: It is a yard down, and the pipe is no wider than your wrist.
        instead:
          search: { try: examine this }
          fill, put water in this, pour water into this: { run: flood_post }
          put anything in this: It has swallowed enough.
      goose:
        aka: [Bishop, gander, large bird, neck, beak]
        is: person
        appearance: A large goose stands in the exact middle of the way south.
        description: He is known as the Bishop. He looks at your hands, to see whether you have brought an offering.
        greeting: He hisses.
        instead:
          give crust to this, show crust to this, throw crust at this, use crust on this: { run: feed_goose }
          give anything to this: He tries it with his beak, and hisses. He was hoping for bread.
          attack, push, take, touch, catch: Better people than you have tried.
          shoo: He has never been shooed in his life, and does not propose to start. He looks at your hands.
          listen: A low, steady hiss, like a kettle with a grievance.

  boathouse:
    description: >
      Tar, nets and starlight. {if tide}The trestles are empty.{else}The old ferry sits on trestles, with its oars
      shipped.{end} The door is east.
    exits:
      east: { to: slipway, door: boathouse_door }
      out: { to: slipway, door: boathouse_door }
    scenery:
      nets, tar, starlight: All in better order than a retired man’s things need be.
      old ferry, boat, oars, trestles: >
        {if tide}The ferry has gone back to work.{else}Freshly painted. Somebody has been waiting years for an excuse,
        and only lacked the key.{end}
    instead:
      smell, smell boathouse/nets: "Tar{if !tide}, and fresh paint{end}."
      row boathouse/old_ferry, drive boathouse/old_ferry, enter boathouse/old_ferry, push boathouse/old_ferry, pull boathouse/old_ferry, take boathouse/old_ferry:
        - if: tide
          say: The ferry has gone back to work.
        - The sea is a mile off, and she is Mr Pell’s to row.
      smell boathouse/old_ferry: { if: "!tide", say: Fresh paint. }
    things:
      boathook:
        aka: [ash pole, boat hook, brass hook]
        description: Nine feet of ash with a brass hook, for pulling at things out of reach.

  causeway:
    is: outdoors
    description: >
      A cobbled track, marked by poles, runs across a mile of shining sand. The slipway is north. South, a hut on
      stilts stands against the stars.
    exits: { north: slipway, south: midway }
    scenery:
      cobbled track, causeway, cobbles: Twice a day it is a road, and twice a day it is the sea bed.
      poles: Each has a tuft of weed on it, some way above your head.
      weed, tuft: The last tide left it there.
      hut, stilts, refuge: It marks the halfway point.

  midway:
    is: outdoors
    description:
      - if: tide
        say: The track is gone. Black water slides by on every side. A ladder goes up to the refuge hut.
      - >
        The lowest part of the track. A ladder goes up to a refuge hut on stilts, built for people who misjudge the
        tide. The mainland is north and the island south.
    exits:
      north: { to: causeway, if: "!tide", else: The channel ahead is already over your head. Go up! }
      south: { to: shore, if: "!tide", else: The sea has closed behind you. Go up! }
      up: refuge
    scenery:
      track, causeway: "{if tide}Somewhere under your boots.{else}Still wet from the last tide.{end}"
      refuge hut, stilts: A tarred box, well above the highest weed.
      weed: It hangs from the stilts, and is still dripping.
      boots: "{if tide}Full.{else}Keeping the wet out, so far.{end}"
      mainland, low dark line: A low, dark line.
    after:
      go:
        if: candle.light && candle.carried && !tide
        say: >
          There is a sound like a long breath. Ahead of you the sand wrinkles, shines, and is suddenly moving. The tide
          has turned, and it comes over these flats faster than a person can run.
        set: { tide: true }
        start: flood
    things:
      ladder:
        aka: [rung, barnacle]
        is: scenery
        description: Twelve rungs, the lower ten barnacled.
        instead:
          climb, enter: { try: go up }

  refuge:
    is: outdoors
    description: >
      A tarred box, open on the side that faces the inn. A notice is nailed to the wall, and an iron hook sticks out
      over the drop. The ladder goes down.
    exits:
      down: { to: midway, if: "!tide", else: The sea is halfway up the ladder. }
    scenery:
      tarred box, hut, wall, drop: Generations of the unpunctual have carved their initials in it.
      initials: One set could be Mrs Garland’s.
      ladder: "{if tide}It is getting shorter.{else}It goes down to the track.{end}"
      inn, taproom window: You can just make out the taproom window, where Mr Pell sits.
    instead:
      shout, wave: { if: tide, say: It is half a mile to the inn. He would never hear you or see your arm. }
    after:
      go: { if: tide, once: true, say: You get the lantern up dry. The water closes over the track., stop: flood, score: 5 }
    things:
      far_pell:
        name: Mr Pell
        is: [scenery, distant, proper]
        description: Too far off to see. But he faces this way, and he never sleeps.
        instead:
          talk, ask, tell: It is half a mile to the inn. He would never hear you.
      notice:
        aka: sign
        is: scenery
        text: "*FOR FERRY, HANG OUT A LIGHT.* Underneath, newer: *Service withdrawn.*"
      hook:
        name: iron hook
        is: [scenery, supporter]
        description: Anything hung here could be seen from the inn, by someone with good eyes.
        instead:
          put lantern on this, use lantern on this, tie lantern to this:
            - if: tide && lantern.holder != hook
              say: You hang out the lantern. It looks very small. Then, far off, a door bangs.
              move: { lantern: hook }
              start: ferry
              score: 10
            - if: "!tide"
              say: There is no call for a ferry while you can walk.
          put torch on this: The torch has no loop to hang it by.
          put anything on this: That would not show from the inn.

  shore:
    name: Island Shore
    is: outdoors
    description: >
      Shingle, and a path climbing south to a walled garden. Above it stands the chapel tower, with a yellow light at
      the top. The causeway is north.
    exits: { north: midway, south: garden, up: garden }
    scenery:
      shingle, path, white pebbles: The path is edged with white pebbles, for arrivals in the dark.
      chapel tower, yellow light, walled garden: It is exactly the colour that the inglenook used to be.
      causeway: Clear, for now.

  garden:
    name: Chapel Garden
    is: outdoors
    description: >
      Cabbages, inside a wall that does little about the wind. The chapel door is south, with a bell high above it.
      There are hives to the east, and the path goes north to the shore.
    exits:
      north: shore
      down: shore
      east: bee_walk
      south: { to: chapel, door: chapel_door }
    scenery:
      cabbages, collars, wall, path, wind: The cabbages have their collars up.
      chapel, tower: Small, square and very old.
      hives: They are further east.
    instead:
      take garden/cabbages, eat garden/cabbages: You have come to borrow one thing, and it is not a cabbage.
    things:
      bell:
        aka: [rope, stub]
        is: scenery
        invites: pull this with anything
        description:
          - if: cord.seen
            say: It has no rope at all now.
          - Its rope has rotted away to a stub, about nine feet above your hand.
        instead:
          pull this with boathook, ring this with boathook, attack this with boathook, touch this with boathook, use boathook on this:
            run: ring_bell
          pull this with anything, ring this with anything: That is not nearly long enough.
          throw anything at this: You would only break a window.
          pull, ring, take, touch:
            - if: boathook.carried
              run: ring_bell
            - It is far out of reach. You need something long, with a hook on it.

  bee_walk:
    is: outdoors
    description: >
      Three hives stand in a row under the wall, one white, one green and one blue. A slate hangs on a nail. The garden
      is west.
    exits: { west: garden }
    scenery:
      wall, nail, row: The wall keeps the worst off the bees.
      frost: It lies on whatever is cold enough. You could look at each hive.
    instead:
      listen, listen to bees: Two of the hives are humming, very low. You could listen to each.
      smell, smell anything: Honey, very faintly.
    things:
      bees:
        is: [scenery, plural]
        description: They are all indoors, in whichever hives they live in.
        instead:
          wake, shoo, take, touch, attack, talk: The slate is quite clear about that.
      slate:
        is: scenery
        text: "*Spare wax is in the empty hive. Do NOT wake the others.*"
      white_hive: &sleeping
        aka: roof
        is: [scenery, container, openable]
        invites: listen to this
        description: The frost has melted from its roof.
        instead:
          listen, touch, knock: It is faintly warm, and hums like a held note.
          open, search: You lift the roof a hair, and the hum goes up a tone. You lower it again, very politely.
      green_hive: *sleeping
      blue_hive:
        aka: roof
        is: [scenery, container, openable]
        invites: listen to this
        description: Its roof is white with frost.
        instead:
          listen, touch, knock: Cold, and perfectly silent.
        things:
          wax:
            name: sheet of beeswax
            aka: wax
            invites: wrap this around anything
            description: >
              Thin as a biscuit, and {if here == lamp_room}in this warmth as limp as cloth{else}in this cold as
              brittle{end}. Rolled round a wick, it would make a candle.
            instead:
              wrap this around cord, wrap cord around this, put cord in this, put cord on this, put this on cord, use cord on this, use this on cord, tie cord to this:
                run: make_candle
              wrap this around anything: That would make a poor wick.
              wrap: { run: make_candle }
              smell: Honey, and last summer.
              touch: { try: examine this }
              bend: { run: make_candle }
              light, burn: Without a wick it would only melt.
            after:
              take: { score: 5 }

  chapel:
    description: >
      Whitewash, six chairs and a great deal of quiet. A stair winds up into the tower, and the door is north.
    exits:
      north: { to: garden, door: chapel_door }
      out: { to: garden, door: chapel_door }
      up:
        to: lamp_room
        if: forgiven
        else: Sister Oda is, without seeming to move, in the way. “A word first, I think.”
    scenery:
      whitewash, walls, chairs, quiet: Everything here has been mended at least once.
      stair, stairs, tower, warm air: Warm air comes down it.
    instead:
      listen, listen to chapel/whitewash: It is a very well-kept quiet.
      enter chapel/whitewash: If you sat down you would sleep, and that is how this started.
    things:
      oda:
        name: Sister Oda
        aka: [nun, woman]
        is: female
        appearance: Sister Oda stands here in a habit and sea boots.
        description: Small, upright, and not at all surprised to see you.
        scenery:
          habit, sea boots: Both have seen weather.
        greeting:
          - if: forgiven
            say: “Up you go. Mind the ninth step.”
          - run: question
        topics:
          the fire, hearth, lamp, flame, light, inn:
            - if: forgiven
              say: “It doesn’t get any smaller for being borrowed. I have always thought there was a sermon in that.”
            - run: question
          a candle, candle, candles, wax, wick, cord, bees, hives:
            if: forgiven
            say: >
              “We roll our own. Wax from the empty hive, any bit of cotton for a wick. Do it upstairs in the warm, or it
              cracks.”
          lantern, wind, pane, paper: “It must be tight, or you won’t get past my cabbages. My mother used greased paper.”
          Mrs Garland, landlady, notches: “Edie Garland? She had a terrible cold, the night I met her. Wet to the waist.”
          the tide, causeway, refuge, ferry, pell: “If it catches you, don’t run. Climb.”
          anything: “I only know about lamps and bees,” she says.

  lamp_room:
    description: >
      Windows on all four sides, and warm as a kitchen. In the middle stands the great brass lamp, with a flame in it
      the size of a pear. A logbook lies on the sill. The stair goes down.
    exits: { down: chapel }
    scenery:
      windows, sill, sides, inn: From here the inn is very small, and has no smoke.
      stair, stairs: It winds down to the chapel.
    things:
      flame:
        aka: [great brass lamp, fire, light]
        is: scenery
        description: You would know it anywhere. It even leans to the left, as it did at home.
        instead:
          take:
            - { if: candle.visible, try: light candle }
            - You will need a candle to take it on.
          touch: You hold your hands near it, and they remember what warm is.
          listen: It mutters to itself, as it did at home.
          blow, switch off: You have done enough of that for one night.
          put candle in this, use candle on this, touch this with candle: { try: light candle }
      logbook:
        aka: [log, entry]
        is: scenery
        text: >
          Mostly weather. But every twenty or thirty years, in one hand after another, there is the same short entry.
          *Lamp out in the night. Borrowed a light from the inn.*

things:
  clock:
    aka: [tick, ticking]
    in: [inglenook, taproom, kitchen, cellar, landing]
    is: [scenery, distant]
    description: You can hear it somewhere in the house, counting down to seven.
    instead:
      listen: Tick. It sounds as if it is enjoying this.
  sky:
    aka: [stars, night]
    in: [yard, slipway, causeway, midway, refuge, shore, garden, bee_walk]
    is: [scenery, distant]
    description: "{if tide}Greying in the east.{else}Still properly dark, thank goodness.{end}"
  sea:
    aka: [sand, sands, tide, black water, flats, channel, white thread]
    in: [slipway, causeway, midway, refuge, shore]
    is: scenery
    description: "{if tide}It has come back, all of it.{else}The sea is a white thread, a long way out across the sand.{end}"
    instead:
      smell: Salt and cold mud.
      listen: "{if tide}Water, moving, everywhere.{else}A long, slow breath, a mile off.{end}"
      swim, enter: "{if tide}Not with a lighted candle.{else}It is a mile off, and January.{end}"
  island:
    aka: [chapel, causeway, dark hump, light]
    in: [slipway, causeway, midway]
    is: [scenery, distant]
    description: A dark hump at the end of the causeway, with one light on it.
  front_door:
    aka: oak
    is: [scenery, locked]
    key: door_key
    description: Oak, and {if front_door.locked}locked for the night{if !told}. Mr Pell looks after the key{end}{else}unlocked{end}.
  boathouse_door:
    aka: [padlock, tarred planks]
    is: [scenery, locked]
    key: boathouse_key
    description: Tarred planks, {if boathouse_door.locked}padlocked{else}unlocked{end}.
  chapel_door:
    is: [scenery, locked]
    description: "{if chapel_door.locked}Bolted from inside. A card says *Please ring*.{else}Unbolted.{end}"
    scenery:
      card: "*Please ring.*"
    instead:
      knock: { if: chapel_door.locked, say: It is four inches thick. You barely hear it yourself. }
  door_key:
    aka: front
    description: As long as your hand.
  boathouse_key:
    aka: cork
    description: Rusty, and tied to a cork.
  spectacles:
    aka: [glasses, gold wire, thick lens]
    is: plural
    description: Gold wire, thick lenses{if !told}, still warm from the cat{end}.
    instead:
      touch: { if: "!told", say: Still warm from the cat. }
      wear: The world turns to soup. You take them off.
  paper:
    name: greaseproof paper
    aka: [wrapper, wrapping]
    article: some
    description: Tough, oily, and so thin that you can see your fingers through it.
    instead:
      take: { if: patched, say: It is doing an important job. }
      smell: Kipper.
  torch:
    name: electric torch
    aka: [flashlight, rubber]
    is: [device, light]
    description: Rubber, with a switch. It is {if torch.on}on{else}off{end}. It gives light, but nothing you could call fire.
    instead:
      shine, wave:
        - if: here == refuge && tide
          say: Too thin a beam to carry half a mile. The notice says to *hang* out a light.
        - { if: "!torch.on && action == 'shine'", try: switch on torch }
    things:
      switch:
        is: [scenery, part]
        description: It is {if torch.on}on{else}off{end}.
        instead:
          switch on this: { try: switch on torch }
          switch off this: { try: switch off torch }
          push, pull, turn, use:
            - { if: torch.on, try: switch off torch }
            - try: switch on torch
  water:
    article: some
    is: fixed
    description: So cold that it seems thick.
    instead:
      take: It is better off in the bucket.
      drink, taste, touch: It makes your teeth ring.
      pour: { if: second != post, say: You tip the water away., remove: water }
  kindling:
    aka: [bundle, sticks, split driftwood]
    article: some
    description: Split driftwood, dry as toast.
    instead:
      light, burn:
        - if: laid
          run: relight
        - Lay it in the hearth first.
  cord:
    name: cotton cord
    aka: [wick, string, core of the bell rope]
    description: The core of the old bell rope. Six inches of plaited cotton, quite dry.
  candle:
    aka: [wick, flame]
    invites: light
    description: "{if candle.light}Three hundred years old, and about an inch high.{else}Lumpy, but a candle.{end}"
    instead:
      light this, burn this, switch on this:
        - if: candle.light
          say: It is alight.
        - if: here == lamp_room
          say: You hold the wick to the flame. It considers, and steps across. The great lamp burns on, no smaller.
          make: { candle: light }
          score: 10
        - There is only one flame that will do, and it is at the top of the tower.
      blow, switch off: Certainly not.
      smell: "{if candle.light}Honey, and home.{else}Honey.{end}"
      take: { if: tide, say: It is safest in the lantern. }

verbs:
  light:
    grammar: ["light/relight/kindle {noun}", "light/relight/kindle {noun} with/from/at/using {second}"]
    do: That is not what needs lighting.
  ring:
    grammar: ["ring {noun}", "ring {noun} with/using {second}"]
    second: { needs: hold }
  pull:
    grammar: pull/hook/reach/get/take {noun} with/using {second}
    second: { needs: hold }
  pump:
    grammar: ["pump/work {noun}", "pump [water]"]
    do:
      - { if: pump.visible, try: push pump }
      - There is no pump here.
  repair:
    grammar: ["patch/cover {noun}", "patch/cover {noun} with {second}"]
  wrap:
    grammar: ["roll/wrap {noun} around/round/in/with/on {second}", "roll/wrap [up] {noun}"]
    noun: { needs: hold }
    second: { needs: hold }
    do: It is better as it is.
  make:
    grammar: make [a] candle
    do: { run: make_candle }
  sorry:
    grammar: [confess, own up]
  take:
    grammar: borrow [a] {noun}
  give:
    grammar: bribe {second} with {noun}
  hang-out:
    grammar: ["hang out/up [a/the] [horn] light/lantern", "hang [a/the] [horn] light/lantern out/up"]
    do:
      - { if: hook.visible && lantern.visible, try: put lantern on hook }
      - { if: hook.visible, say: You have no lantern to hang there. }
      - There is nowhere here to hang a light.
  lay:
    grammar: lay/build/make [a/the] fire/kindling
    do:
      - { if: hearth.visible && laid, say: It is laid. It wants only the right flame. }
      - { if: hearth.visible && kindling.visible, try: put kindling in hearth }
      - { if: hearth.visible, say: You have nothing small and dry to lay it with. }
      - The only hearth that matters is in the inglenook.
  xyzzy:
    do: Wrong cave.

instead:
  climb, enter:
    - { if: "noun.name in ['stairs', 'stair', 'steps'] && here in [taproom, cellar, chapel]", try: go up }
    - { if: "noun.name in ['stairs', 'stair', 'steps', 'ladder']", try: go down }
  sleep: That is how this started.
  listen:
    - if: here in [inglenook, taproom, kitchen, cellar, landing]
      say: Somewhere in the house the clock is ticking towards seven.
    - if: running('ferry')
      say: Somebody is coming, as fast as he can.
    - if: tide && here.outdoors
      say: Water, moving, everywhere.
    - if: goose.visible
      try: listen to goose
    - if: here.outdoors
      say: The wind, and a long way behind it, the sea.
  smell: { if: here.outdoors, say: Frost and salt. }
  sorry: { if: oda.visible && !forgiven, run: forgive }
  pray:
    if: here == chapel
    say: “Quite right,” says Sister Oda. “And then do something about it.”

routines:
  feed_cat:
    say: >
      You unwrap the kipper. Admiral rises like a loaf, and takes it from you with great dignity. Where he was lying is
      a pair of spectacles.

      You are left holding the greaseproof paper.
    remove: [kipper, cat/gold_wire]
    move: { spectacles: settle, paper: player }
    score: 5
  got_lantern:
    say: You lift the lantern down. It has no candle, and one of its panes is missing, but it is a start.
    score: 5
  patch:
    - if: patched
      say: It is as tight as it will ever be.
    - say: You fold the paper double and work it into the frame. It fits like a drumskin, and smells only slightly of kipper.
      move: { paper: lantern }
      make: { paper: part }
      set: { patched: true }
      score: 10
  feed_goose:
    say: The Bishop accepts the crust, and processes off along the shore to soak it.
    remove: [crust, goose]
    score: 5
  flood_post:
    - if: boathouse_key.holder != nothing
      say: The post has nothing more to give.
    - if: water.visible
      say: >
        You pour. The pipe gurgles up the scale, and a cork bobs to the top with the boathouse key hanging under it. You
        pick it out.
      remove: [water, cork]
      move: { boathouse_key: player }
      score: 10
    - You have no water. There is a pump in the yard.
  ring_bell:
    - once: true
      say: >
        You catch the stub with the boathook and heave. The bell says one enormous word, and the last of its rope falls
        apart, leaving you with a length of cotton cord.

        Bolts slide. The chapel door opens. “Come in out of the wind,” somebody calls.
      move: { cord: player }
      make: { chapel_door: [unlocked, open] }
      score: 5
    - Once was plenty.
  question:
    say: “You’re from the inn,” says Sister Oda, “at five in the morning. Did you let the fire go out?”
    ask:
      yes: { run: forgive }
      no: “Then you won’t be needing anything,” she says pleasantly. “Talk to me again if that changes.”
  forgive:
    say: >
      You tell her. It takes less time than you expected.

      “There,” she says. “That is the only hard part, and some of them stand there till sunrise. The lamp is up the
      stair. You will need a candle, and I have none made, so you must roll your own.”
    set: { forgiven: true }
    score: 5
  make_candle:
    - if: candle.seen
      say: One is enough.
    - if: "!wax.visible"
      say: You have no wax.
    - if: "!cord.visible"
      say: You need something for a wick.
    - if: here != lamp_room
      say: The wax starts to crack, and you stop. It needs to be somewhere warm.
    - say: You lay the cord along one edge and roll. The warm wax takes hold of itself, and you have a candle.
      remove: [wax, cord]
      move: { candle: player }
      score: 5
  relight:
    - if: "!(candle.visible && candle.light)"
      say: With what? Any new flame would be a new fire, and she would know.
    - if: "!laid"
      say: There is nothing in the hearth but ash. It needs kindling, from the woodpile in the yard.
    - say: >
        You kneel and tip the candle. The flame looks the kindling over like someone home from a long holiday, and
        moves in.

        It is roaring when the clock strikes seven. Mrs Garland comes in, pulling off her gloves. She looks at the fire.
        She looks at the lantern, and your boots, and the pool of sea around Mr Pell. Then she takes a small knife from
        her bag, and holds it out to you, handle first.

        “Next to mine,” she says, and nods at the beam. “Everybody does it once. I have to go to my sister’s for *weeks*
        sometimes, before they drop off. But I can’t leave this house to somebody who only knows how to keep a fire in.
        I need somebody who knows where to go when it’s out.”

        You cut the twelfth notch.

        “Now,” says Mrs Garland. “Where is my kipper?”
      score: 10
      win: You have kept the fire.

timers:
  wind:
    every: 1
    running: true
    do:
      - if: "!(candle.light && candle.room.outdoors)"
      - if: candle.holder != lantern
        say: The wind takes the flame off the candle like a hat. It needs to travel inside a lantern.
        make: { candle: not light }
      - if: "!patched"
        say: The wind finds the lantern’s missing pane, and the candle goes out. That gap needs covering.
        make: { candle: not light }
  flood:
    after: 5
    meanwhile:
      - if: left('flood') == 4
        say: The water is over your ankles.
      - if: left('flood') == 3
        say: The water is at your knees, and pulling.
      - if: left('flood') == 2
        say: The water is at your waist. You hold the lantern over your head.
      - if: left('flood') == 1
        say: Your feet are lifting. Go UP, now.
    do:
      say: The sea takes your legs, and then the lantern. A fishing boat finds you at dawn, alive, and in the dark.
      lose: The light is lost. UNDO will give you another chance.
  ferry:
    after: 3
    meanwhile:
      - if: left('ferry') == 2
        say: Across the water comes a rumble, as of a boat going down a slipway much too fast.
      - if: left('ferry') == 1
        say: Oars, in the dark, as regular as a clock. Somebody is singing.
    do:
      say: >
        The ferry slides out of the dark and stops dead under the hook. “Saw you plain as day,” says Mr Pell, spectacles
        flashing. “Somebody left my boathouse unlocked. Fare’s tuppence.”

        You ride home with the lantern inside your coat. He rows the long way round, you are almost sure, and goes
        indoors ten years younger.
      move: { lantern: player, player: slipway }

hints:
  - if: "!spectacles.seen && !told"
    clues:
      - Mr Pell, in the taproom to the south, can help if he has his spectacles. Have you examined the cat?
      - The cat is lying on them, and will get up for fish. The kitchen is east of the taproom.
      - In the kitchen, OPEN LARDER and TAKE KIPPER. Then go back and GIVE KIPPER TO CAT.
  - if: "!told"
    clues: ["TAKE SPECTACLES, then find Mr Pell and GIVE SPECTACLES TO MR PELL."]
  - if: tide && here == midway
    clues: [Go UP.]
  - if: running('ferry')
    clues: [Help is coming. WAIT.]
  - if: tide && here == refuge
    clues: [Read the notice., PUT LANTERN ON HOOK.]
  - if: tide && !laid
    clues: [The hearth needs something small and dry., "SEARCH WOODPILE in the yard, then PUT KINDLING IN HEARTH."]
  - if: tide
    clues: ["Take the lantern to the inglenook, and LIGHT HEARTH."]
  - if: "!torch.seen && !lantern.moved"
    clues: [The cellar is dark. Have you been upstairs?, SEARCH OILSKIN on the landing.]
  - if: "!lantern.moved"
    clues:
      - The lantern is in the cellar, below the kitchen. TURN ON TORCH to see it.
      - You need to be taller. STAND ON BARREL, then TAKE LANTERN.
  - if: goose.holder == slipway
    clues:
      - The way to the island is south from the taproom, past a goose. Geese can be bribed.
      - OPEN CROCK in the kitchen, TAKE CRUST, and GIVE CRUST TO GOOSE.
  - if: "!boathouse_key.seen"
    clues:
      - You will need something from the boathouse, and its key is near by. Examine the mooring post.
      - Cork floats.
      - TAKE BUCKET and FILL BUCKET in the yard, then POUR BUCKET INTO POST.
  - if: "!cord.seen"
    clues:
      - Cross the causeway to the chapel. Its bell is out of reach, but the boathouse holds something long.
      - TAKE BOATHOOK from the boathouse. In the chapel garden, PULL BELL WITH BOATHOOK.
  - if: "!forgiven"
    clues: [TALK TO SISTER ODA., Tell her the truth. Say YES.]
  - if: "!wax.moved"
    clues:
      - A candle needs wax. The hives are east of the garden, and bees keep a hive warm.
      - OPEN BLUE HIVE and TAKE WAX.
  - if: "!candle.seen"
    clues:
      - You need a wick, and somewhere warm to work. The bell left you something.
      - In the lamp room, ROLL WAX AROUND CORD.
  - if: "!patched"
    clues:
      - The lantern needs a new pane, thin and weatherproof. What was the kipper wrapped in?
      - PUT PAPER IN LANTERN.
  - if: "!candle.light || candle.holder != lantern"
    clues: ["In the lamp room, PUT CANDLE IN LANTERN and LIGHT CANDLE."]
  - clues: ["Carry the lantern home, north across the causeway."]
