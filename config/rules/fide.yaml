# How walkover decides a pairing under FIDE's Laws of Chess (2023) and Rating Regulations (2024).
# docs/rules.md explains every fact. "Policy" marks a judgement that no article settles: to change one, write a file
# that says `extends: fide` and repeats the rule's id. `walkover rules check FILE` tries it.
name: fide

# Whose word on the result counts first. A person's ruling outranks them all.
authority: [table, pgn, board]

# The first rule that fits a game gives its verdict.
games:
  # ---- The sources contradict themselves

  - id: tables-disagree
    says: Two tables give different results, so neither is taken.
    basis: Policy
    when: {tables: tables_disagree}
    then: {result: none, played: unknown, rated: hold, reason: disputed}
    finding:
      code: tables_disagree
      severity: review
      message: two tables give this game different results; remove the wrong source, or record a ruling
    examples: [{table: "1-0", tables: tables_disagree, gives: "*"}]

  - id: rows-disagree
    says: The two players' rows of one table do not describe the same game.
    basis: Laws 10.2
    when: {tables: rows_disagree}
    then: {result: none, played: unknown, rated: hold, reason: disputed}
    finding:
      code: inconsistent_crosstable
      severity: review
      message: the two players' rows do not agree about this game; ask the arbiter for a corrected table
    examples: [{table: [win, win]}, {table: [win, draw]}, {table: [forfeit_win, loss]}]

  - id: records-disagree
    says: With no table to settle it, PGN records that give different results decide nothing.
    basis: Policy
    when: {result: split}
    then: {result: none, played: unknown, rated: hold, reason: disputed}
    finding:
      code: records_disagree
      severity: review
      message: the records of this game give no single lawful result; import its crosstable, or record a ruling
    examples: [{pgn: [win, win], plies: 60}]

  # ---- A record from `walkover export` carries another database's verdict

  - id: exports-disagree
    says: Two exports give different verdicts, so neither is taken.
    basis: Policy
    when: {exported: split, originals: absent}
    then: {result: none, played: unknown, rated: hold, reason: disputed}
    finding:
      code: exports_disagree
      severity: review
      message: two exports give this game different verdicts; remove the older one, or record a ruling
    examples: [{pgn: "1-0", exported: split, originals: absent, gives: "*"}]

  - id: exported-verdict
    says: What another database settled stands, unless a table or a different result says otherwise.
    basis: Policy
    when: {exported: [rated, overturned, unrated], originals: [agree, absent], table: [absent, none]}
    then: as_exported
    examples: [{pgn: "+/-", plies: 1, exported: unrated, gives: "+/-"}, {pgn: "1-0", exported: rated}]

  - id: exported-unsettled
    says: What it held, or had no result for, waits here too.
    basis: Policy
    when: {exported: [held, pending], originals: absent}
    then: as_exported
    examples: [{pgn: "1-0", plies: 60, exported: held, originals: absent, gives: "1-0"}]

  # ---- No result

  - id: pairing-redone
    says: A pairing with no result and no play is void once a table gives a player something else in that round.
    basis: Policy
    when: {result: none, listing: displaced, moves: {not: both_moved}}
    then: {played: no, rated: no, reason: cancelled}
    finding:
      code: pairing_redone
      severity: advice
      message: this pairing was replaced by another and is not counted
    examples: [{pgn: "*", listing: displaced}]

  - id: unplayed-without-result
    says: The game is said not to have been played, but nobody says who scores.
    basis: Rating 5.1
    when: {result: none, ending: forfeit, moves: {not: both_moved}}
    then: {played: no, rated: no, reason: unplayed}
    finding:
      code: forfeit_without_result
      severity: advice
      message: the game was not played and has no result; import its crosstable to learn who scores
    examples: [{pgn: "*", ending: forfeit}]

  - id: aborted
    says: A game that a server aborted before both had moved is over. No result will come.
    basis: Policy
    when: {result: none, ending: abandoned, moves: {not: both_moved}, category: online}
    then: {played: no, rated: no, reason: cancelled}
    examples: [{pgn: "*", ending: abandoned, category: online}]

  - id: unfinished
    says: A game that has begun and has no result waits for one. It is never a draw or a forfeit.
    basis: Policy
    when: {result: none, moves: both_moved}
    then: {played: yes, rated: hold, reason: pending}
    examples: [{pgn: "*", plies: 50, gives: "*"}]

  - id: no-result
    says: A pairing with no result waits for one.
    basis: Policy
    when: {result: none}
    then: {played: unknown, rated: hold, reason: pending}
    examples: [{pgn: "*"}, {table: "*"}]

  # ---- A league gives the point to the opponent of an ineligible player

  - id: awarded-against-position
    says: The awarded point counts for the match. If the game is rated, it is with the result that the position shows.
    basis: Rating 5.1; policy, since no article says how an awarded game is rated
    when: {cause: ineligible, result: {not: unrated}, moves: both_moved, board: contradicts}
    then: {result: as_game, rate_as: board, played: yes, rated: hold, reason: overturned}
    finding: &awarded_point
      code: awarded_point
      severity: review
      message: this point was awarded against the result on the board; rule on whether the board's result is rated
    examples: [{table: "0-1", pgn: "0-1", plies: 41, position: white_mates, cause: ineligible, gives: "0-1"}]

  - id: awarded-against-record
    says: The awarded point counts for the match. If the game is rated, it is with the result that its record gives.
    basis: Rating 5.1; policy, since no article says how an awarded game is rated
    when:
      cause: ineligible
      table: {not: unrated}
      pgn: [win, draw]
      scores: differ
      moves: both_moved
      position: [open, repetition, fifty_moves]
    then: {result: as_game, rate_as: pgn, played: yes, rated: hold, reason: overturned}
    finding: *awarded_point
    examples: [{table: "0-1", pgn: "1-0", plies: 80, cause: ineligible, gives: "0-1"}]

  # ---- A forfeit is stated

  - id: forfeit-with-moves
    says: A game in which both have moved is no forfeit, whatever it is called. It is rated if the moves are real.
    basis: Rating 5.1
    when: {result: [forfeit, double_forfeit, unplayed_draw], moves: both_moved}
    then: {result: as_game, played: yes, rated: hold, reason: disputed}
    finding:
      code: forfeit_with_moves
      severity: review
      message: this is recorded as unplayed, yet both players moved; ask the arbiter whether the moves are real
    examples: [{table: "+/-", pgn: "1-0", plies: 2, gives: "1-0"}]

  - id: forfeit
    says: A win by forfeit is an unplayed game and is not rated, even if the winner made a move.
    basis: Laws 6.7.1 and 10.1; Rating 5.1
    when: {result: forfeit}
    then: {played: no, rated: no, reason: forfeit}
    examples:
      - {table: "+/-", pgn: "1-0", plies: 1, gives: "+/-"}
      - {pgn: "-/+", gives: "-/+"}

  - id: double-forfeit
    says: Neither player came.
    basis: Rating 5.1
    when: {result: double_forfeit}
    then: {played: no, rated: no, reason: double_forfeit}
    examples: [{table: "-/-", pgn: "*", gives: "-/-"}]

  - id: unplayed-draw
    says: Half a point given without play is not rated.
    basis: Rating 5.1
    when: {result: unplayed_draw}
    then: {played: no, rated: no, reason: unplayed}
    examples: [{table: [forfeit_draw, forfeit_draw], gives: "1/2-1/2"}]

  # ---- The table marks the result as not to be rated

  - id: played-not-rated
    says: A played game stays unrated only for force majeure or a Fair Play decision.
    basis: Rating 5.1
    when: {result: unrated, moves: both_moved}
    then: {played: yes, rated: no, reason: unspecified}
    finding:
      code: played_not_rated
      severity: advice
      message: both players moved, yet the table marks the game as unrated; ask for the decision behind that
    examples: [{table: [unrated_win, unrated_loss], pgn: "1-0", plies: 60}]

  - id: ended-before-moves
    says: A game decided at the board before both had moved, say by a telephone, is unplayed but is no absence.
    basis: Laws 11.3.2.2; Rating 5.1
    when: {result: unrated, ending: [before_moves, forfeit, penalty]}
    then: {played: no, rated: no, reason: before_moves}
    examples: [{table: [unrated_win, unrated_loss], ending: before_moves, gives: "1-0"}]

  - id: not-rated
    says: A result marked as unrated is not rated, played or not.
    basis: Rating 5.1
    when: {result: unrated}
    then: {played: unknown, rated: no, reason: unspecified}
    examples: [{table: [unrated_draw, unrated_draw]}]

  # ---- Scores that do not add up to one

  - id: zero-zero-unplayed
    says: PGN has no sign for a double forfeit, so 0-0 with no play stands for one.
    basis: Rating 5.1
    when: {result: double_loss, table: [absent, none], moves: [none, one_ply]}
    then: {result: as_forfeit, played: no, rated: no, reason: double_forfeit}
    examples: [{pgn: "0-0", gives: "-/-"}]

  - id: zero-zero-called-forfeit
    says: A table's 0-0 is a double forfeit when a source says that the game was not played.
    basis: Rating 5.1
    when: {result: double_loss, ending: forfeit, moves: {not: both_moved}}
    then: {result: as_forfeit, played: no, rated: no, reason: double_forfeit}
    examples: [{table: "0-0", ending: forfeit, gives: "-/-"}]

  - id: penalty-score
    says: 0-0 or 1/2-0 after play is the arbiter's penalty. How FIDE rates it is not established.
    basis: Laws 10.2, 11.7, 11.8 and 12.9
    when: {result: [double_loss, penalty_score], moves: both_moved}
    then: {played: yes, rated: hold, reason: penalty}
    finding:
      code: penalty_score
      severity: review
      message: the scores of this played game do not add up to one; rule on whether and how it is rated
    examples:
      - {table: "0-0", pgn: "1/2-1/2", plies: 24, gives: "0-0"}
      - {pgn: "1/2-0", plies: 100, gives: "1/2-0"}

  - id: odd-score
    says: With no moves to show, such a score may be a penalty or an absence.
    basis: Laws 10.2; policy
    when: {result: [double_loss, penalty_score]}
    then: {played: unknown, rated: hold, reason: unspecified}
    finding:
      code: penalty_score
      severity: review
      message: the scores do not add up to one and nothing shows play; ask whether it is a penalty or a forfeit
    examples: [{table: "0-0"}]

  # ---- A plain result, but nothing shows that both moved

  - id: called-unplayed-with-moves
    says: A game called unplayed in which both have moved needs a person's eye.
    basis: Rating 5.1
    when: {ending: forfeit, moves: both_moved}
    then: {played: yes, rated: hold, reason: disputed}
    finding:
      code: forfeit_with_moves
      severity: review
      message: this is recorded as unplayed, yet both players moved; ask the arbiter whether the moves are real
    examples: [{pgn: "1-0", plies: 30, ending: forfeit}]

  - id: draw-without-play
    says: A draw can be agreed only after both have moved.
    basis: Laws 5.2.3
    when: {result: draw, ending: [forfeit, before_moves], moves: {not: both_moved}}
    then: {played: no, rated: no, reason: unplayed}
    finding:
      code: draw_without_play
      severity: review
      message: a draw is recorded for a game that was not played; ask the arbiter whether the half points stand
    examples: [{table: "1/2-1/2", pgn: "1/2-1/2", ending: forfeit}]

  - id: forfeit-sign-against-table
    says: The table has a played game where the PGN has a forfeit sign. The forfeit may be about to be rated.
    basis: Rating 5.1
    when: {table: [win, draw], pgn: [forfeit, double_forfeit, unplayed_draw], moves: [none, one_ply]}
    then: {played: unknown, rated: hold, reason: suspected_forfeit}
    finding:
      code: suspected_forfeit
      severity: review
      message: the table has a played game, but the PGN says that it was not played; ask the arbiter
    examples: [{table: "1-0", pgn: "+/-", gives: "1-0"}]

  - id: forfeit-word-against-table
    says: The table has a played game where the PGN says in words that it ended without play.
    basis: Rating 5.1
    when: {table: [win, draw], ending: [forfeit, time, abandoned, penalty, before_moves], moves: [none, one_ply], source: games}
    then: {played: unknown, rated: hold, reason: suspected_forfeit}
    finding:
      code: suspected_forfeit
      severity: review
      message: the table has a played game, but the PGN says that it was not played; ask the arbiter
    examples: [{table: "1-0", pgn: "1-0", ending: forfeit}, {table: "0-1", pgn: "0-1", ending: time}]

  - id: forfeit-in-words
    says: A win that a tag, a comment or a column calls unplayed is a forfeit.
    basis: Rating 5.1
    when: {result: win, ending: forfeit}
    then: {result: as_forfeit, played: no, rated: no, reason: forfeit}
    examples: [{pgn: "1-0", plies: 1, ending: forfeit, gives: "+/-"}]

  - id: never-started
    says: Losing on time or by leaving before both have moved is an absence.
    basis: Laws 6.7.1; Rating 5.1
    when: {result: win, ending: [time, abandoned], moves: [none, one_ply], source: games}
    then: {result: as_forfeit, played: no, rated: no, reason: forfeit}
    examples: [{pgn: "0-1", ending: time, gives: "-/+"}]

  - id: forfeit-for-a-cause
    says: A win without play is a forfeit when the record says what kept the loser from the board.
    basis: Laws 6.7.1; Rating 5.1
    when:
      result: win
      table: [absent, none]
      moves: [none, one_ply]
      ending: {not: moves_lost}
      cause: [absent, late, illness, withdrawal, ineligible, emergency, death, excused]
    then: {result: as_forfeit, played: no, rated: no, reason: forfeit}
    examples: [{pgn: "1-0", cause: illness, gives: "+/-"}]

  - id: cause-against-table
    says: The table has a played game where the record has no play and says why.
    basis: Rating 5.1
    when: {table: [win, draw], moves: [none, one_ply], ending: {not: moves_lost}, cause: {not: unstated}}
    then: {played: unknown, rated: hold, reason: suspected_forfeit}
    finding:
      code: suspected_forfeit
      severity: review
      message: the table has a played game, but the PGN says that it was not played; ask the arbiter
    examples: [{table: "1-0", pgn: "1-0", cause: late}]

  - id: penalty-before-moves
    says: A penalty before both have moved decides an unplayed game, and is no absence.
    basis: Laws 11.3.2.2; Rating 5.1
    when: {ending: [penalty, before_moves], moves: [none, one_ply], source: games}
    then: {played: no, rated: no, reason: before_moves}
    examples: [{pgn: "1-0", ending: penalty, gives: "1-0"}]

  - id: moves-lost
    says: A game whose scoresheet is said to be missing was played.
    basis: Policy
    when: {ending: moves_lost, moves: [none, one_ply]}
    then: {played: yes, rated: yes, reason: unspecified}
    examples: [{pgn: "1/2-1/2", ending: moves_lost}]

  - id: one-move-against-table
    says: One move and a result is how PGN shows that Black never came, even if the table has a played game.
    basis: Rating 5.1
    when: {table: [win, draw], moves: one_ply}
    then: {played: unknown, rated: hold, reason: suspected_forfeit}
    finding:
      code: suspected_forfeit
      severity: review
      message: the table has a played game, but only White moved; ask whether Black came or the record broke off
    examples: [{table: "1-0", pgn: "1-0", plies: 1, gives: "1-0"}]

  - id: win-without-play
    says: A win with under two plies and no stated reason may be a forfeit. Only a table or a person can tell.
    basis: Rating 5.1; policy
    when: {result: win, table: [absent, none], moves: [none, one_ply], source: games}
    then: {played: unknown, rated: hold, reason: suspected_forfeit}
    finding:
      code: suspected_forfeit
      severity: review
      message: a win with under two plies may be a forfeit; import its crosstable, or record a ruling
    examples: [{pgn: "1-0", plies: 1, gives: "1-0"}, {pgn: "0-1"}]

  - id: draw-without-evidence
    says: A draw with under two plies may not have been played.
    basis: Rating 5.1; policy
    when: {table: [absent, none], moves: [none, one_ply], source: games}
    then: {played: unknown, rated: hold, reason: unspecified}
    finding:
      code: result_without_evidence
      severity: review
      message: nothing shows that this draw was played; import its crosstable, or record a ruling
    examples: [{pgn: "1/2-1/2"}]

  # ---- A played game: the board first, then the stated ending

  - id: result-contradicts-board
    says: The signed result stands even against the final position, but only the arbiter can confirm it.
    basis: Laws 5.1.1, 5.2.1 and 5.2.2 against 8.7
    when: {board: contradicts}
    then: {played: yes, rated: hold, reason: disputed}
    finding:
      code: result_contradicts_board
      severity: review
      message: the final position gives another result than the one recorded; ask the arbiter which stands
    examples: [{table: "0-1", pgn: "1-0", plies: 41, position: white_mates, gives: "0-1"}]

  - id: winner-cannot-mate
    says: A player who cannot possibly mate cannot win on time or by resignation.
    basis: Laws 5.1.2 and 6.9 against 8.7
    when: {board: winner_cannot_mate, ending: {not: [penalty, adjudication, abandoned, emergency]}}
    then: {played: yes, rated: hold, reason: disputed}
    finding:
      code: result_contradicts_board
      severity: review
      message: the winner has no way to mate, which makes the game a draw; ask the arbiter which stands
    examples: [{pgn: "1-0", plies: 120, ending: time, board: winner_cannot_mate}]

  - id: checkmate
    says: Mate ends the game at once.
    basis: Laws 5.1.1
    when: {position: checkmate}
    then: {played: yes, rated: yes, reason: checkmate}
    examples: [{pgn: "0-1", plies: 4, position: black_mates}, {pgn: "*", plies: 7, position: white_mates, gives: "1-0"}]

  - id: stalemate
    says: Stalemate is a draw at once.
    basis: Laws 5.2.1
    when: {position: stalemate}
    then: {played: yes, rated: yes, reason: stalemate}
    examples: [{pgn: "1/2-1/2", plies: 99, position: stalemate}]

  - id: time
    says: A flag fall after both have moved ends a played game, though PGN calls it "time forfeit".
    basis: Laws 6.9; Rating 5.1
    when: {ending: time}
    then: {played: yes, rated: yes, reason: time}
    examples: [{pgn: "0-1", plies: 76, ending: time, gives: "0-1"}]

  - id: dead-position
    says: A position in which nobody can mate is a draw at once.
    basis: Laws 5.2.2
    when: {position: dead_position}
    then: {played: yes, rated: yes, reason: dead_position}
    examples: [{pgn: "1/2-1/2", plies: 140, position: dead_position}]

  - id: penalty
    says: A game lost by penalty after both have moved is rated.
    basis: Laws 7.5.5 and 11.3.2.2; Rating 5.1
    when: {ending: penalty}
    then: {played: yes, rated: yes, reason: penalty}
    examples: [{table: "0-1", pgn: "0-1", plies: 40, ending: penalty}]

  - id: adjudication
    says: An adjudicated game was played.
    basis: Rating 5.1
    when: {ending: adjudication}
    then: {played: yes, rated: yes, reason: adjudication}
    examples: [{pgn: "1-0", plies: 80, ending: adjudication}]

  - id: abandoned
    says: A game that a player left after both had moved is rated.
    basis: Rating 5.1
    when: {ending: abandoned}
    then: {played: yes, rated: yes, reason: abandoned}
    examples: [{pgn: "1-0", plies: 25, ending: abandoned}]

  - id: emergency
    says: A game ended by an emergency may be force majeure, which is not rated.
    basis: Rating 5.1
    when: {ending: emergency}
    then: {played: yes, rated: hold, reason: emergency}
    finding:
      code: force_majeure
      severity: review
      message: an emergency ended this game; rule on whether it is rated
    examples: [{pgn: "0-1", plies: 31, ending: emergency}]

  - id: resignation
    says: A win is a resignation only when a source says so.
    basis: Laws 5.1.2
    when: {result: win, ending: resignation}
    then: {played: yes, rated: yes, reason: resignation}
    examples: [{pgn: "1-0", plies: 61, ending: resignation}]

  - id: agreement
    says: A draw is an agreed one only when a source says so.
    basis: Laws 5.2.3
    when: {result: draw, ending: agreement}
    then: {played: yes, rated: yes, reason: agreement}
    examples: [{pgn: "1/2-1/2", plies: 61, ending: agreement}]

  - id: repetition
    says: A draw that ends in a position standing for the third time is a draw by repetition.
    basis: Laws 9.2 and 9.6.1
    when: {result: draw, position: repetition}
    then: {played: yes, rated: yes, reason: repetition}
    examples: [{pgn: "1/2-1/2", plies: 40, position: repetition}]

  - id: fifty-moves
    says: A draw that ends fifty moves after the last capture or pawn move is a draw by that rule.
    basis: Laws 9.3 and 9.6.2
    when: {result: draw, position: fifty_moves}
    then: {played: yes, rated: yes, reason: fifty_moves}
    examples: [{pgn: "1/2-1/2", plies: 240, position: fifty_moves}]

  - id: stated-checkmate
    says: Where the moves cannot show it, a source's word for mate is taken.
    basis: Laws 5.1.1
    when: {result: win, ending: checkmate}
    then: {played: yes, rated: yes, reason: checkmate}
    examples: [{table: "1-0", ending: checkmate}]

  - id: stated-stalemate
    says: Likewise for stalemate.
    basis: Laws 5.2.1
    when: {result: draw, ending: stalemate}
    then: {played: yes, rated: yes, reason: stalemate}
    examples: [{table: "1/2-1/2", ending: stalemate}]

  - id: stated-dead-position
    says: Likewise for insufficient material.
    basis: Laws 5.2.2
    when: {result: draw, ending: dead_position}
    then: {played: yes, rated: yes, reason: dead_position}
    examples: [{pgn: "1/2-1/2", plies: 120, ending: dead_position}]

  - id: stated-repetition
    says: Likewise for a repetition, which is claimed before the move is made.
    basis: Laws 9.2
    when: {result: draw, ending: repetition}
    then: {played: yes, rated: yes, reason: repetition}
    examples: [{pgn: "1/2-1/2", plies: 39, ending: repetition}]

  - id: stated-fifty-moves
    says: Likewise for the fifty-move rule.
    basis: Laws 9.3
    when: {result: draw, ending: fifty_moves}
    then: {played: yes, rated: yes, reason: fifty_moves}
    examples: [{pgn: "1/2-1/2", plies: 239, ending: fifty_moves}]

  - id: played
    says: Both players moved, so the game is rated. How it ended is not guessed.
    basis: Rating 5.1
    when: {moves: both_moved}
    then: {played: yes, rated: yes, reason: unspecified}
    examples: [{table: "1-0", pgn: "*", plies: 50, gives: "1-0"}]

  - id: played-by-report
    says: A plain result in a table, or in a PGN file that holds results only, is a played game.
    basis: Policy; most games have no moves on file
    when: {result: [win, draw]}
    then: {played: yes, rated: yes, reason: unspecified}
    examples: [{table: "1/2-1/2"}, {pgn: "1-0", source: results_only}]

