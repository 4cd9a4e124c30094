# FIDE's Rating Regulations (Handbook B.02) and their rapid and blitz counterpart, as `walkover ratings` and a list of
# the system fide apply them.
# Numbers in brackets are their articles. To rate by other values, copy this file and name it with --regulations,
# or for a list with --parameters.

# The widest rating gap at which the higher-rated player expects 0.50, 0.51 and so on to 0.99; beyond, 1.00 (8.1.2).
expected_score_gaps: [
    3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
   76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
  153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
  245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
  374, 391, 411, 432, 456, 484, 517, 559, 619, 735]

# The rating difference shown by a score of 0.50, 0.51 and so on to 1.00. Lower scores mirror it (8.1.1).
rating_differences: [
    0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
   72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
  149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
  240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
  366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
  800]

# For a player whose K no list gives, the first of these that fits (8.3.3).
k:
  top: {k: 10, once_rated: 2400}
  junior: {k: 40, until_age: 18, always_below: 2300}
  newcomer: 40
  newcomer_games: 30
  other: 20
  # Any K is lowered until K times the period's games is no more than this.
  most_times_games: 700

# A longer event is rated month by month, and any other as a whole.
long_event_days: 30
# A list closes so many days before it appears, and an event that ends later waits for the next (7.1.3).
closing_days: 3
# An event that is reported late goes into a later list, but into none after this one (9.1).
lists_to_report: 3

# Each entry changes what it names, from that day on, for the kinds it names or for all. An event follows the rules of
# its first day. A value of 0 switches a rule off.
editions:
  - from: 2017-07-01
    floor: 1000
    gap_limit: 400
  - from: 2022-01-01
    limit_once_an_event: true
    standard_needs: {1800: 90, 2400: 120}
  - from: 2024-03-01
    floor: 1400                 # (7.2.1)
    raise: {below: 2000, percent: 40}   # once, on this day, a lower rating rose by so much of what it lacked to 2000
    limit_once_an_event: false
    first_rating:               # (7.1.4, 8.2)
      games: 5
      months: 26
      extra_draws: 2
      extra_opponent: 1800
      most: 2200
  - from: 2024-12-01            # (7.3.1)
    kinds: [rapid, blitz]
    unrated_gap: 600
    unrated_gap_above: 2600
  - from: 2025-10-01            # (8.3.1)
    kinds: [standard]
    no_limit_from: 2650

# The categories of games that each list takes. The others are listed as left out. A tie-break counts only when its time
# control, or its event's name, shows it to be rapid or blitz.
categories:
  standard: [board]
  rapid: [board, tie_break]
  blitz: [board, tie_break]

# Minutes are each player's for 60 moves, increments included (1.1).
time_controls:
  blitz_above: 3
  rapid_above: 10
  standard_from: 60
  # What a standard game needs when either player has at least that rating, until an edition changes it.
  standard_needs: {1600: 90, 2200: 120}
  # Words after a number, in lower case and without accents.
  units:
    hours: [h, hr, hrs, hour, hours, std, stunde, stunden, heure, heures, hora, horas, ora, ore, uur, uren,
            hod, hodina, hodiny, hodin, godz, godzina, godziny, timer, timme, timmar, ч, час, часа, часов]
    minutes: [m, mn, min, mins, minute, minutes, minuten, minuto, minutos, minuti, minut, minuty, minuta,
              minutter, minuter, perc, мин, минут, минуты]
    seconds: [s, sec, secs, second, seconds, sek, sekunden, seconde, secondes, seconden, secondi, seg, segundos,
              sekund, sekundy, sekunder, vterin, сек, секунд, секунды]
    moves: [mm, mv, move, moves, zug, zuge, zuege, coup, coups, jugada, jugadas, movimientos, lances, mossa, mosse, zet, zetten,
            tah, tahu, tahy, posuniec, ruchow, trekk, drag, ход, хода, ходов]
    # Ordinals and counts of other things, which add no time: "from the 1st move", "11 rounds".
    counts: [st, nd, rd, th, er, e, round, rounds, runde, runden, ronde, rondes, rondas, rodadas, turni, kol, kola, rund,
             games, partien, туров]
  # Words that may follow a number that has no unit. Any other word there is an unknown unit, and the text is not read.
  links: [d, delay, inc, incr, increment, sd, g, game, plus, then, and, with, for, from, in, per, each, all, ko, fischer,
          bronstein, rest, und, mit, fur, et, avec, pour, mas, con, para, com, met, na, на,
          standard, classical, rapid, blitz]
  # Words in the name of an event that states no time control.
  names:
    rapid: [rapid, rapidplay, rapide, rapido, schnellschach]
    blitz: [blitz, lampo, relampago]
