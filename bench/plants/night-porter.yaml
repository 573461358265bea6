story: src/testing/fixtures/night-porter.yaml
walkthrough: src/testing/fixtures/night-porter.walkthrough.txt
plants:
  an answer that gives offence for good:
    set:
      rooms.lobby.things.porter.greeting.choose.Ask to go up.choose.Nobody: { say: “Out.”, set: { asked: false } }
    blames: Nobody
  a question that can be asked once, and too early:
    set: { rooms.lobby.things.porter.greeting.choose.Ask to go up.once: true }
    blames: Ask to go up|Nobody
  a letter that is lost when a scene ends:
    set:
      scenes.closing_time:
        until: since('closing_time') >= 8
        closing: { if: letter.holder == bar, say: The bar is cleared., remove: letter }
    blames: wait
