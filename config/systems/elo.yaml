# Plain Elo. Each entry changes what it names from its day on, and a period follows the values of its last month's first
# day. A file for --parameters needs only the values that it changes.
- from: 1900-01-01
  floor: 100               # no rating falls below it
  start: 1500              # a newcomer's rating
  k: 20                    # unless the opening file gives a player another
  provisional_games: 10    # a rating is marked as provisional below so many games
