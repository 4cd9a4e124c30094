# The Irish Chess Union's system. See elo.yaml for the form of this file; here an event follows the values of its last day.
- from: 1900-01-01
  floor: 100            # no rating falls below it
  full_games: 20        # with fewer, a rating is provisional: the mean of the player's performances

  # The first of these that fits gives K.
  top_rating: 2100
  top_k: 16
  junior_age: 21
  junior_k: 40
  new_member_years: 8
  new_member_k: 32
  k: 24

  # Provisional players' performances are worked out again until none moves by so much, but at most so many times.
  steady_within: 0.1
  most_repeats: 50

  # A player with a K above `k` who gains more than `bonus_change` in `bonus_games` or more gets a bonus: the gain less
  # `bonus_threshold`, and less `bonus_per_game` for each game past the fourth. At `junior_k` it is `junior_bonus` times that.
  bonus_games: 5
  bonus_change: 35
  bonus_threshold: 32
  bonus_per_game: 3
  junior_bonus: 1.25
