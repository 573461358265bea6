# What the back legs can and cannot do: two verbs, three kinds, and replies to everything else.
player:
  aka: [Norma, plimsolls, back legs, hand, knee, ankles]
  description: >
    Norma Platt, sixty-three, four foot eleven when unfolded. Black plimsolls, size four.
    {if here != front}I had a better idea of them than of my face.{end}
  things:
    horse:
      name: Marigold
      aka: [horse, costume, skin, felt, belly, spots, head, neck, nose, teeth, jaw, eyelashes, lashes, face]
      is: [part, proper]
      description: >
        Cream felt with brown spots, I’m told. From inside she was the colour of a teabag. The front worked the jaw and
        the eyelashes, which took both his hands, and saw out through a gauze in the neck.
      instead:
        take off, open, exit: &zipped The zip was on the outside, and Pat didn’t undo it until the curtain was down.
        wear, enter: I could hardly have been further in.
        smell: You get used to it.
    zip: { is: part, aka: zipper, description: *zipped, instead: { "open, pull": *zipped } }
    flap:
      is: part
      aka: hatch
      description: Nine inches by six. I could get one arm out of it, and anything up to a small loaf in.
      instead: { "open, close": I had it on a safety pin. It stayed as it was. }
    rosette:
      name: "{if reflected}rosette{else}gauze{end}"
      is: part
      aka: [rosette, gauze, window, stitches, patch, thread]
      description:
        - { if: here == front, say: "Hanging by a thread, and I had the gauze to myself." }
        - { if: reflected, say: "Red felt, double thickness, and Pat’s stitches don’t let in light. It said FIRST." }
        - That was all up at Desmond’s end. I took it on trust.
      instead:
        take, pull, cut, tear, take off, open: It was a yard beyond the end of my arm.
    tail:
      is: part
      aka: string
      description: It worked off a string. I could do pleased, doubtful and flies.
      instead:
        pull, wave, swing, use, raise: "I did {one of}pleased{or}doubtful{or}flies{in turn}."

snippets:
  steering: >-
    {first time}Whatever’s on a floor has come off something over it. If I put Desmond’s feet on a mark, he could bite
    what was above. *(STEER TO {this}.)*{only}

kinds:
  # Something on the floor that gives away what hangs over it.
  mark:
    is: scenery
    values: { tried: false }
    invites: steer to this
    before:
      steer to this: { set: { this.tried: true } }
    instead:
      enter, follow this, look behind this: { try: steer to this }
      take, rub, kick this: I left {them this} be. I never tidy away evidence.
      search, look under this, touch: { try: examine this }

  # Something that Desmond says is there.
  hearsay:
    is: [scenery, distant]
    before:
      anything:
        if: noun == this && action != 'examine' && action != 'steer'
        refuse: I had only Desmond’s word for {the this}, and it was over my head in any case.

  # People are footwear until Norma has placed them.
  footwear:
    is: person
    values: { known: false }
    before:
      examine, talk, ask, tell, kick this, show anything to this, give anything to this: { set: { this.known: true } }

  vessel:
    values: { holding: { thing: nothing } }
    invites: [fill, pour]
    instead:
      fill, put this in puddle, use this on puddle:
        - { if: this.holding == water, refuse: "{The this} was as full as I could carry it." }
        - { if: here != yard, refuse: Taps are a front-half matter. I wanted water at ground level. }
        - say: >
            {if this.holding == tea}I tipped the tea down the drain and had a dip in the puddle instead.{else}I dipped
            it in the puddle.{end} It came up full of rainwater.
          set: { this.holding: water }
      drink, taste:
        - { if: this.holding == nothing, refuse: "{The this} was empty." }
        - You can’t drink bent double. It goes up your nose.
      search: { try: examine this }
      put anything in this: I kept {the this} for liquids.
      pour this in any vessel, empty this in any vessel:
        - { if: this.holding == nothing, refuse: "{The this} was empty." }
        - { if: second.holding != nothing, refuse: "{The second} was full already." }
        - say: I poured the {this.holding} into {the second}.
          set: { second.holding: this.holding, this.holding: nothing }
      pour, empty:
        - { if: this.holding == nothing, refuse: "{The this} was empty." }
        - { if: second.person, refuse: "I have been tempted, over the years." }
        - { if: second == machine || second == dial || second == display, refuse: "Not into the electrics." }
        - if: here == trap_room && this.holding == water
          set: { this.holding: nothing }
          run: reflection
        - if: here == trap_room
          say: >
            The tea spread over the platform, and I looked in it. Desmond takes so much milk that I might as well have
            looked in a biscuit. I swept it off with the side of my foot, but I thought there was something in the idea.
          set: { this.holding: nothing }
        - say: I poured out the {this.holding}, and it drained away. When a horse does that, people look elsewhere.
          set: { this.holding: nothing }

things:
  tea: { article: some }
  water: { article: some }

