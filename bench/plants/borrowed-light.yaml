story: public/games/borrowed-light.yaml
walkthrough: public/games/borrowed-light.walkthrough.txt
plants:
  a kipper that can be eaten:
    set:
      rooms.kitchen.things.larder.things.kipper.is: edible
      rooms.kitchen.things.larder.things.kipper.instead: {}
    blames: eat kipper
  a key that can be eaten:
    set: { things.door_key.is: edible }
    blames: eat door key
  a nun who keeps what she is given:
    set: { rooms.chapel.things.oda.is: [female, accepting] }
    blames: give .* to Sister Oda
  a goose that swallows a key:
    set:
      rooms.slipway.things.goose.instead:
        give crust to this: { run: feed_goose }
        give bucket to this: { say: He waddles off with it and returns without., remove: bucket }
    blames: give bucket
  a causeway with no way back for the boathook:
    set: { rooms.causeway.exits: { south: midway } }
    blames: south
  wax that melts in a warm hand:
    set:
      rooms.bee_walk.things.blue_hive.things.wax.after.take.start: melting
      timers.melting: { after: 15, do: { if: "!candle.seen", say: The wax has melted away., remove: wax } }
    blames: wait
  a crust that the mice get:
    set:
      timers.mice: { after: 20, running: true, do: { if: crust.holder == crock, remove: crust } }
    blames: wait
  a larder that locks when shut:
    set: { rooms.kitchen.things.larder.after: { close: { make: { larder: locked } } } }
    blames: close larder
  a cord that a second rule uses up:
    set: { things.cord.instead: { tie this to anything: { if: second == oda, say: She keeps it., remove: cord } } }
    blames: tie
  a tide that can turn too early:
    set: { rooms.midway.after.go.if: "candle.carried && !tide" }
    blames: ^(north|up)$
  a door key that can be dropped down the post:
    set:
      rooms.slipway.things.post.instead:
        fill, put water in this, pour water into this: { run: flood_post }
        put anything in this: { say: It rattles away., remove: noun }
    blames: put .* in mooring post
  a nun who takes no for an answer:
    set:
      routines.question.ask.no: { say: She leaves., remove: oda }
    blames: ^no$
