# A nightly job: `walkover run job.yaml`. Paths start from the folder that this file is in.

# Without this key: $WALKOVER_DB, or else the private server. Keep the password in ~/.pgpass.
# database: postgresql://ratings@localhost/chess

# Without this key, the database keeps the rule set that it has, which is fide at first.
# rules: club.yaml

# A file belongs to the first entry that fits it.
sources:
  # - {path: inbox/**/*-results.pgn, results_only: true}
  # - {url: "https://club.example/results/", links: ["*.html", "*.pgn"]}
  - inbox

# A file counts as finished once it has not changed for so long.
rest_seconds: 5

exports:
  - file: out/rated.pgn
    rated: true

reports:
  - out/audit.html
  - file: out/review.txt
    command: review
  - file: out/changes-${today}.csv
    command: changes
    since: today
  - file: out/ratings-${last_month}.csv
    command: ratings
    period: ${last_month}

metrics: out/walkover.prom