verbs:
  kick:
    grammar: ["kick/boot/hoof {noun}", "stamp/tread/stomp [on] {noun}"]
    noun: { needs: touch }
    do:
      - { if: noun == player || noun.holder == player && noun.part, say: "I often have, since." }
      - { if: noun.carried, say: "I had {the noun} in my hand, and I’m not a goalkeeper." }
      - >
        {one of}I let {the noun} have one, to keep my eye in.{or}I gave {the noun} the left. It’s the weaker leg, but
        it has more character.{or}I kicked {the noun}. “Temper,” said Desmond.{in turn}
  steer:
    grammar:
      - steer/guide/aim [desmond/him/horse] to/at/onto/over/towards/toward {noun}
      - steer {noun}
    noun: { needs: sight }
    do:
      - { if: noun == desmond, say: "Left brace for left, right brace for right. I only needed a mark to STEER TO." }
      - { if: noun.distant, say: "I couldn’t aim him at what I couldn’t see. I needed a mark on the floor." }
      - { if: noun.carried || noun == player, say: "We’d have gone round in circles." }
      - I walked Desmond up to {the noun}. He bit the air once or twice, civilly.
  bite:
    grammar: [bite, "bite {text}"]
    do: Desmond did the biting, and he’d bite whatever I STEERED him TO.
  wave:
    grammar: wag/swish {noun}
  follow:
    grammar: follow {noun}
    do: Following was all I ever did.
  neigh:
    grammar: neigh/whinny/snort
    do: I’ve a good one, but it comes out of the wrong end.
  trot:
    grammar: trot/gallop/canter/prance
    do: We kept that for the stage. Backstage it was a walk, by order.
  unzip:
    grammar: [unzip, "unzip {text}"]
    do: *zipped
  feed:
    grammar: feed {noun}
    noun: { needs: sight }
    do:
      - { if: noun == pony && mints.carried, try: give mints to pony }
      - { if: noun == mints && pony.visible, try: give mints to pony }
      - { if: noun == machine, try: use machine }
      - { if: noun.person, say: "I had nothing that {the noun} would have thanked me for." }
      - I don’t think {the noun|is|are|was|were} hungry.
  unbend:
    grammar: [straighten/unbend, straighten/stand up]
    do: I did once, in Rhyl, and a child asked if we were a camel.
  look_behind_me:
    grammar: [look behind me/you/us, turn round/around]
    do: { say: There has never been anything behind me. I am what it is., award: behind }
  xyzzy:
    grammar: xyzzy/plugh/abracadabra
    do: That’s the Fairy’s line, and she’s touchy.

regions:
  backstage:
    rooms: [dressing_room, corridor, wardrobe, stage_door, yard, prompt_corner, scene_dock, trap_room]
    instead:
      look up: { run: outlook }
      look down: { try: look }
      listen: "{if here == yard}The sea, a gutter, and Desmond’s waistcoat creaking.{else}The show, and Desmond breathing.{end}"
      smell: You get used to it.
      think: >
        {if reflected}I thought about all the times he’d asked me for the floor.{else}I do my best thinking in there. The
        blood goes to your head.{end}
      sleep: We’d had ours.
  indoors:
    rooms: [dressing_room, corridor, wardrobe, stage_door, prompt_corner, scene_dock, trap_room]
    scenery:
      tannoy, speaker, show: It was up on the wall somewhere, relaying *Cinderella* whether you liked it or not.
      ceiling: I understand there was one.
      skirting board, wall, walls: Brown. I could tell you any theatre in the north by its skirting.

messages:
  # Nobody claps once the story has turned, and a menu needs no list of topics over it.
  score.changed: "{if !reflected}*A {if number > 3}round{else}ripple{end} of applause. ({number} points.)*{end}"
  talk.topics: ""
  look.things: Within reach I had {a items}.
  take.done: "{one of}I got {the noun} in through the flap.{or}I hooked {the noun} in.{or}In {they noun} came.{stopping}"
  take.fixed: I left {the noun} where {they noun|is|are|was|were}. There’s only so much room in a horse.
  take.person: There were two of us in there as it was.
  drop.done: I let {the noun} drop from under the horse. That usually gets a laugh.
  reach.distant: "{The noun|is|are|was|were} beyond the reach of my one arm."
  go.nowhere: "{if here.indoors}I could see skirting board that way, and dug my heels in.{else}There was nothing for us that way.{end}"
  attack.done: A horse doesn’t hit. It can KICK.
  jump.done: I jumped. From outside it looks like a hiccup.
  dance.done: We did eight bars of the soft-shoe. I get the same steps as Desmond, a yard later.
  sing.done: I gave them a verse. “Norma,” said Desmond, “people will think it’s something I ate.”
  shout.done: The back doesn’t speak in public. It upsets children.
  bow.done: When the front bows, the back just goes up. I waited until it was wanted.
  climb.unfit: We did stairs, with notice. We didn’t climb.
  kiss.done: I was in no position.
  wait.done: "{one of}I shifted to the other leg.{or}I stood. It’s most of the job.{or}Desmond hummed.{in turn}"
  hide.done: I don’t see how I could have been more hidden.
  pray.done: I had the posture for it.
  meta.diagnose: Knees, back, the usual.