# Every check that fits a game applies. It can add a finding and make `rated` stricter, never looser.
checks:
  - id: forfeit-winner-differs
    says: When the sources disagree on who won a forfeit, the wrong player may be blamed.
    basis: Policy
    when: {result: forfeit, scores: differ}
    finding:
      code: sources_differ
      severity: review
      message: the table and the PGN name different winners of this forfeit; ask the arbiter who was absent
    examples: [{table: "+/-", pgn: "0-1", gives: "+/-"}]

  - id: winner-and-colours-differ
    says: When colours and winner both differ, one source has probably swapped the names.
    basis: Laws 7.3; policy
    when: {scores: differ, colours: differ}
    finding:
      code: sources_differ
      severity: review
      message: the table and the PGN differ in both colours and winner; ask the arbiter which is right
    examples: [{table: "1-0", pgn: "0-1", plies: 80, colours: differ}]

  - id: result-overridden
    says: The signed result in the table outranks the PGN's.
    basis: Laws 8.7; policy
    when: {result: {not: [forfeit, double_loss, penalty_score]}, scores: differ, colours: agree, cause: {not: ineligible}}
    finding:
      code: result_overridden
      severity: advice
      message: the table and the PGN give different results, and the more trusted one stands
    examples: [{table: "1-0", pgn: "0-1", plies: 70, gives: "1-0"}]

  - id: colours-differ
    says: A game played with the colours reversed stands.
    basis: Laws 7.3
    when: {colours: differ, scores: agree}
    finding:
      code: colours_differ
      severity: advice
      message: the sources give the players different colours; the scores are compared by player
    examples: [{table: "1-0", pgn: "1-0", plies: 80, colours: differ}]

  - id: round-differs
    says: The table's round stands.
    basis: Policy
    when: {round: differ}
    finding:
      code: round_differs
      severity: advice
      message: the sources put this game in different rounds; it is counted once
    examples: [{table: "1-0", pgn: "1-0", plies: 80, round: differ}]

  - id: moves-missing
    says: A game with no moves in a file that has them for other games may hide a forfeit.
    basis: Policy
    when: {table: [win, draw], pgn: [win, draw], moves: none, source: games, ending: [unstated, normal]}
    finding:
      code: moves_missing
      severity: advice
      message: the table has a played game, but its PGN record has no moves; make sure that it was no forfeit
    examples: [{table: "1-0", pgn: "1-0"}]

  - id: sign-with-moves
    says: A forfeit sign on a record with moves is worth a look, even when the table has a played game.
    basis: Rating 5.1
    when: {table: [win, draw], pgn: [forfeit, double_forfeit, unplayed_draw], moves: both_moved}
    finding:
      code: forfeit_with_moves
      severity: review
      message: this is recorded as unplayed, yet both players moved; ask the arbiter whether the moves are real
    examples: [{table: "1-0", pgn: "+/-", plies: 40}]

  - id: marker-differs
    says: With no table to settle it, a record that gives two results is held.
    basis: PGN 8.2.6
    when: {records: marker_differs, table: [absent, none], position: {not: [checkmate, stalemate, dead_position]}}
    finding:
      code: result_marker_differs
      severity: review
      message: the Result tag and the end of the movetext differ; import the crosstable, or record a ruling
    examples: [{pgn: "1-0", plies: 80, records: marker_differs}]

  - id: marker-differs-settled
    says: A table or the final position settles which of a record's two results is right.
    basis: PGN 8.2.6
    when: {records: marker_differs}
    finding:
      code: result_marker_differs
      severity: advice
      message: the Result tag and the end of the movetext differ
    examples: [{table: "1-0", pgn: "1-0", plies: 80, records: marker_differs}]

  - id: records-differ-settled
    says: A table settles which of two records has the right result.
    basis: Laws 8.7
    when: {records: results_differ, result: {not: split}}
    finding:
      code: records_disagree
      severity: advice
      message: the PGN records of this game give different results; the table's stands
    examples: [{table: "1-0", pgn: [win, win], plies: 80, records: results_differ}]

  - id: moves-differ
    says: Two records of one game may differ in their moves.
    basis: Policy
    when: {records: moves_differ}
    finding:
      code: moves_differ
      severity: advice
      message: the records of this game have different moves; the longest is shown
    examples: [{pgn: "1-0", plies: 80, records: moves_differ}]

  - id: result-from-board
    says: A result read off the final position is worth a look.
    basis: Policy
    when: {result: [win, draw], table: [absent, none], pgn: none}
    finding:
      code: result_from_board
      severity: advice
      message: no source gives a result, so it is taken from the final position
    examples: [{pgn: "*", plies: 4, position: black_mates, gives: "0-1"}]

  - id: absence-in-a-table
    says: A table that gives a cause for a plain result may mean that the game was not played.
    basis: Rating 5.1; policy
    when:
      table: win
      moves: no_record
      ending: unstated
      cause: [absent, late, illness, withdrawal, excused]
    finding:
      code: suspected_forfeit
      severity: review
      message: the table has a played game, but the cause that it gives suggests a forfeit; ask the arbiter
    examples: [{table: "1-0", cause: illness}]

  - id: awarded-in-a-table
    says: A table's win over an ineligible player counts for the match, but may not be the result on the board.
    basis: Rating 5.1; policy
    when:
      cause: ineligible
      table: win
      pgn: [absent, none]
      moves: [no_record, both_moved]
      position: [open, repetition, fifty_moves]
      ending: {not: forfeit}
    finding: &board_result_unknown
      code: awarded_point
      severity: review
      message: >-
        this point may have been awarded, and no source gives the result on the board; import the game's record and
        the match card, or record a ruling with the result for rating
    examples: [{table: "0-1", cause: ineligible, gives: "0-1"}]

  - id: awarded-in-a-record
    says: Likewise for a record that calls a player ineligible, with no table beside it.
    basis: Rating 5.1; policy
    when:
      cause: ineligible
      table: [absent, none]
      pgn: win
      moves: both_moved
      position: [open, repetition, fifty_moves]
      exported: absent
    finding: *board_result_unknown
    examples: [{pgn: "0-1", plies: 80, cause: ineligible, gives: "0-1"}]

  - id: awarded-by-default
    says: A default for an ineligible player may stand for a game that was played, and so is to be rated.
    basis: Rating 5.1
    when: {cause: ineligible, table: forfeit, moves: no_record}
    finding:
      code: awarded_point
      severity: advice
      message: this default is for an ineligible player; if the game was played, import its record
    examples: [{table: "-/+", cause: ineligible, gives: "-/+"}]

  - id: outdated
    says: A game that a later version of its file has dropped, left without a result or seems to have moved must not count unseen.
    basis: Policy
    when: {listing: outdated}
    finding:
      code: outdated_record
      severity: review
      message: a later version of this file has this game's round, but not this game or its result; rule on whether it is rated
    examples: [{pgn: "1-0", plies: 80, listing: outdated}]

  - id: overdue
    says: A result that is missing after later rounds have theirs is overdue.
    basis: Policy
    when: {result: none, overdue: yes, listing: {not: displaced}, ending: {not: forfeit}}
    finding:
      code: result_overdue
      severity: advice
      message: this pairing has no result, though later rounds do; ask for it
    examples: [{pgn: "*", plies: 50, overdue: yes}]

  - id: forfeits-after-leaving
    says: A player who leaves forfeits the remaining games, which is one withdrawal and not many absences.
    basis: FIDE's tournament rules on withdrawals; the games played stay rated
    when: {result: [forfeit, double_forfeit], absentee: left}
    finding:
      code: forfeit_after_withdrawal
      severity: advice
      message: the absent player forfeited every remaining game; check whether the standings should count them
    examples: [{table: "+/-", absentee: left}]

  - id: playoff
    says: A game after the table's last round is a playoff, outside the standings and the standard list.
    basis: Rating 1.1
    when: {listing: extra_round}
    then: {rated: no}
    finding:
      code: playoff
      severity: advice
      message: this game comes after the table's last round, so it is taken for a playoff and not rated
    examples: [{pgn: "1/2-1/2", plies: 90, listing: extra_round}]

  - id: ambiguous
    says: A record that fits several pairings is attached to none, and must not be rated beside them.
    basis: Policy; Swiss rules C.04.2 3.5 let two players meet again
    when: {listing: ambiguous}
    finding:
      code: ambiguous_match
      severity: review
      message: this record fits more than one of the event's pairings; add its round or the players' ids
    examples: [{pgn: "1-0", plies: 80, listing: ambiguous}]

  - id: not-in-table
    says: A result that the event's table does not have is not rated unseen.
    basis: Policy
    when: {listing: [unlisted, displaced], table: [absent, none], result: {not: none}}
    finding:
      code: not_in_table
      severity: review
      message: the event's table has no such game; check the players' names and the round
    examples: [{pgn: "1-0", plies: 80, listing: displaced}]

  - id: paired-twice
    says: A player cannot have two different rounds at once.
    basis: Policy
    when: {listing: displaced, table: {not: [absent, none]}, tables: consistent}
    finding:
      code: tables_disagree
      severity: review
      message: another table gives one of these players something else in this round; remove the outdated source
    examples: [{table: "1-0", listing: displaced}]

  - id: repeated
    says: Two games of a player in one round of one table may be a short match, a postponed game or two namesakes.
    basis: Policy
    when: {listing: repeated}
    finding:
      code: two_games_in_round
      severity: advice
      message: one of these players has another game in the same round; both count, so make sure that they are two
    examples: [{pgn: "1-0", plies: 80, listing: repeated}]

  - id: corrected
    says: A later version of a source replaces its result.
    basis: Laws 11.10
    when: {corrected: yes}
    finding:
      code: corrected
      severity: advice
      message: a later version of the source changed this result; if the old one was rated, correct the rating
    examples: [{table: "+/-", corrected: yes}]

  - id: unknown-player
    says: A game cannot be rated without knowing who played it.
    basis: Rating 8.3.1
    when: {players: unknown, exported: {not: [rated, overturned]}}
    then: {rated: no}
    examples: [{pgn: "1-0", plies: 80, players: unknown}]

  - id: same-player
    says: Nobody plays against themselves, so these are two people of one name, or a slip.
    basis: Policy
    when: {players: same, exported: {not: [rated, overturned]}}
    finding:
      code: same_player
      severity: review
      message: White and Black are the same player; give each their own name or id
    examples: [{pgn: "1-0", plies: 80, players: same}]

  - id: other-variant
    says: Games under other laws than those of chess are not rated.
    basis: Rating 0.1; policy
    when: {variant: other, exported: {not: [rated, overturned]}}
    then: {rated: no}
    examples: [{pgn: "1-0", plies: 80, variant: other}]

  - id: odds
    says: A game in which one side starts without some of its pieces is not rated.
    basis: Laws 2.3; Rating 0.1
    when: {variant: odds, exported: {not: [rated, overturned]}}
    then: {rated: no}
    finding:
      code: odds_game
      severity: advice
      message: the start position lacks pieces, so this is taken for a game at odds and not rated
    examples: [{pgn: "1-0", plies: 80, variant: odds}]

  - id: exported-on-hold
    says: A game that another database held stays held until a table or a person settles it.
    basis: Policy
    when: {exported: held, table: [absent, none]}
    finding:
      code: exported_on_hold
      severity: review
      message: this game was on hold when it was exported; import its crosstable, or record a ruling
    examples: [{pgn: "1-0", plies: 60, exported: held}]

  - id: export-differs
    says: With no table to settle it, an export that contradicts a record or another export holds the game.
    basis: Policy
    when: {exported: [rated, overturned, unrated, split], originals: differ, table: [absent, none]}
    finding:
      code: export_differs
      severity: review
      message: an export gives this game another verdict; remove it if it is outdated, or record a ruling
    examples: [{pgn: "1-0", plies: 60, exported: rated, originals: differ}]

  - id: export-rates-otherwise
    says: A table's plain result is not rated unseen when another database rated it otherwise, or not at all.
    basis: Policy; it may have had a ruling
    when: {exported: [overturned, unrated, split], table: [win, draw], players: known, variant: {not: [other, odds]}}
    finding:
      code: export_differs
      severity: review
      message: an export gives this game another verdict; remove it if it is outdated, or record a ruling
    examples: [{table: "1-0", exported: unrated}]

  - id: export-overridden
    says: Otherwise the table outranks an export.
    basis: Laws 8.7; policy
    when: {exported: {not: pending}, originals: differ, table: {not: [absent, none]}}
    finding:
      code: export_differs
      severity: advice
      message: an export gives this game another result; the table's stands
    examples: [{table: "1-0", exported: rated, originals: differ, gives: "1-0"}]

  - id: doubtful-source
    says: What a reader could not understand holds the game. The reader's own finding says what it was.
    basis: Policy
    when: {doubt: yes}
    then: {rated: hold}
    examples: [{table: "1-0", doubt: yes}]

