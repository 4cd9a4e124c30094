# Worked situations, each imported into an empty database under the fide rules. The answers are model-labelled from
# the regulations; no arbiter has checked them.
#
#   table    rows of a TRF as name: cells; `cells: [white's, black's]` is short for one game of Alder against Birch
#   csv      a table in some other format, as it stands
#   resent   a later version of the TRF
#   pgn      records; by default Alder - Birch, round 1, 1-0; `moves` is a text or one of the lines below
#   games    round|white|black|result|played|rated|reason
#   byes     round|player|points|status

lines:
  long: 1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 6. Nf3 h6 7. Bh4 b6 8. cxd5 Nxd5 9. Bxe7 Qxe7
  other: 1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 6. Be2 e5 7. Nb3 Be7
  mate: 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#

situations:
  - name: 01_a_win_is_not_guessed_to_be_a_resignation
    cells: ["1", "0"]
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]

  - name: 02_a_table_alone
    cells: ["=", "="]
    games: ["1|Alder|Birch|1/2-1/2|t|yes|unspecified"]

  - name: 03_no_moves_where_other_games_have_them
    table: {Alder: 2 w 1, Birch: 1 b 0, Cedar: 4 w 1, Damson: 3 b 0}
    pgn: [{moves: ""}, {white: Cedar, black: Damson, moves: long}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified", "1|Cedar|Damson|1-0|t|yes|unspecified"]
    findings: [advice moves_missing]

  - name: 04_time_forfeit_after_play
    cells: ["0", "1"]
    pgn: [{result: 0-1, moves: long, tags: {Termination: time forfeit}}]
    games: ["1|Alder|Birch|0-1|t|yes|time"]

  - name: 05_an_evaluation
    cells: ["1", "0"]
    pgn: [{moves: "1. e4 e5 2. Nf3 f6 +/- 3. Nxe5 {+/-}"}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]

  - name: 06_a_forfeit_behind_a_plain_result
    cells: ["+", "-"]
    pgn: [{moves: ""}]
    games: ["1|Alder|Birch|+/-|f|no|forfeit"]

  - name: 07_a_sign_in_the_result_tag
    pgn: [{result: -/+, moves: ""}]
    games: ["1|Alder|Birch|-/+|f|no|forfeit"]

  - name: 08_double_forfeits
    table: {Alder: 2 w -, Birch: 1 b -, Cedar: 4 w -, Damson: 3 b -, Elm: 6 w -, Fir: 5 b -}
    pgn: [{result: 0-0, moves: ""}, {white: Cedar, black: Damson, result: "*", moves: ""}]
    games: ["1|Alder|Birch|-/-|f|no|double_forfeit", "1|Cedar|Damson|-/-|f|no|double_forfeit", "1|Elm|Fir|-/-|f|no|double_forfeit"]

  - name: 09_time_forfeit_without_play
    cells: ["-", "+"]
    pgn: [{result: 0-1, moves: "", tags: {Termination: time forfeit}}]
    games: ["1|Alder|Birch|-/+|f|no|forfeit"]

  - name: 10_one_move_and_a_forfeit
    cells: ["+", "-"]
    pgn: [{moves: 1. e4}]
    games: ["1|Alder|Birch|+/-|f|no|forfeit"]

  - name: 11_one_move_and_a_played_game
    cells: ["1", "0"]
    pgn: [{moves: 1. e4}]
    games: ["1|Alder|Birch|1-0||hold|suspected_forfeit"]
    findings: [review suspected_forfeit]

  - name: 12_a_telephone_before_both_moved
    cells: [W, L]
    pgn: [{moves: "1. e4 {Black's mobile phone rang}"}]
    games: ["1|Alder|Birch|1-0|f|no|before_moves"]

  - name: 13_a_forfeit_with_moves
    cells: ["+", "-"]
    pgn: [{moves: 1. e4 e5}]
    games: ["1|Alder|Birch|1-0|t|hold|disputed"]
    findings: [review forfeit_with_moves]

  - name: 14_the_table_rates_what_the_pgn_calls_unplayed
    table: {Alder: 2 w 1, Birch: 1 b 0, Cedar: 4 w 1, Damson: 3 b 0}
    pgn: [{result: +/-, moves: ""}, {white: Cedar, black: Damson, moves: "", tags: {Termination: unplayed}}]
    games: ["1|Alder|Birch|1-0||hold|suspected_forfeit", "1|Cedar|Damson|1-0||hold|suspected_forfeit"]
    findings: [review suspected_forfeit, review suspected_forfeit]

  - name: 15_a_result_and_nothing_else
    pgn: [{moves: ""}]
    games: ["1|Alder|Birch|1-0||hold|suspected_forfeit"]
    findings: [review suspected_forfeit]

  - name: 15_the_same_from_a_source_of_results_only
    results_only: yes
    pgn: [{moves: ""}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]

  - name: 16_the_sources_blame_different_players
    cells: ["+", "-"]
    pgn: [{result: 0-1, moves: ""}]
    games: ["1|Alder|Birch|+/-|f|no|forfeit"]
    findings: [review sources_differ]

  - name: 17_a_draw_without_play
    cells: ["=", "="]
    pgn: [{result: 1/2-1/2, moves: "{agreed without play}"}]
    games: ["1|Alder|Birch|1/2-1/2|f|no|unplayed"]
    findings: [review draw_without_play]

  - name: 18_the_pairing_bye
    table: {Alder: 0 - U, Birch: 3 w 1, Cedar: 2 b 0}
    pgn: [{black: BYE, moves: ""}, {white: Birch, black: Cedar}]
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified"]
    byes: ["1|Alder|1|allocated_bye"]
    players: [Alder, Birch, Cedar]

  - name: 19_a_half_point_bye
    table: {Alder: 0 - H | 2 w 1, Birch: 3 w 1 | 1 b 0, Cedar: 2 b 0 | 0 - U}
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified", "2|Alder|Birch|1-0|t|yes|unspecified"]
    byes: ["1|Alder|0.5|half_point_bye", "2|Cedar|1|allocated_bye"]

  - name: 20_a_full_point_bye
    table: {Alder: 0 - F, Birch: 3 w 1, Cedar: 2 b 0}
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified"]
    byes: ["1|Alder|1|full_point_bye"]

  - name: 21_forfeits_that_name_nobody
    csv: |
      -------------------------------------------------------
       Pair | Player Name                     |Total|Round|
       Num  | USCF ID / Rtg (Pre->Post)       | Pts |  1  |
      -------------------------------------------------------
          1 | ANN ALDER                       |1.0  |X    |
         MI | 99000001 / R: 1700   ->1700     |     |     |
      -------------------------------------------------------
          2 | BEN BIRCH                       |0.0  |F    |
         MI | 99000002 / R: 1600   ->1600     |     |     |
      -------------------------------------------------------
          3 | CAT CEDAR                       |1.0  |W   4|
         MI | 99000003 / R: 1500   ->1510     |     |W    |
      -------------------------------------------------------
          4 | DEV DAMSON                      |0.0  |L   3|
         MI | 99000004 / R: 1400   ->1390     |     |B    |
      -------------------------------------------------------
    games: ["1|CAT CEDAR|DEV DAMSON|1-0|t|yes|unspecified"]
    byes: ["1|ANN ALDER|1|forfeit_win", "1|BEN BIRCH|0|forfeit_loss"]

  - name: 22_one_forfeit_and_then_gone
    table: {Alder: 2 w + | 3 w 1 | 3 b =, Birch: 1 b - | 0 - Z | 0 - Z, Cedar: 0 - U | 1 b 0 | 1 w =}
    games: ["1|Alder|Birch|+/-|f|no|forfeit", "2|Alder|Cedar|1-0|t|yes|unspecified", "3|Cedar|Alder|1/2-1/2|t|yes|unspecified"]
    byes: ["1|Cedar|1|allocated_bye", "2|Birch|0|withdrawn", "3|Birch|0|withdrawn"]

  - name: 23_a_late_entry
    table: {Alder: 0 - Z | | 2 w 1, Birch: 3 w 1 | 3 b 1 | 1 b 0, Cedar: 2 b 0 | 2 w 0 | 0 - U}
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified", "2|Cedar|Birch|0-1|t|yes|unspecified", "3|Alder|Birch|1-0|t|yes|unspecified"]
    byes: ["1|Alder|0|zero_point_bye", "2|Alder|0|zero_point_bye", "3|Cedar|1|allocated_bye"]

  - name: 24_an_old_style_bye
    table: {Alder: 0 - +, Birch: 3 w 1, Cedar: 2 b 0}
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified"]
    byes: ["1|Alder|1|allocated_bye"]
    findings: [advice unplayed_win_unspecified]

  - name: 25_the_free_round_of_a_round_robin
    header: "092 Individual: Round Robin\n"
    table: {Alder: 0 - Z | 2 w 1 | 3 b 1, Birch: 3 w 1 | 1 b 0 | 0 - Z, Cedar: 2 b 0 | 0 - Z | 1 w 0}
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified", "2|Alder|Birch|1-0|t|yes|unspecified", "3|Cedar|Alder|0-1|t|yes|unspecified"]
    byes: ["1|Alder||rest", "2|Cedar||rest", "3|Birch||rest"]

  - name: 26_leaving_a_round_robin
    header: "092 Individual: Round Robin\n"
    table: {Alder: 4 w 1 | 2 w - | 3 b -, Birch: 3 w 1 | 1 b + | 4 w 1, Cedar: 2 b 0 | 4 b 1 | 1 w +, Damson: 1 b 0 | 3 w 0 | 2 b 0}
    pgn: [{black: Damson, moves: long}]
    games:
      - 1|Alder|Damson|1-0|t|yes|unspecified
      - 1|Birch|Cedar|1-0|t|yes|unspecified
      - 2|Alder|Birch|-/+|f|no|forfeit
      - 2|Damson|Cedar|0-1|t|yes|unspecified
      - 3|Birch|Damson|1-0|t|yes|unspecified
      - 3|Cedar|Alder|+/-|f|no|forfeit
    findings: [advice forfeit_after_withdrawal, advice forfeit_after_withdrawal]

  - name: 27_both_lose_a_played_game
    cells: ["0", "0"]
    pgn: [{result: 1/2-1/2, moves: long}]
    games: ["1|Alder|Birch|0-0|t|hold|penalty"]
    findings: [review penalty_score]

  - name: 28_half_a_point_against_none
    table: {Alder: 2 w =, Birch: 1 b 0, Cedar: 4 w =, Damson: 3 b 0}
    pgn: [{result: 1/2-0, moves: long}, {white: Cedar, black: Damson, moves: other}]
    games: ["1|Alder|Birch|1/2-0|t|hold|penalty", "1|Cedar|Damson|1/2-0|t|hold|penalty"]
    findings: [review penalty_score, review penalty_score]

  - name: 29_the_table_against_a_mate
    cells: ["0", "1"]
    pgn: [{moves: mate}]
    games: ["1|Alder|Birch|0-1|t|hold|disputed"]
    findings: [advice result_overridden, review result_contradicts_board]

  - name: 30_the_table_outranks_the_pgn
    cells: ["1", "0"]
    pgn: [{result: 0-1, moves: long}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]
    findings: [advice result_overridden]

  - name: 31_a_penalty_after_play
    cells: ["0", "1"]
    pgn: [{result: 0-1, moves: long, tags: {Termination: rules infraction}}]
    games: ["1|Alder|Birch|0-1|t|yes|penalty"]

  - name: 32_awarded_to_the_opponent_without_a_ruling
    cells: ["-", "+"]
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|hold|disputed"]
    findings: [review forfeit_with_moves, review sources_differ]

  - name: 32_awarded_to_the_opponent_by_a_ruling
    cells: ["-", "+"]
    pgn: [{moves: long}]
    ruling: {result: 0-1, rating_result: 1-0, cause: ineligible}
    games: ["1|Alder|Birch|0-1|t|yes|overturned"]
    rated_as: 1-0

  - name: 32_awarded_to_the_opponent_in_an_english_league
    rules: ecf
    header: "092 Team League\n013 Thornfield                         1\n013 Oakwell                            2\n"
    cells: ["-", "+"]
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|yes|overturned"]
    rated_as: 1-0
    findings: [advice awarded_after_play]

  - name: 32_a_plain_result_awarded_in_an_english_league
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|yes|overturned"]
    rated_as: 1-0
    findings: [advice awarded_after_play]

  - name: 32_a_draw_turned_into_a_default_in_an_english_league
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,-/+,ineligible\n"
    pgn: [{result: 1/2-1/2, moves: long}]
    games: ["1|Alder|Birch|0-1|t|yes|overturned"]
    rated_as: 1/2-1/2
    findings: [advice awarded_after_play]

  - name: 32_a_record_that_repeats_the_award_after_a_mate
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    pgn: [{result: 0-1, moves: mate}]
    games: ["1|Alder|Birch|0-1|t|yes|overturned"]
    rated_as: 1-0
    findings: [advice awarded_after_play]

  - name: 32_the_ineligible_player_lost_anyway
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    pgn: [{result: 0-1, moves: long}]
    games: ["1|Alder|Birch|0-1|t|yes|unspecified"]

  - name: 32_the_card_alone
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    games: ["1|Alder|Birch|0-1|t|hold|unspecified"]
    findings: [review awarded_point]

  - name: 32_a_default_on_the_card_alone
    rules: ecf
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,-/+,ineligible\n"
    games: ["1|Alder|Birch|-/+|f|no|forfeit"]
    findings: [advice awarded_point]

  - name: 32_a_plain_result_awarded_under_fides_rules
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|hold|overturned"]
    rated_as: 1-0
    findings: [review awarded_point]

  - name: 32_a_plain_result_awarded_under_us_chess_rules
    rules: uschess
    csv: "Event,Date,Round,White,Black,Result,Reason\nThornfield Open,2026-03-06,1,Alder,Birch,0-1,ineligible\n"
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|hold|overturned"]
    rated_as: 1-0
    findings: [review awarded_point]

  - name: 33_played_but_not_rated
    cells: [W, L]
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|1-0|t|no|unspecified"]
    findings: [advice played_not_rated]

  - name: 34_a_bare_king_wins_on_time
    cells: ["1", "0"]
    pgn: [{moves: 1. Kd2 Ra2+ 2. Kd3, tags: {Termination: time forfeit, SetUp: "1", FEN: r3k3/8/8/8/8/8/8/4K3 w - - 0 1}}]
    games: ["1|Alder|Birch|1-0|t|hold|disputed"]
    findings: [review result_contradicts_board]

  - name: 35_a_record_cut_short
    cells: ["1", "0"]
    pgn: [{result: "*", moves: long}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]

  - name: 36_no_result_yet
    pgn: [{result: "*", moves: long}]
    games: ["1|Alder|Birch|*|t|hold|pending"]

  - name: 36_no_result_though_later_rounds_have_theirs
    pgn: [{result: "*", moves: long}, {round: "2", black: Cedar}]
    games: ["1|Alder|Birch|*|t|hold|pending", "2|Alder|Cedar|1-0|t|yes|unspecified"]
    findings: [advice result_overdue]

  - name: 37_a_king_put_in_the_centre
    cells: ["1", "0"]
    pgn: [{moves: 1. e4 e5 2. Nf3 Nc6 3. Bb5 Kd5}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]
    findings: [advice king_signal]

  - name: 38_the_colours_differ
    table: {Alder: 2 b 1, Birch: 1 w 0}
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified"]
    findings: [advice colours_differ]

  - name: 38_the_winner_differs_too
    table: {Alder: 2 b 0, Birch: 1 w 1}
    pgn: [{moves: long}]
    games: ["1|Alder|Birch|0-1|t|hold|unspecified"]
    findings: [review sources_differ]

  - name: 39_the_round_differs
    table: {Alder: 3 w 1 | 2 w 1, Birch: 4 w 1 | 1 b 0, Cedar: 1 b 0 | 4 w 1, Damson: 2 b 0 | 3 b 0}
    pgn: [{round: "1", moves: long}]
    games:
      - 1|Alder|Cedar|1-0|t|yes|unspecified
      - 1|Birch|Damson|1-0|t|yes|unspecified
      - 2|Alder|Birch|1-0|t|yes|unspecified
      - 2|Cedar|Damson|1-0|t|yes|unspecified
    findings: [advice round_differs]

  - name: 40_two_meetings_told_apart_by_colour
    table: {Alder: 2 w 1 | 2 b 1, Birch: 1 b 0 | 1 w 0}
    pgn: [{round: "?", moves: mate}, {round: "?", white: Birch, black: Alder, result: 0-1, moves: long, tags: {Termination: time forfeit}}]
    games: ["1|Alder|Birch|1-0|t|yes|checkmate", "2|Birch|Alder|0-1|t|yes|time"]

  - name: 40_a_record_that_fits_both_meetings
    table: {Alder: 2 w 1 | 2 w 1, Birch: 1 b 0 | 1 b 0}
    pgn: [{round: "?", moves: mate}]
    games: ["1|Alder|Birch|1-0|t|yes|unspecified", "2|Alder|Birch|1-0|t|yes|unspecified", "|Alder|Birch|1-0|t|hold|checkmate"]
    findings: [review ambiguous_match]

  - name: 41_a_playoff
    header: "142 1\n"
    table: {Alder: 2 w =, Birch: 1 b =}
    pgn: [{result: 1/2-1/2, moves: long}, {round: "2.1", result: 1/2-1/2, moves: other}]
    games: ["1|Alder|Birch|1/2-1/2|t|yes|unspecified", "2|Alder|Birch|1/2-1/2|t|no|unspecified"]
    findings: [advice playoff]

  - name: 42_an_empty_board
    header: "092 Team League\n013 Thornfield                         1    2\n013 Oakwell                            3\n"
    table: {Alder: 0 - +, Birch: 3 w 1, Cedar: 2 b 0}
    pgn: [{black: NN, moves: ""}, {white: Birch, black: Cedar}]
    games: ["1|Birch|Cedar|1-0|t|yes|unspecified"]
    byes: ["1|Alder|1|forfeit_win"]

  - name: 43_the_two_rows_disagree
    table: {Alder: 2 w 1, Birch: 1 b 1, Cedar: 4 w 1, Damson: 3 b =, Elm: 6 w +, Fir: 5 b 0}
    games: ["1|Alder|Birch|*||hold|disputed", "1|Cedar|Damson|*||hold|disputed", "1|Elm|Fir|*||hold|disputed"]
    findings: [review inconsistent_crosstable, review inconsistent_crosstable, review inconsistent_crosstable]

  - name: 43_a_split_result_in_us_chess
    rules: uschess
    cells: ["1", "="]
    games: ["1|Alder|Birch|*||hold|disputed"]
    findings: [review split_result]

  - name: 44_two_players_fit_the_name
    table: {"Poplar, Tom": 3 w 1 | 0 - U, "Poplar, Tess": 0 - U | 3 w 1, Birch: 1 b 0 | 2 b 0}
    pgn: [{white: "Poplar, T", round: "?", moves: mate}]
    games:
      - 1|Poplar, Tom|Birch|1-0|t|yes|unspecified
      - 2|Poplar, Tess|Birch|1-0|t|yes|unspecified
      - "|Poplar, T|Birch|1-0|t|hold|checkmate"
    byes: ["1|Poplar, Tess|1|allocated_bye", "2|Poplar, Tom|1|allocated_bye"]
    findings: [review ambiguous_match]

  - name: 44_the_round_settles_it
    table: {"Poplar, Tom": 3 w 1 | 0 - U, "Poplar, Tess": 0 - U | 3 w 1, Birch: 1 b 0 | 2 b 0}
    pgn: [{white: "Poplar, T", round: "2", moves: mate}]
    games: ["1|Poplar, Tom|Birch|1-0|t|yes|unspecified", "2|Poplar, Tess|Birch|1-0|t|yes|checkmate"]
    byes: ["1|Poplar, Tess|1|allocated_bye", "2|Poplar, Tom|1|allocated_bye"]
    players: [Birch, "Poplar, Tess", "Poplar, Tom"]

  - name: 45_a_corrected_table
    cells: ["1", "0"]
    resent: {Alder: 2 w +, Birch: 1 b -}
    pgn: [{moves: ""}]
    games: ["1|Alder|Birch|+/-|f|no|forfeit"]
    findings: [advice corrected]
