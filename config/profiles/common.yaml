about: The labels and captions that every profile knows; it reads no table by itself

# Case, accents, spaces and punctuation do not matter. A side and a label also go together: "White Elo", "Elo Weiß".
columns:
  number: [number, "No.", "Nr.", "#", Num, SNo, Snr, "St.Nr.", Start No, TNr, Nº, N°, Nº.Inic., No.Ini., "Ном.",
           "Ст.ном.", "№", Č., Sıra No, رقم, الرقم, م]
  rank: [rank, "Rk.", "Rg.", Rang, Pos, Place, Pl, Platz, Plaats, Puesto, Clas., "M-ce", Poř., Sıra, Место, الترتيب,
         المركز]
  name: [name, Player, Player Name, Player 1, Spieler, Teilnehmer, Nom, Joueur, Nombre, Jugador, Nome, Jogador,
         Giocatore, Naam, Speler, Nimi, Namn, Navn, Nazwisko, Nazwisko Imię, Jméno, Meno, Ime, Név, Nume, İsim, Όνομα,
         Имя, ФИО, Игрок, Участник, Ім'я, プレーヤー, 氏名, الاسم, اسم, اللاعب, اسم اللاعب]
  surname: [surname, Last name, Family name, Nachname, Apellido, Apellidos, Cognome, Achternaam, Фамилия]
  first_name: [first_name, Given name, Forename, Vorname, Prénom, Voornaam]
  title: [title, T, Tit, Titel, Titre, Título, Звание, اللقب]
  # A plain rating counts as FIDE's unless the event's tables say otherwise.
  rating: [rating, Rtg, Rtng, Elo, Рейт, Рейтинг, التصنيف, تصنيف]
  fide_rating: [fide_rating, RtgI, RtgF, IRtg, EloI, Elo FIDE, FIDE Elo]
  national_rating: [national_rating, RtgN, NRtg, EloN, DWZ, NWZ, TWZ]
  federation: [federation, Fed, Feder, Fede, Country, Land, País, ФЕД., Страна, الاتحاد, الدولة]
  fide_id: [fide_id, ID FIDE, FIDE No, FIDE code, Код FIDE, الرقم الدولي]
  national_id: [national_id, member_id, Member No, Membership number]
  team: [team, Club, Club/City, Verein, Verein/Ort, Mannschaft, Equipo, Equipa, Équipe, Клуб, Клуб/Город, Команда,
         النادي, الفريق]
  match_score: [match_score, Match result, Team score, Team points, Mannschaftsergebnis]
  born: [born, Birth date, Date of birth, Birth year, Geburt, Jahrgang]
  total: [total, "Pts.", Points, Score, "Pkt.", Punkte, Puntos, Pontos, Punti, Punten, "p.", Poäng, Body, Puan, Очки,
          النقاط, المجموع]
  board: [board, Board number, "Bo.", Bd, Table, "Br.", Brett, Tisch, Mesa, Tablero, Tabuleiro, Échiquier, "Ech.", Bord, Доска, Стол,
          الطاولة, الرقعة]
  round: [round, Rd, Rnd, R, Runde, Ronda, Rodada, Ronde, Turno, Runda, Kolo, Тур, الجولة, جولة]
  date: [date, Played on, Datum, Fecha, Data, Дата, التاريخ, تاريخ]
  white: [white, Weiß, Blancas, Brancas, Blancs, Blanc, Bianco, Wit, Vit, Białe, Bílý, Beyaz, Белые, الأبيض, أبيض,
          Hvit, Hvid, Hvítur, Hvítt, Valkea, Világos, Beli, Bijeli, Biely, Білі, Λευκά, 白]
  black: [black, Schwarz, Negras, Pretas, Noirs, Noir, Nero, Zwart, Svart, Czarne, Černý, Siyah, Чёрные, الأسود, أسود,
          Svartur, Musta, Sötét, Crni, Čierny, Чорні, Μαύρα, 黒, 黑]
  # The sides of a match, where the colours are not stated.
  home: [home, Heim, Domicile, Thuis]
  away: [away, Gast, Visiteur, Uit]
  opponent: [opponent, Player 2, Gegner, Rival, Adversaire, Adversário, Tegenstander, Соперник, المنافس, الخصم]
  colour: [colour, Color, Farbe, Couleur, Cor, Kleur, Цвет, اللون]
  result: [result, "Res.", Ergebnis, "Erg.", Resultado, Résultat, Risultato, Uitslag, Resultaat, Tulos, Wynik, Výsledek,
           Sonuç, Результат, النتيجة, نتيجة]
  reason: [reason, Termination, Grund, Motivo, Razón, Motif, Raison, Reden, Причина, السبب, سبب]
  forfeit: [forfeit, Forfeited, Default, Defaulted, Walkover, Unplayed, Kampflos, Forfait, Incomparecencia, Неявка, غياب]
  played: [played, Gespielt, Jugada, Jogada, Jouée, Gespeeld, Сыграна, لعبت]
  rated: [rated, Graded, Gewertet, Homologuée]
  note: [note, Status, Notes, Comment, Comments, Remark, Remarks, Bemerkung, Observaciones, Observações, Remarque, Opmerking,
         Примечание, ملاحظات, ملاحظة]
  event: [event, Tournament, Turnier, Torneo, Torneio, Tournoi, Toernooi, Турнир, البطولة]
  section: [section, Group, Gruppe, Grupo, Groupe, Groep, Группа, المجموعة]
  time_control: [time_control, Rate of play, Bedenkzeit, Cadence, Ritmo, Ritmo de juego, Speeltempo, Контроль времени]
  site: [site, Venue, Ort, Lugar, Lieu, المكان]

# The text around the tables. A row of two cells reads as "label: value".
captions:
  - "Event|Tournament|Turnier|Torneo|Tournoi|Турнир|البطولة: {event}"
  - "Section|Group|Gruppe|Grupo|Groupe|Groep|Группа: {section}"
  - "Section {number} - {section}"
  - "Section|Group|Gruppe|Grupo|Groupe|Groep|Группа {section}"
  - "Site|Location|Venue|Ort|Lugar|Local|Lieu: {site}"
  - "Date|Dates|Datum|Fecha|Data|Дата: {first_day} {any} {last_day}"
  - "Date|Datum|Fecha|Data|Дата: {first_day}"
  - "Played|Date {first_day}"
  - "Played|Match|Date on|date|played {first_day}"
  - "Played: {first_day}"
  - "Played|Match|Date on|date|played: {first_day}"
  - "Start date: {first_day}"
  - "End date: {last_day}"
  - "Number of rounds: {rounds}"
  - "Arbiter: {arbiter}"
  - "Time control: {time_control}"
  - "Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo|Kierros|Tur|Тур|الجولة {round} {any} {date} {any}"
  - "{round}. Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo|Kierros|Tur|Тур|الجولة {any} {date} {any}"
  - "Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo|Kierros|Tur|Тур|الجولة {round} {any}"
  - "{round}. Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo|Kierros|Tur|Тур|الجولة {any}"
  - "{round} Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo: {any}"
  - "Pairings|Pairing|Results|Paarungen|Ergebnisse {any} Round|Runde {round} {any}"
  - "Resultados|Résultats|Appariements {any} Ronda|Ronde {round} {any}"
  - "# {event} - Round|Runde|Ronda|Rodada|Ronde|Turno|Runda|Kolo {round}"
  # These name a view or an export, never an event.
  - "Results|Pairings|Standings|Players|Ranking|Crosstable|Ergebnisse|Rangliste|Teilnehmerliste|Resultados|Résultats"
  - "Tabelle|Endstand|Kreuztabelle|Paarungen|Clasificación|Emparejamientos|Classificação|Classement|Appariements"
  - "Classifica|Risultati|Stand|Eindstand|Uitslagen|Ranglijst|Kruistabel|Resultat|Ställning|Stilling|Wyniki|Výsledky"
  - "Pořadí|Tulokset|Таблица|Результаты|Leaderboard|Table|Games"
  - "Final|Current|Overall|Latest|Tournament|Individual|Full Standings|Results|Ranking|Rankings|Crosstable|Table"
  - "Clasificación|Classificação|Classement|Classifica|Resultados final|finale|finales|general|général|geral"
  - "Cross table"
  - "Players sorted by {any}"
  - "Registered players {any}"
  - "FIDE|National rating variation {any}"
  - "Standings at|after round {any}"
  - "Generated|Exported|Printed|Created by|on|at|from|with {any}"
  - "sep = {any}"
  - "http|https://{any}"
  # The first heading, or else the first line, that nothing above explains.
  - "# {event}"
  - "{event}"

round_robin: ["{any}: Round robin {any}", "{any}: Rundenturnier {any}"]

# What a name's cell may hold besides the name.
name_cells: ["{name} (W|Cap|Capt|Captain)", "{name} *)", "{member_code}, {name}", "{member_code} {name}", "{name} ({member_code})",
             "{name} {member_code}"]

# What a spreadsheet shows where a formula failed. As a name it is nobody.
error_cells: ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#NULL!", "#NUM!", "#DIV/0!", "#ERROR!", "#SPILL!", "#NV", "#BEZUG!",
              "#WERT!", "#N/D", "#N/B", "#¡REF!", "#VALEUR!", "#NOM?", "#Н/Д", "#ССЫЛКА!", "#ЗНАЧ!", "Err:502"]

