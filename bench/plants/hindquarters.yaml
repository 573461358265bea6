story: public/games/hindquarters/hindquarters.yaml
walkthrough: public/games/hindquarters/walkthrough.txt
plants:
  mints that can be eaten:
    file: backstage.yaml
    set: { things.mints.is: edible, things.mints.instead: {} }
    blames: eat .*mints
  a wardrobe mistress who keeps what she is given:
    file: backstage.yaml
    set: { rooms.wardrobe.things.pat.is: [footwear, female, accepting] }
    blames: give .* to (Pat|.*bedsocks)
  stairs with no way back for the water:
    file: finale.yaml
    set: { rooms.trap_room.exits: {} }
    blames: ^(d|down)$|pour
  a dressing room that shuts on the only vessel:
    file: backstage.yaml
    set:
      rooms.corridor.exits.south: The door had slammed.
      rooms.wardrobe.things.slipper.is: [fixed]
    blames: ^(n|north|out)$
  a coin that is swept up:
    file: backstage.yaml
    set:
      timers: { sweeper: { after: 12, running: true, do: { if: coin.holder == corridor, remove: coin } } }
    blames: wait
  a puddle that drains away:
    file: horse.yaml
    set:
      timers: { draining: { after: 40, running: true, do: { set: { drained: true } } } }
      variables: { drained: false }
      before: { fill: { if: drained, refuse: The puddle had gone. } }
    blames: wait
  a machine that jams if it is kicked too soon:
    file: backstage.yaml
    set:
      rooms.stage_door.things.machine.before:
        kick this: { if: this.stage == 0, set: { this.stage: 2 } }
    blames: kick .*machine
  a question that gives offence for good:
    file: backstage.yaml
    set:
      rooms.wardrobe.things.pat.greeting.choose.Ask what she’s sewing: { say: She sweeps up., remove: feathers }
    blames: sewing