# The first rule that fits a round with no opponent gives its status. Its points are as stated unless it sets them.
byes:
  - id: bye-disputed
    says: Two sources give the player different points for the round.
    basis: Policy
    when: {tables: tables_disagree}
    then: {status: unknown, points: unknown}
    finding:
      code: tables_disagree
      severity: review
      message: two tables give this bye different points; remove the source that is wrong
    examples: [{mark: half_point_bye, tables: tables_disagree, gives: unknown}]

  - id: bye-replaced
    says: A bye counts for nothing when a table has the player paired in that round.
    basis: Policy
    when: {listing: displaced}
    then: {status: cancelled, points: unknown}
    finding:
      code: pairing_redone
      severity: advice
      message: a table has this player paired in the same round, so this entry is not counted
    examples: [{mark: bye, listing: displaced}]

  - id: allocated-bye
    says: The bye that the pairing gives is worth a win, unless the event says otherwise.
    basis: C.07 16.2.1
    when: {mark: allocated_bye}
    then: {status: allocated_bye}
    examples: [{mark: allocated_bye, gives: "1"}]

  - id: full-point-bye
    says: The arbiter gave a point.
    basis: C.07 16.2.1
    when: {mark: full_point_bye}
    then: {status: full_point_bye}
    examples: [{mark: full_point_bye, gives: "1"}]

  - id: half-point-bye
    says: The player asked for the round off and gets half a point.
    basis: C.07 16.2.3 and 16.2.5
    when: {mark: half_point_bye}
    then: {status: half_point_bye}
    examples: [{mark: half_point_bye, gives: "0.5"}]

  - id: forfeit-win-alone
    says: A forfeit win that names nobody, such as an empty board of a team. No opponent is invented.
    basis: Rating 5.1; policy
    when: {mark: forfeit_win}
    then: {status: forfeit_win}
    examples: [{mark: forfeit_win, gives: "1"}]

  - id: forfeit-draw-alone
    says: Likewise for half a point.
    basis: Rating 5.1; policy
    when: {mark: forfeit_draw}
    then: {status: forfeit_draw}
    examples: [{mark: forfeit_draw, gives: "0.5"}]

  - id: forfeit-loss-alone
    says: Likewise for a forfeit loss.
    basis: Rating 5.1; policy
    when: {mark: forfeit_loss}
    then: {status: forfeit_loss}
    examples: [{mark: forfeit_loss, gives: "0"}]

  - id: rest-round
    says: The free round of a round robin has no score and is no absence.
    basis: Policy
    when: {mark: rest}
    then: {status: rest, points: unknown}
    examples: [{mark: rest, gives: unknown}]

  - id: free-round
    says: In a round robin, a round without an opponent or a point is the free round.
    basis: Policy
    when: {mark: [not_paired, zero_point_bye, bye], event: round_robin, presence: {not: after_last_game}}
    then: {status: rest, points: unknown}
    examples: [{mark: not_paired, event: round_robin}]

  - id: withdrawn
    says: The table says that the player has withdrawn.
    basis: C.07 16.1.1
    when: {mark: withdrawn}
    then: {status: withdrawn}
    examples: [{mark: withdrawn, gives: "0"}]

  - id: gone
    says: A player who is not paired again has withdrawn, and those rounds are no absences.
    basis: C.07 16.1.1 and 16.2.5
    when: {mark: [not_paired, zero_point_bye], presence: after_last_game, event: {not: teams}}
    then: {status: withdrawn}
    examples: [{mark: zero_point_bye, presence: after_last_game, gives: "0"}]

  - id: zero-point-bye
    says: A round off for no point, as before a late entry.
    basis: C.07 16.2.3
    when: {mark: [not_paired, zero_point_bye]}
    then: {status: zero_point_bye}
    examples: [{mark: not_paired, presence: before_first_game, gives: "0"}]

  - id: point-of-no-kind
    says: A point with no opponent and no stated kind is most often the pairing's bye.
    basis: Policy; old files and Chess-Results write every such point alike
    when: {mark: unplayed_win}
    then: {status: allocated_bye}
    finding:
      code: unplayed_win_unspecified
      severity: advice
      message: a point with no opponent is taken for the pairing's bye; it could also be a forfeit or a gift
    examples: [{mark: unplayed_win, gives: "1"}]

  - id: opponent-missing
    says: A result against an opponent whom the table does not list counts for the player, and cannot be rated.
    basis: Rating 8.3.1
    when: {mark: [win, draw, loss]}
    then: {status: played}
    examples: [{mark: draw, gives: "0.5"}]

  - id: unknown-round
    says: Nothing says what this round was.
    basis: Policy
    when: {}
    then: {status: unknown}
    examples: [{mark: bye, gives: unknown}]
