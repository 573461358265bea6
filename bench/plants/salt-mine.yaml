story: src/testing/fixtures/salt-mine.yaml
walkthrough: src/testing/fixtures/salt-mine.walkthrough.txt
plants:
  a key that can be eaten:
    set: { things.key: { is: edible } }
    blames: eat key
  a pony that keeps what it is given:
    set: { rooms.stable.things.pony.is: [person, accepting] }
    blames: give .* to pony
  a shaft that is climbed only with the crystal:
    set: { rooms.gallery.exits.up: { to: yard, if: crystal.carried, else: The cage will not come. } }
    blames: ^(d|down)$
  a locker that locks when shut, with its key inside:
    set:
      rooms.office.things.locker.key: key
      rooms.office.things.locker.after: { close: { make: { locker: locked } } }
    blames: close locker
  a drum with one canful in it:
    set: { rooms.stable.things.can.instead.fill.once: true }
    blames: pour|empty
  a pump that works once:
    set: { rooms.winch_room.things.winch.instead.pull.0.once: true }
    blames: .
  a dial that sticks at its last notch:
    set: { rooms.winch_room.things.dial.instead.turn.set.notch: "notch == 3 ? 3 : notch + 1" }
    blames: turn dial
  a lamp that runs down:
    set:
      rooms.office.things.locker.things.lamp.after: { switch on: { once: true, start: battery } }
      timers.battery: { after: 40, do: { say: The lamp dies., remove: lamp } }
    blames: wait
