# `Lexicon` in lexicon.py describes these keys.
flags: [hours_are_times, at_joins_ranges]
spellings:
  '\bveintid[oó]s\b': veintidós
  '\bveintitr[eé]s\b': veintitrés
  '\bveintis[eé]is\b': veintiséis
  '\bveinti(?:un|ún|una)(?=avo|\b)': veintiuno
  '\b(\w+nta)i(?=uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve)': '\1 y '
  'esim(?=os?\b)': ésim
  '^mar\b': martes
ordinal_suffix: '\.?(?:[ºª°]|ᵉʳ)|ro|er'
scales: {docena: 12, docenas: 12, k: 1e3, mil: 1e3, millon: 1e6, millones: 1e6, billon: 1e12, billones: 1e12}
denominators: {medio: 2, media: 2, medios: 2, tercio: 3, tercios: 3}
denominator_suffix: avos?
number_words:
  one: un|una
  and: y|con
  of: de
  over: sobre
  minus: menos
  double: doble
  triple: triple
  plus: mas
  cent: centavo|centavos|centimo|centimos

phrases:
  '': de|por|durante|en punto|aproximadamente
  '1': un|una|todo el|toda la
  the: el|la|los|las|del|el dia
  in: en|dentro de
  at: a|a las|a la|sobre las|hacia las|a eso de las
  at noon: al mediodia
  and: y|con
  minus: menos
  to: hasta
  to the: al
  from: desde|a partir de|a partir del
  between: entre
  ago: hace
  before: antes|para las|para la
  after: despues
  this: este|esta|actual|en curso
  next: proximo|proxima|proximos|proximas|que viene|entrante
  last: pasado|pasada|pasados|pasadas|ultimo|ultima|ultimos|ultimas
  rest: resto
  early: principios|a principios|comienzos|a comienzos
  mid: mediados|a mediados
  end: finales|a finales|fines|a fines
  or: o
  am: a m
  pm: p m
  today: hoy
  tomorrow: manana
  yesterday: ayer
  yesterday night: anoche
  in 2 day: pasado manana
  2 day ago: anteayer|antier|antes de ayer
  now: ahora|ahora mismo
  september: sep|setiembre
  half: medio|media
  quarter: trimestre|trimestres|cuartos
  q: t
  noon: mediodia
  midnight: medianoche
  morning: la manana|a la manana|madrugada
  today morning: esta manana
  afternoon: tarde
  night: noche
  second: sec|seg
  minute: minuto|minutos|min
  hour: hora|horas|h|hs|hrs
  day: dia|dias|noches
  week: semana|semanas
  month: mes|meses
  year: ano|anos
  decade: decada|decenio
  weekend: fin de semana|finde
  christmas: navidad|dia de navidad
  christmas_eve: nochebuena
  new_year: ano nuevo
  new_years_eve: nochevieja
  valentine: san valentin
  epiphany: reyes|dia de reyes
  palm_sunday: domingo de ramos
  good_friday: viernes santo
  easter: pascua|domingo de pascua
  easter_monday: lunes de pascua
rules:
  '^(in )?(\d+) (next|last) (minute|hour|day|week|month|year)$': '\1\3 \2 \4'
  '^ago (.+)': '\1 ago'
  '(?<=\d) (and|minus) 4th\b': ' \1 quarter'
  '\b1 4th (?=hour|before)': '1 quarter '
  '^day (\d\d?)\b': '\1th'

clause_separators: y|pero|porque|así que
future: quiero|quisiera|quería|queremos|gustaría|necesito|voy|vamos|va|puedo|puede|\w+(?:[aeid]ré|rá|rán|remos)
past: >-
  fue|fui|fueron|era|estaba|estuve|estuvo|hubo|hizo|hice|tuve|tuvo|gastos|movimientos|historial
  |(?!qué|porqué|café|esté|josé|bebé|puré|así|aquí|allí|ahí|menú)\w{2,}(?:é|ó|í|aron|ieron)
  |(?:he|has|ha|hemos|han) \w+(?:ado|ido)
planning: reservé|reservamos|reservado|programé|programado|cancelado|canceló|cancelaron
target_prepositions: para|hasta
range_end_cues: vuelta|volver|regreso|regresar|hasta|devolver
rescheduling: cambiar|cambia|mover|mueve|aplazar|adelantar|reprogramar
