# rules
authority: [pgn, table, board]
byes:
  - &bye {id: a, says: s, basis: b, when: {listing: displaced}, then: {status: cancelled, points: 0.5},
     examples: [{mark: bye, listing: displaced, gives: 0.5}]}
checks:
  - {id: c, says: s, basis: b, when: {scores: differ}, then: {rated: hold}, finding: none,
     examples: [{table: [win, draw], pgn: "0-1", position: stalemate}]}
games: [{id: last, then: {reason: time}}]
disable: []