player_titles: {GM: [g], IM: [m], FM: [f], CM: [c], WGM: [wg, gf], WIM: [wm, mf], WFM: [wf, ff], WCM: [wc, cf], NM: [],
                AGM: [], AIM: [], AFM: [], ACM: []}

# What stands in a list of pairings where there is no opponent, and what a score beside it means. "bye" also covers the
# vocabulary's other names for it. A result of two sides counts by the player's side, with + and - for a forfeit.
no_opponent:
  - names: [not paired, nicht ausgelost, no emparejado, não emparceirado, non apparié, non abbinato, niet ingedeeld,
            ei paria, без пары]
    scores: {"1": full_point_bye, "½": half_point_bye, "0": not_paired, "-": not_paired, "": not_paired}
  - names: [half point bye]
    scores: {"½": half_point_bye, "": half_point_bye}
  - names: [full point bye]
    scores: {"1": full_point_bye, "+": full_point_bye, "": full_point_bye}
  - names: [zero point bye]
    scores: {"0": zero_point_bye, "-": zero_point_bye, "": zero_point_bye}
  - names: [bye, pairing allocated bye]
    scores: {"1": allocated_bye, "+": allocated_bye, "½": half_point_bye, "0": zero_point_bye, "-": zero_point_bye,
             "": bye, 1-bye: allocated_bye, bye-1: allocated_bye, ½-bye: half_point_bye, bye-½: half_point_bye,
             0-bye: zero_point_bye, bye-0: zero_point_bye}
  - names: ["", "-", "--", "---", Brett nicht besetzt]
    scores: {"1": unplayed_win, "+": forfeit_win, "½": half_point_bye, "0": not_paired, "-": forfeit_loss,
             "": not_paired}
