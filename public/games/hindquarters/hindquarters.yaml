# yaml-language-server: $schema=../../world-story.schema.json
title: Hindquarters
version: 1
ifid: 064B514E-A2DA-482E-BC0D-1CCD5D422749
blurb: Thirty-one years as the back of a pantomime horse, and tonight somebody has moved the furniture.
cover:
  file: cover.png
  alt: A spotted pantomime horse in a spotlight, with a plume, a red rosette, and a pair of eyes looking down from a flap in its belly.
about: >
  A pantomime in one horse. It takes about half an hour. Nobody dies, nothing you do can spoil it, and the cue will
  wait for you. There are three ways for it to end.

  Besides the usual commands you can KICK things, STEER TO a mark on the floor, LOOK UP (which means asking Desmond) and
  TALK TO people. HINT gives a nudge, then a push, then the answer.
voice: first person, past tense

include:
  - horse.yaml # what the back legs can and cannot do
  - desmond.yaml # the front legs
  - backstage.yaml # seven rooms and three puzzles
  - finale.yaml # the trap, and the endings

start: dressing_room
intro: >
  I was the back half of a horse for thirty-one years, and people always ask the same thing, and the answer is that you
  get used to it.

  You go bent double, with one hand on the other party’s braces. There’s a flap in the belly for air. Through that you
  get a ring of floor about the size of a hearthrug, and the world up to the knee. For anything higher I had Desmond,
  who did the front, and looked out through a gauze in the neck. Together we were called Marigold.

  This is about the Saturday the safety man came, and had everything in the Pavilion shifted between the matinée and
  the evening. We’d slept through it, zipped up, as we generally did.

  “Horse, please,” said the tannoy. “Horse to prompt corner. This is your second call.”{pause}

variables:
  briefed: false # Bev has explained about the trap
  plumed: false # the horse is properly dressed
  cleared: false # Bev has let us go below
  reflected: false # Norma has looked in her own puddle
  confessed: false # Desmond has owned up

status:
  right: >-
    {if !here.backstage}On stage: us{else if during('padding')}On stage: the Dame, padding{else if
    during('ghost_gag')}On stage: the ghost gag{else}On stage: the wallpaper scene{end}

# The show follows the plot and never the clock, so nobody can miss the cue.
scenes:
  wallpaper:
    until: cleared
    meanwhile:
      if: here.indoors && turns % 6 == 4
      say: >
        {one of}Over the tannoy, the Ugly Sisters had started on the wallpaper.{or}The tannoy gave a long wet slap, and
        one laugh.{or}“Oh no it isn’t,” said the tannoy. There was a wait. “Oh yes it is,” it prompted.{or}Somebody on
        the tannoy sat in the paste.{in turn}
  ghost_gag:
    from: cleared
    until: trap_room.visited
    opening: A scream came from the stage, then a xylophone. They had got to the ghost gag.
    meanwhile:
      if: here.indoors && since('ghost_gag') % 6 == 0
      say: >
        {one of}“It’s behind you,” said the tannoy. I have always taken that personally.{or}“Well, we’ll have to sing it
        again, then, won’t we?” said the tannoy.{or}The tannoy lost another Sister to the ghost.{in turn}
  padding:
    from: trap_room.visited
    until: "!here.backstage"
    opening: >
      Overhead, the Fairy called for a noble steed. Nothing came. Then I heard the Dame walk down to the front and ask
      if anybody had a birthday.
    meanwhile:
      if: here.indoors && !reflected && since('padding') % 5 == 0
      say: >
        {one of}The Dame had run out of birthdays and gone on to anniversaries.{or}The Dame was asking if anyone had come
        far.{or}The Dame had started on his divorce.{or}The Dame was still going. He did nine years on the
        cruise ships.{stopping}

achievements:
  marks:
    name: Hit Your Marks
    description: Steer Desmond to all five marks backstage.
    if: powder.tried && feathers.tried && crumbs.tried && shavings.tried && drips.tried
  listener: { name: Heard It Before, description: Let Desmond get all the way through his Hamlet. }
  behind: { name: It’s Behind You, secret: true, description: Look. }
  called: { name: Floor Manager, description: End the night at the back. }
  fronted: { name: Promotion, description: End the night at the front. }
  bolted: { name: Bolted, description: End the night somewhere else. }

hints:
  - if: here == stage
    clues: [There is one mark left., STEER TO CROSS.]
  - if: here == front
    clues: [He has asked a question., TALK TO DESMOND.]
  - if: "!hamper.shifted"
    clues: [Desmond says the way is clear. What does the floor say?, The back of a horse has one great talent., KICK HAMPER.]
  - if: "!briefed"
    clues: ["The call was to prompt corner, at the north end of the corridor.", TALK TO the boots there.]
  - if: "!plumed"
    clues:
      - Wardrobe is west of the corridor. Desmond looks for the plume where it used to be.
      - What is on the floor fell from something. Plumes moult.
      - In Wardrobe, STEER TO FEATHERS.
  - if: "!cleared"
    clues: [Bev wanted to see the plume., Go back to prompt corner and TALK TO BEV.]
  - if: machine.stage == 0
    clues:
      - The stairs are in the scene dock. Examine what is blocking them, and what it has been eating.
      - There is a machine at the stage door, and money on the corridor floor. Where do its customers stand?
      - TAKE COIN in the corridor. At the stage door, STEER TO CRUMBS.
  - if: machine.stage == 1
    clues: [The machine has a dent. How did it get that?, KICK MACHINE.]
  - if: "!pony.fed"
    clues: [The mints are for the pony., "TAKE MINTS, and in the scene dock GIVE MINTS TO KEVIN."]
  - if: "!trap_room.visited"
    clues: [Go DOWN from the scene dock.]
  - if: "!reflected"
    clues:
      - Desmond is no help with the display. Is there anywhere that Norma has managed to see upwards?
      - Examine the puddle in the yard. The trap’s platform is black, and has a rim.
      - Take the mug or the glass slipper to the yard and FILL it. In the trap room, POUR it.
  - if: dial.stones != 25
    clues:
      - The dial must match the display. Does that figure sound like two pensioners and some felt?
      - A puddle turns a square 2 into a 5, and a 5 into a 2.
      - SET DIAL TO 25.
  - clues: [PUSH PEDAL. After that there is no wrong answer.]
