# `Lexicon` in lexicon.py describes these keys.
flags: [24_hour_clock]
spellings:
  'f(?:ue|u)nf': fünf
  'zw(?:oe|o)lf': zwölf
  '\b(?:anderthalb|eineinhalb)\b': 1,5
  '\b(\w+?)(?:und)?einhalb\b': '\1 und ein halb'
  '\b(montag|dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)((?:vor|nach)?mittag|morgen|früh|abend|nacht)': '\1 \2'
  '\b(dreiviertel|viertel)stunde': '\1 stunde'
  '\bspät(?=abend|nachmittag)': 'spät '
ordinal_suffix: '\.|te[mnrs]?'
scales: {dutzend: 12, k: 1e3, tausend: 1e3, tsd: 1e3, million: 1e6, millionen: 1e6, mio: 1e6, milliarde: 1e9,
  milliarden: 1e9, mrd: 1e9, billion: 1e12, billionen: 1e12}
denominators: {halb: 2, halbe: 2, halben: 2, halbes: 2, drittel: 3, siebtel: 7, achtel: 8}
denominator_suffix: s?tel
number_words:
  one: ein|eine|einen|einem|einer
  and: und
  minus: minus
  double: doppel
  plus: plus
  cent: cent|cents|ct|rappen

phrases:
  '': an|fur|lang|ca|circa|etwa|punkt|ungefahr
  '1': ein|eine|einen|einem|einer|eines|ganzen|ganze|ganzes|einen ganzen|eine ganze|den ganzen|die ganze
  '2': beiden
  the: der|die|das|den|dem|des|am
  in: im
  at: um|gegen
  and: und
  to: bis|bis zum|bis zur|bis zu
  from: von|vom|ab
  since: seit
  between: zwischen
  within: innerhalb|innerhalb von|binnen
  before: vor
  after: nach
  this: diese|diesen|dieser|dieses|diesem|aktuelle|aktuellen|laufende|laufenden
  next: nachste|nachsten|nachster|nachstes|nachstem|naechste|naechsten|naechster|naechstes
  next next: ubernachste|ubernachsten|ubernachster|ubernachstes|ubernachstem
  coming: kommende|kommenden|kommender|kommendes|kommendem
  last: letzte|letzten|letzter|letztes|letztem|vorige|vorigen|voriger|voriges|vergangene|vergangenen|vergangenes
  last last: vorletzte|vorletzten|vorletzter|vorletztes|vorletztem
  today: heute
  tomorrow: morgen
  yesterday: gestern
  in 2 day: ubermorgen|uebermorgen
  2 day ago: vorgestern
  now: jetzt|sofort
  saturday: sonnabend
  january: janner
  september: sep
  oclock: uhr
  half: halb|halbe|halben|halbes|halber
  quarter: viertel|quartal|quartale
  3 quarter: dreiviertel
  noon: mittag|mittags
  midnight: mitternacht
  morning: morgens|am morgen|vormittag|vormittags|fruh|frueh|fruhmorgens|in der fruh
  today morning: heute morgen
  yesterday morning: gestern morgen
  afternoon: nachmittag|nachmittags
  evening: abend|abends
  night: nacht|nachts
  late: spat|spaten
  early: fruhen|anfang
  mid: mitte
  end: ende
  or: oder
  greeting: guten morgen|guten abend|gute nacht
  second: sekunde|sekunden|sek|sec
  minute: minuten|min
  hour: stunde|stunden|std|h
  day: tag|tage|tagen|tages|nachte|nachten
  week: woche|wochen|kw|kalenderwoche
  month: monat|monate|monaten|monats
  year: jahr|jahre|jahren|jahres
  decade: jahrzehnt
  weekend: wochenende
  workweek: arbeitswoche
  christmas: weihnachten|weihnachtstag
  christmas_eve: heiligabend|heilig abend|heiligen abend
  new_year: neujahr
  new_years_eve: silvester|sylvester
  valentine: valentinstag
  epiphany: heilige 3 konige|dreikonigstag
  palm_sunday: palmsonntag
  ash_wednesday: aschermittwoch
  good_friday: karfreitag
  easter: ostern|ostersonntag
  easter_monday: ostermontag
  pentecost: pfingsten|pfingstsonntag
rules:
  '^before (?=.*(?:second|minute|hour|day|week|month|year)$)(.+)': '\1 ago'
  '(?<=[a-z]day) tomorrow\b': ' morning'
  '(?<!and )(?<!\b1 )\bhalf (\d\d?)\b(?! (?:hour|minute|day))': '30 minute before \1'
  '\b1 3 quarter hour': '3 quarter hour'
  '\b3 quarter (\d\d?)\b': '15 minute before \1'
  '^(\d\d?)th (\d\d?)$': '\1th \2th'

clause_separators: und|aber|weil|dass|denn|also
future: wird|werden|werde|möchte|möchten|würde|würden|will|wollen|wollte|soll|sollen|kann|können|brauche|hätte|hätten
past: >-
  war|waren|hatte|hatten|wurde|wurden|gab|kam|seit|bezahlt|überwiesen|bestellt|erhalten|verloren|passiert|umsätze
  |ausgaben|(?!geöffnet|geschlossen|gericht|gesamt|getrennt|geeignet|gesund)(?:ab|an|aus|ein|auf)?ge\w{3,}(?:t|en)
planning: gebucht|reserviert|geplant|vereinbart|storniert|abgesagt|verschoben
target_prepositions: für|bis|zum
range_end_cues: zurück|bis|abreise|rückflug|rückfahrt|rückgabe|auschecken
rescheduling: verschieben|verschiebe|ändern|ändere|umbuchen|verlegen|statt
