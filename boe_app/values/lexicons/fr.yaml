# `Lexicon` in lexicon.py describes these keys.
flags: [24_hour_clock, hours_are_times, at_joins_ranges]
spellings:
  'ieme': ième
  '\bzero\b': zéro
  '\bpremiere\b': première
  '(\d|\ber)( ?-? ?)sept\b': '\1\2septembre'
  '^mar\b': mardi
ordinal_suffix: ere?|re|i?eme|e
scales: {douzaine: 12, douzaines: 12, k: 1e3, mille: 1e3, million: 1e6, millions: 1e6, milliard: 1e9, milliards: 1e9,
  md: 1e9, mds: 1e9, billion: 1e12, billions: 1e12}
denominators: {demi: 2, demie: 2, demis: 2, tiers: 3, quart: 4, quarts: 4}
number_words:
  one: un|une
  and: et
  of: de|d
  over: sur
  minus: moins
  double: double
  triple: triple
  plus: plus
  cent: cent|cents|centime|centimes|ct|cts

phrases:
  '': de|d|pendant|pour|durant|pile|environ
  '1': un|une|toute la|tout le|toute une
  the: le|la|les|l|du|des
  in: dans|en
  at: a|vers
  and: et
  minus: moins
  to: jusqu a|jusqu en
  to the: au|jusqu au
  from: a partir de|a partir du|a partir d
  since: depuis
  between: entre
  within: d ici|sous
  ago: il y a
  before: avant
  after: apres
  this: ce|cet|cette|en cours|actuel|actuelle
  next: prochain|prochaine|prochains|prochaines
  last: dernier|derniere|derniers|dernieres|passe|passee
  rest: reste
  early: debut
  mid: mi -|milieu
  end: fin
  or: ou
  am: a m
  pm: p m
  today: aujourd hui|aujourdhui
  tomorrow: demain
  yesterday: hier
  in 2 day: apres - demain|apres demain
  2 day ago: avant - hier|avant hier
  now: maintenant|tout de suite
  half: demi|demie|demi -
  quarter: quart|quarts|trimestre|trimestres
  q: t
  noon: midi
  midnight: minuit
  morning: matin|matinee
  afternoon: apres - midi|apres midi|aprem
  evening: soir|soiree
  night: nuit
  second: sec|secs
  minute: minutes|min|mn
  hour: heure|heures|h
  day: jour|jours|journee|journees|nuits
  week: semaine|semaines
  month: mois
  year: an|ans|annee|annees
  decade: decennie
  weekend: week - end|week end
  christmas: noel|jour de noel
  christmas_eve: veille de noel|reveillon de noel
  new_year: jour de l an|nouvel an
  new_years_eve: saint - sylvestre|saint sylvestre
  valentine: saint - valentin|saint valentin
  epiphany: epiphanie
  good_friday: vendredi saint
  easter: paques|dimanche de paques
  easter_monday: lundi de paques
  pentecost: pentecote
rules:
  '^(in )?(\d+) (next|last) (minute|hour|day|week|month|year)$': '\1\3 \2 \4'
  '^ago (.+)': '\1 ago'

clause_separators: et|mais|car|donc|parce que
future: veux|voudrais|voudrions|voulais|aimerais|souhaite|vais|va|allons|peux|pouvez|dois|faut|\w{2,}(?:rai|ra|rons|ront)
past: >-
  était|étais|étaient|avait|avais|faisait|depuis|dépenses|transactions|historique
  |(?:ai|as|a|avons|avez|ont)(?:-t)?(?:-\w+)? (?:déjà |pas |bien )?(?:\w+ée?s?|eu|fait|pris|mis|reçu|perdu|vu|vendu|plu)
  |(?:suis|est|sommes|sont)(?:-\w+)? (?:pas )?(?:allé|arrivé|venu|parti|passé|né|tombé)e?s?
planning: réservé|prévu|planifié|programmé|annulé|reporté
target_prepositions: pour|jusqu'à|jusqu'au|avant
range_end_cues: retour|retourner|revenir|rentrer|jusqu'au|jusqu'à
rescheduling: déplacer|déplace|changer|change|décaler|décale|reporter|avancer
