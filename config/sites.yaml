# What to fetch for the address of an event's page, and how long to pause between two requests to its site.
# A file of the same form adds to this one: `walkover import --sites FILE`, or the key `sites` of a job. An entry there
# with one of these names replaces only the keys that it gives. docs/downloads.md describes the keys.

sites:
  # The site documents none of its addresses. These are the ones that its own pages link to and that public clients ask
  # for. lan=1 is English, and without zeilen=99999 a list stops after 150 rows.
  - name: chess-results
    address: https://chess-results.com
    mirrors: ["*.chess-results.com"]
    pause_seconds: 1
    events:
      # A team event has its games under art=3. For any other event that is a list of players, so the next entry is used.
      - page: '/tnr(?P<id>\d+)\.aspx'
        files:
          - /tnr{id}.aspx?lan=1&art=3&rd={n}&turdet=YES&zeilen=99999
          - /tnr{id}.aspx?lan=1&art=16&turdet=YES&zeilen=99999
          # The PGN has no address of its own, and comes from the form that searches for games.
          - &games
            url: /PartieSuche.aspx?lan=1#{id}
            form:
              ctl00$P1$txt_dbkey: "{id}"
              ctl00$P1$combo_spielerfarbe: "-"
              ctl00$P1$combo_ergebnis: "-"
              ctl00$P1$combo_anzahl_zeilen: "5"
              ctl00$P1$cb_DownLoadPGN: Download as PGN-File
            most_games: 2000
      # The starting list has the FIDE ids, the crosstable has the byes, and the rounds have the boards and the dates.
      - page: '/tnr(?P<id>\d+)\.aspx'
        files:
          - /tnr{id}.aspx?lan=1&art=0&turdet=YES&zeilen=99999
          - /tnr{id}.aspx?lan=1&art=5&turdet=YES&zeilen=99999
          - /tnr{id}.aspx?lan=1&art=2&rd={n}&turdet=YES&zeilen=99999
          - *games

  # From the description of its API, github.com/lichess-org/api.
  - name: lichess
    address: https://lichess.org
    mirrors: [www.lichess.org]
    pause_seconds: 1
    events:
      - page: '/swiss/(?P<id>\w{8})'
        files:
          - /swiss/{id}.trf
          - /api/swiss/{id}/games
      - page: '/tournament/(?P<id>\w{8})'
        files: /api/tournament/{id}/games
      # A browser mostly shows one round or one game of a broadcast, and the API tells which tournament that is in.
      - page: '/broadcast/[^/]+/[^/]+/(?P<round>\w{8})(/\w{8})?'
        look_up:
          url: /api/broadcast/-/-/{round}
          find: '"tour":\s*\{[^{}]*?"id":\s*"(?P<id>\w{8})"'
        files: /api/broadcast/{id}.pgn
      - page: '/broadcast/[^/]+/(?P<id>\w{8})'
        files: /api/broadcast/{id}.pgn

  # A workbook has all the tabs, where CSV has one. The second form is that of a sheet "published to the web".
  - name: google-sheets
    address: https://docs.google.com
    pause_seconds: 1
    events:
      - page: '/spreadsheets(/u/\d+)?/d/(?P<id>[\w-]+)(/edit|/view|/preview|/htmlview)?'
        files: /spreadsheets/d/{id}/export?format=xlsx
      - page: '/spreadsheets(/u/\d+)?/d/e/(?P<id>[\w-]+)/pubhtml(/sheet)?'
        files: /spreadsheets/d/e/{id}/pub?output=xlsx

  # Its issues are a numbered series, which a job names with its first number.
  - name: the-week-in-chess
    address: https://theweekinchess.com
    mirrors: [www.theweekinchess.com]
    pause_seconds: 2
