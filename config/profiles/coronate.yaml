about: The data that Coronate exports as JSON
detect: never

# Coronate also has aborted, whiteAborted and blackAborted. They do not say whether a game was begun, so it is held.
pairings:
  results:
    whiteWon: [win, loss]
    draw: [draw, draw]
    blackWon: [loss, win]
    notSet: [pending, pending]
