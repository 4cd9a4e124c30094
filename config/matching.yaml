# The weights by which walkover tells whether two events, two players or two games are the same. See docs/matching.md.
#
# Two things are compared field by field. Each field has a level, such as `same` or `differ`, and each level a weight; a
# field that a source does not give has no level and weighs nothing. If the weights add up to `same_from` or more, the
# two are the same. Below `different_below` they are different. In between they are doubtful, and a person decides.
#
# A file for --matching needs only the values that it changes.

event:
  same_from: 8
  different_below: -4
  name:
    same_numbered: 9   # with a year or another number, which says more than a bare "Open"
    same: 6
    alike: 0           # one name has all the words of the other
    both_missing: 3
    one_missing: 2
    differ: -2
    other_year: -4     # as "Open 2025" and "Open 2026"
  section: {same: 1, differ: -8}
  place: {same: 1, differ: -3}
  dates:
    overlap: 4
    near: 3
    same_year: 2       # one source gives only the year
    follow: 2          # one may be later rounds of the other
    far: -3
    differ: -9         # they tell of the same rounds, on other days
    other_year: -11
  file:
    same: 2            # days of one PGN file, which names no event or has other days in a table
    new_version: 8     # a file was saved over the other, and has its games or its players
  folder:              # this weighs only where a name is missing
    same: 3
    differ: -6         # two tables, neither of which has a name
  players:
    listed: 8          # one is a list of players with no games, and the other has them all
    most: 2            # half of the smaller's players or more are in the other
    some: 1
    other_teams: 3     # two cards of one league, which have other players because they are other matches
    few_in_table: -5   # a table lists everyone, so players who are missing from it count against
    none_in_table: -10
  games: {one: 4, two: 5, few: 6, several: 16, many: 24}   # pairings that agree, less a cost for each conflict
  conflicts:           # pairings that the other contradicts, as a share of those that it covers
    rare: 0
    some: -2
    one: -4
    many: -7
    most: -12
    several_rounds: -30   # more conflict than agree, and joining would give players two opponents in more than one round
  rounds: {shifted: -1}   # the games agree once a fixed number is added to the rounds
  results: {disputed: 0}  # the pairings agree and many results do not, so no total makes the two the same

player:
  same_from: 8
  different_below: 2
  decision: {same: 100}
  member: {assigned: 100, same: 33}   # by `players assign`; or by the register, for names that are not identical
  fide_id: {same: 50}
  national_id: {same: 30, differ: -40}
  name: {identical: 30, same_words: 20, compatible: 8, shortened: 5, sounds_alike: 3, one_word: 0, differ: -3}
  rarity: {common: -2}       # the name fits another player of the event as well
  games: {one: 5, two: 8, several: 12}   # games with the same opponent, round and result
  conflicts: {few: -1, many: -12}        # rounds in which the two have different opponents
  file: {spelt_apart: -5}    # one source has both spellings, and a source usually keeps to one
  birth_year: {same: 6, differ: -40}
  rating: {far_apart: -40}   # on the same days
  namesake: {differ: -40}    # a table or a decision has told two people of this name apart

game:
  same_from: 8
  different_below: 4
  event: {same: 4}
  players: {same: 4, alike: 4, renamed: 2, unknown: 0, one_differs: -7, differ: -20}
  moves:
    same_very_long: 26
    same_long: 16
    same: 10
    same_short: 4
    continues: 8           # one record is the start of the other
    continues_short: 2
    same_start: -8         # as in two readings of one scoresheet
    differ: -12
    differ_in_one_file: -14
  round:
    same: 5
    misplaced: -1          # a table shows that the record's round is a slip
    differ: -10
    differ_in_one_file: -36
    none_in_one_file: -12  # without rounds, a file's records that look alike are still separate games
    match_in_one_file: -7  # the round is a match, so a record without moves may repeat another or be a further game
  date:
    same: 2
    postponed: 0           # one source has the day that was planned
    near: -1
    differ_from_table: -2  # a table has all of the players' games, and may have a session's day for them
    differ_without_round: -5   # two records, of which only one has a round, or whose round is a whole match
    differ: -8
    differ_in_one_file: -14
  colours: {same: 2, swapped: -1, swapped_in_like_sources: -7, swapped_in_one_file: -16}   # like: two tables, or two PGN
  result: {same: 1, awaited: 0, differ: -1}
  played: {same: 1, differ: -1}
  venue: {differ: -16}     # two undated match cards have the players' teams at home the other way round
  board: {same: 1, differ: -1, differ_in_one_file: -16}
  game_tag: {same: 8, differ_in_one_round: -4, differ: -16, differ_in_one_file: -40}   # its address or start time
  place_in_file: {same: 6}   # a new version has it between the same neighbours

limits:
  rival_margin: 2           # a second choice that scores within this of the best makes the match doubtful
  holders_of_a_key: 64      # the most events, names or games under one key that are all compared with each other

  near_days: 3
  days_between_rounds: 120
  days_to_another_year: 330

  short_game_plies: 10      # shorter lines are often played twice
  same_start_plies: 16
  long_game_plies: 24
  very_long_game_plies: 60

  few_games: 3
  several_games: 6
  many_games: 12
  long_game_counts_as: 6    # games, when two events have a long game with the same moves
  conflict_costs: 4         # games that agree
  rare_conflicts_percent: 10
  some_conflicts_percent: 25
  redated_percent: 80       # with this share of its games on other days than elsewhere, a file's dates are wrong

  copy_odds: 25             # games are held if they are this many times more likely to be copies than other games
  same_event_odds: 1000     # from these odds, a match that goes the same way game for game counts towards one event
  wrong_details_percent: 15   # how often a copy with faults has a wrong result, or wrong rounds
  wrong_pairings_percent: 5   # how often its original lacks one of its pairings

  birth_years_apart: 2      # a year of birth that is worked out from an age can be one off
  ratings_apart: 500
  same_days_span: 31        # events that last longer tell nothing about where a player was
  playoff_players: 4        # if more play after a table's last round, the table is behind
  playoff_players_percent: 10
  section_overlap_percent: 25   # tables that share this many of their players are one section
  roundless_games: 20000    # an event of this many games without rounds is matched a pair of players at a time
