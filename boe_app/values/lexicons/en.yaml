# `Lexicon` in lexicon.py describes these keys.
spellings:
  '(?<=ty) - (?=one|two|three|four|five|six|seven|eight|nine)': '-'
  '(?<=\d) ?([ap])$': ' \1m'
  '\b(noon|midnight)ish\b': '\1'
  "(?<=week)'s ": ' '
  '\bh([12])\b': '\1th half'
  '^for (.+?),? from ': '\1 starting '
  '^(?:from|starting) (.+?),? for (.+)': '\2 starting \1'
  "(?<= )'(\\d\\d)$": 'year \1'
  '(?<=[a-z])-(?=(?:second|minute|hour|day|night|week|month|year)s?$)(?<!ty-(?=second))': ' '
  '^(?:the )?(\w+) (past|last|next|upcoming|previous) ((?:minute|hour|day|week|month|year)s)$': '\2 \1 \3'
  '\b((?:at|about|around) (?:five|ten)) (?:to|till?) ': '\1 minutes to '
  '(?<!from )\b(five) to (?=(?:one|two|three|four|five)\b)': '\1 minutes to '
  '(?<!from )\b(ten) to (?=(?:one|two|three|four|five|six|seven|eight|nine|ten)\b)': '\1 minutes to '
# Minutes before the hour, or a range.
ambiguous: ['(?<!from )\b(?:five|ten) (?:to|till?) (?:six|seven|eight|nine|ten|eleven|twelve)\b']
ordinal_suffix: st|nd|rd|th
scales: {dozen: 12, dozens: 12, hundred: 100, k: 1e3, thousand: 1e3, grand: 1e3, lakh: 1e5, lakhs: 1e5, crore: 1e7,
  crores: 1e7, million: 1e6, millions: 1e6, mn: 1e6, billion: 1e9, billions: 1e9, bn: 1e9, trillion: 1e12}
denominators: {half: 2, halves: 2, quarter: 4, quarters: 4}
number_words:
  one: a|an
  and: and
  of: of
  over: over
  minus: minus|negative
  zero: oh|o|nought|naught|nil
  double: double
  triple: triple|treble
  plus: plus
  cent: cent|cents|c|p|pence|penny

phrases:
  '': "of|on|for|approximately|sharp|exactly|calendar|ish"
  '1': a|an|all|whole|a whole|a full|the whole|the entire
  am: a m
  pm: p m
  at: around|about|@
  to: till|til|until|through|thru|up to
  starting: starting from|beginning|starting at|commencing
  week starting: w / c
  early: beginning of|start of|first part of
  end: end of
  mid: middle of|mid -
  day end: end of day|end of the day|eod|end of today
  rest this: later this|later in the
  to date this: earlier this|earlier in the
  year: years|yr|yrs|cy
  this: current
  next: the next
  last: previous|final
  coming: upcoming|this coming|this upcoming
  past: this past
  next next week: week after next
  last last week: week before last
  rest: remainder|remaining|rest of my
  today: 2day
  today night: tonight|tonite
  yesterday night: last night
  tomorrow: tmrw|tmr|tomorow|tommorow|tommorrow
  in 2 day: day after tomorrow
  2 day ago: day before yesterday
  now: right now|at the present time|at present|at the moment|at this time|immediately|right away
  year to date: ytd
  tuesday: tues
  wednesday: weds
  thursday: thur|thurs
  september: sept
  oclock: o clock
  oh: o
  noon: midday|mid - day|noontime
  lunchtime: lunch|lunch time
  night: night - time|night time|nighttime
  greeting: good morning|good afternoon|good evening|good night
  second: sec|secs
  minute: minutes|min|mins
  hour: hours|hr|hrs|h
  day: days|d|nights
  week: weeks|wk|wks
  fortnight: fortnights
  month: months
  quarter: quarters|qtr
  weekend: week - end|week end
  workweek: work week|working week|business week
  christmas: xmas|christmas day
  christmas_eve: christmas eve|xmas eve
  new_year: new year s day|new years day
  new_years_eve: new year s eve|new years eve|nye
  valentine: valentine s day|valentines day|valentine s|valentines|st valentine s day
  saint_patrick: st patrick s day|saint patrick s day|st patricks day|st patrick|saint patrick
  palm_sunday: palm sunday
  ash_wednesday: ash wednesday
  good_friday: good friday
  easter: easter sunday|easter day
  easter_monday: easter monday
  pentecost: whitsun
rules:
  '^to date this (\w+)$': '\1 to date'
  '^end (\w+day|tomorrow)$': '\1 day end'
  '^(\w+day|tomorrow) am$': '\1 morning'
  '^(\w+day|tomorrow) pm$': '\1 afternoon'
  '^(in .+?)(?: s)? time$': '\1'
  '\bhalf (\d\d?)\b(?! (?:second|minute|hour|day|week|month|year))': 'half past \1'

clause_separators: and|but|so|because|like|that|which|then
future: >-
  (?:was|were) (?:just )?(?:wondering|hoping|thinking|looking|going|planning|supposed|meant)|wanted|needed|hoped|will
  |won't|'ll|'d like|would|shall|should|can|could|want|need|going to|gonna|is|are|am|'m|'re|due|arrives|leaves|starts
  |comes|to (?:fly|travel|come|go|leave|arrive|stay|start|book|visit|return|move|change|reschedule|be)
past: >-
  did|didn't|was|wasn't|were|weren't|had|spent|paid|bought|sent|(?<!'ve )(?<!have )got|went|came|took|lost|made|saw
  |ate|flew|won|sold|broke|began|withdrew|ran|slept|wrote|spoke|met|fell|felt|gave|since|born|arrived|happened
  |started|ended|expired|charged|received|failed|stopped|crashed|occurred|placed|purchased|missed|rained
  |transactions|spending|history|purchases|charges|expenses
  |(?:i|we|you|he|she|they|someone|who|what|has|'ve) (?:just |already |never )?\w{2,}[^\We]ed
planning: book|booked|reserve|reserved|schedule|scheduled|rescheduled|planned|arranged|cancell?ed|moved|postponed
target_prepositions: for|by|until|till
range_end_cues: check(?:ing)?.?out|return|returning|back|until|till|drop(?:ping)? (?:it )?off|ending|ends?
rescheduling: move|moved|change|changed|reschedule|switch|shift|push|bring|postpone|instead
